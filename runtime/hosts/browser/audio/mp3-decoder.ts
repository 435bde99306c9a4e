/** Decodes MP3 with the browser's own decoder, which works off the page's thread, and keeps the latest few. */
import { type Source, sampledSource } from "../../../formats/sound/render/source.ts";

/** The lowest rate that every supported browser decodes to. */
const RATE = 22050;
const FULL_SCALE = 0x7fff;
/** A file is decoded whole, so a longer one stays silent. */
const MAX_MS = 10 * 60_000;
/** Games leak players, so it is the decoded audio that is bounded: to 12 minutes, which is 32 MB. */
const MAX_KEPT_MS = 12 * 60_000;

/** By content, since games make a new player for each shot. The least recently used comes first. */
const kept = new Map<string, { ms: number; samples: Promise<Int16Array> }>();

export async function mp3Source(data: Uint8Array, ms: number): Promise<Source> {
  if (ms > MAX_MS) throw new Error("The MP3 is over ten minutes long");
  const key = fingerprint(data);
  const entry = kept.get(key) ?? { ms, samples: decode(data) };
  kept.delete(key);
  kept.set(key, entry);
  let total = 0;
  for (const [each, { ms }] of [...kept].reverse()) {
    total += ms;
    if (total > MAX_KEPT_MS) kept.delete(each);
  }
  const samples = await entry.samples;
  return sampledSource(RATE, samples.length, (frame) => samples[frame] / FULL_SCALE);
}

async function decode(data: Uint8Array): Promise<Int16Array> {
  const buffer = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(data.slice().buffer);
  const left = buffer.getChannelData(0);
  const right = buffer.getChannelData(buffer.numberOfChannels - 1);
  const samples = new Int16Array(buffer.length);
  for (let i = 0; i < samples.length; i++)
    samples[i] = Math.max(-1, Math.min(1, (left[i] + right[i]) / 2)) * FULL_SCALE;
  return samples;
}

/** The length and the FNV-1a hash. */
function fingerprint(data: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < data.length; i++) hash = Math.imul(hash ^ data[i], 0x01000193);
  return `${data.length} ${hash}`;
}
