/** Decodes MP3 with the browser's own decoder, which works off the page's thread. */
import type { Source } from "../../../formats/sound/render/source.ts";
import { type Decoded, decodedSource, FULL_SCALE } from "./decoded-cache.ts";

/** The lowest rate that every supported browser decodes to. */
const RATE = 22050;

export function mp3Source(data: Uint8Array, ms: number): Promise<Source> {
  return decodedSource(data, ms, decode);
}

async function decode(data: Uint8Array): Promise<Decoded> {
  const buffer = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(data.slice().buffer);
  const left = buffer.getChannelData(0);
  const right = buffer.getChannelData(buffer.numberOfChannels - 1);
  const samples = new Int16Array(buffer.length);
  for (let i = 0; i < samples.length; i++)
    samples[i] = Math.max(-1, Math.min(1, (left[i] + right[i]) / 2)) * FULL_SCALE;
  return { rate: RATE, samples };
}
