/** Decodes AMR with OpenCORE's decoder, as WebAssembly. Where a browser has none, the sound stays silent. */
import { decoder } from "@audio/decode-amr";
import type { Source } from "../../../formats/sound/render/source.ts";
import { type Decoded, decodedSource, FULL_SCALE } from "./decoded-cache.ts";

/** The page gets a turn after each piece of this size, which is a few seconds of speech. */
const PIECE_BYTES = 4096;

export function amrSource(data: Uint8Array, ms: number): Promise<Source> {
  return decodedSource(data, ms, () => decode(data, ms));
}

async function decode(data: Uint8Array, ms: number): Promise<Decoded> {
  const amr = await decoder();
  let decoded: Decoded | undefined;
  let length = 0;
  try {
    for (let at = 0; at < data.length; at += PIECE_BYTES) {
      if (at) await new Promise((resolve) => setTimeout(resolve));
      const { channelData, sampleRate } = amr.decode(data.subarray(at, at + PIECE_BYTES));
      if (!sampleRate) continue;
      decoded ??= { rate: sampleRate, samples: new Int16Array((ms * sampleRate) / 1000) };
      for (const sample of channelData[0]) decoded.samples[length++] = sample * FULL_SCALE;
    }
  } finally {
    amr.free();
  }
  if (!decoded) throw new Error("The bytes are not AMR");
  return decoded;
}
