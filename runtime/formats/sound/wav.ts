/** Reads the header of a WAV file. */
import { u16le, u32le } from "../bytes.ts";
import { findChunk, hasTag } from "./tag.ts";

export const PCM = 1;
export const FLOAT = 3;
export const A_LAW = 6;
export const MU_LAW = 7;
export const IMA_ADPCM = 17;
const EXTENSIBLE = 0xfffe;
const MAX_CHANNELS = 8;
const MAX_RATE = 192_000;

export interface Wav {
  readonly encoding: number;
  readonly channels: number;
  readonly rate: number;
  /** The bytes in one sample of one channel. */
  readonly width: number;
  /** The bytes in one block of ADPCM. */
  readonly block: number;
  readonly frames: number;
  readonly body: Uint8Array;
}

/** Null unless the bytes are a WAV file in an encoding that `wavSource` knows. */
export function readWav(bytes: Uint8Array): Wav | null {
  const short = (at: number): number => u16le(bytes, at);
  const long = (at: number): number => u32le(bytes, at);
  const format = hasTag(bytes, "WAVE", 8) && findChunk(bytes, "fmt ", 12);
  if (!format) return null;

  // Follow the lengths first, since a comment may contain the word "data". If they lead nowhere, search.
  let at = 12;
  while (at < bytes.length && !hasTag(bytes, "data", at)) at += 8 + long(at + 4) + (bytes[at + 4] & 1);
  const start = findChunk(bytes, "data", at < bytes.length ? at : 12);
  // Recorders that stream leave the length at zero.
  const body = bytes.subarray(start, start + (long(start - 4) || bytes.length));

  const encoding = short(short(format) === EXTENSIBLE ? format + 24 : format);
  const channels = short(format + 2);
  const rate = long(format + 4);
  const block = short(format + 12);
  const width = (short(format + 14) + 7) >> 3;
  // A block of ADPCM opens with one frame in 4 bytes a channel. The rest come 8 at a time, in as many bytes.
  const inBlock = (length: number): number => Math.max(0, Math.floor(length / (4 * channels)) * 8 - 7);
  const frames =
    encoding === IMA_ADPCM
      ? Math.floor(body.length / block) * inBlock(block) + inBlock(body.length % block)
      : Math.floor(body.length / (width * channels));
  const known = [PCM, FLOAT, A_LAW, MU_LAW, IMA_ADPCM].includes(encoding);
  return start && known && rate && rate <= MAX_RATE && channels <= MAX_CHANNELS && frames < Infinity
    ? { encoding, channels, rate, width, block, frames, body }
    : null;
}
