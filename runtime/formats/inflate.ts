/** Raw DEFLATE with a bound on the work, whatever the data claims. */
import { Inflate } from "fflate";

const MAX_EXPANSION = 1032;
/** Data is fed in slices, so that a bomb overshoots its limit by 16 MB at worst. */
const SLICE = 16384;

/**
 * Inflates until `size` bytes have come out or the data ends, and keeps no more than that.
 * `produced` tells which: it is less than `size` for data cut short or corrupt, and more for data that goes on.
 */
export function inflate(packed: Uint8Array, size: number): { data: Uint8Array; produced: number } {
  const data = new Uint8Array(Math.min(size, packed.length * MAX_EXPANSION));
  let produced = 0;
  const stream = new Inflate((chunk) => {
    data.set(chunk.subarray(0, size - produced), produced);
    produced += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length && produced <= size; at += SLICE) stream.push(packed.subarray(at, at + SLICE));
  } catch {
    // Corrupt data ends where the corruption starts, and the caller finds it short.
  }
  return { data, produced };
}
