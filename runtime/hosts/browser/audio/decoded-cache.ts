/** Keeps the latest few sounds of the formats that are decoded whole. */
import { type Source, sampledSource } from "../../../formats/sound/render/source.ts";

export const FULL_SCALE = 0x7fff;
/** A longer file stays silent. */
const MAX_MS = 10 * 60_000;
/** Games leak players, so it is the decoded audio that is bounded: to 12 minutes, which is at most 32 MB. */
const MAX_KEPT_MS = 12 * 60_000;

export interface Decoded {
  readonly rate: number;
  readonly samples: Int16Array;
}

/** By content, since games make a new player for each shot. The least recently used comes first. */
const kept = new Map<string, { ms: number; decoded: Promise<Decoded> }>();

/** Calls `decode` only if these bytes are not kept. */
export async function decodedSource(
  data: Uint8Array,
  ms: number,
  decode: (data: Uint8Array) => Promise<Decoded>,
): Promise<Source> {
  if (ms > MAX_MS) throw new Error("The sound is over ten minutes long");
  const key = fingerprint(data);
  const entry = kept.get(key) ?? { ms, decoded: decode(data) };
  kept.delete(key);
  kept.set(key, entry);
  let total = 0;
  for (const [each, { ms }] of [...kept].reverse()) {
    total += ms;
    if (total > MAX_KEPT_MS) kept.delete(each);
  }
  const { rate, samples } = await entry.decoded;
  return sampledSource(rate, samples.length, (frame) => samples[frame] / FULL_SCALE);
}

/** The length and the FNV-1a hash. */
function fingerprint(data: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < data.length; i++) hash = Math.imul(hash ^ data[i], 0x01000193);
  return `${data.length} ${hash}`;
}
