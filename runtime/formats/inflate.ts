/** Raw DEFLATE with a bound on the work, whatever the data claims. */
import { Inflate, inflateSync } from "fflate";

const MAX_EXPANSION = 1032;
/** Data is fed in slices, so that a bomb overshoots its limit by 16 MB at worst. */
const SLICE = 16384;

/**
 * Inflates until `size` bytes have come out or the data ends, and keeps no more than that.
 * `produced` tells which: it is less than `size` for data cut short or corrupt, and more for data that goes on.
 */
export function inflate(packed: Uint8Array, size: number): { data: Uint8Array; produced: number } {
  const out = new Uint8Array(Math.min(size, packed.length * MAX_EXPANSION) + 1);
  let produced = 0;
  try {
    if (packed.length <= SLICE) {
      // A stream takes 160 KB of buffers, which would dominate the time for a suite of many small files.
      produced = inflateSync(packed, { out }).length;
    } else {
      const stream = new Inflate((chunk) => {
        out.set(chunk.subarray(0, size - produced), produced);
        produced += chunk.length;
      });
      for (let at = 0; at < packed.length && produced <= size; at += SLICE)
        stream.push(packed.subarray(at, at + SLICE));
    }
  } catch {
    // Corrupt data ends where the corruption starts, and the caller finds it short.
  }
  return { data: out.subarray(0, size), produced };
}
