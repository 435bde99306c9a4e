/** Recognises a sound from its bytes and measures it. Decoding is left to whoever has a loudspeaker. */
import { measureAmr } from "./amr.ts";
import { readMidi } from "./midi.ts";
import { measureMp3 } from "./mp3.ts";
import { hasTag } from "./tag.ts";
import { readToneSequence, type Tone, totalMs } from "./tone-sequence.ts";
import { readWav } from "./wav.ts";

export const TONES = "audio/x-tone-seq";
export const WAV = "audio/x-wav";
export const MIDI = "audio/midi";
export const MP3 = "audio/mpeg";
export const AMR = "audio/amr";
export const SMAF = "application/vnd.smaf";
export const IMELODY = "audio/imelody";

/** The least time that one pass of a loop takes, so that an empty clip cannot keep a thread busy. */
export const LEAST_PASS_MS = 10;

/** A sound of known type and length. */
export type Clip =
  | { readonly type: typeof TONES | typeof IMELODY; readonly ms: number; readonly tones: readonly Tone[] }
  | {
      readonly type: typeof WAV | typeof MIDI | typeof MP3 | typeof AMR | typeof SMAF;
      readonly ms: number;
      readonly data: Uint8Array;
    };

export function toneClip(tones: readonly Tone[]): Clip {
  return { type: TONES, ms: totalMs(tones), tones };
}

/** The formats that few games use. The reader of each is in the part of that name. */
export type RareFormat = "smaf" | "imelody";

const readers = new Map<RareFormat | null, (data: Uint8Array) => Clip | null>();

export function registerSoundReader(format: RareFormat, read: (data: Uint8Array) => Clip | null): void {
  readers.set(format, read);
}

/** The rare format of a sound, if it has one. */
function rareFormat(bytes: Uint8Array): RareFormat | null {
  if (hasTag(bytes, "MMMD", 0)) return "smaf";
  // An editor may have put a byte-order mark or an empty line first.
  return /begin:imelody/i.test(String.fromCharCode(...bytes.subarray(0, 20))) ? "imelody" : null;
}

/** The part that `readClip` needs for these bytes, if it is not loaded. */
export function missingReader(data: Uint8Array): RareFormat | null {
  const format = rareFormat(data);
  return readers.has(format) ? null : format;
}

/** Null if the bytes are in no format that we can play. */
export function readClip(data: Uint8Array): Clip | null {
  const rare = rareFormat(data);
  if (rare) return readers.get(rare)?.(data) ?? null;
  const speech = measureAmr(data);
  if (speech) return { type: AMR, ms: speech, data };
  const wav = readWav(data);
  if (wav) return { type: WAV, ms: (wav.frames / wav.rate) * 1000, data };
  const song = readMidi(data);
  if (song) return { type: MIDI, ms: song.ms, data };
  const tones = readToneSequence(data);
  if (tones) return toneClip(tones);
  const ms = measureMp3(data);
  return ms ? { type: MP3, ms, data } : null;
}
