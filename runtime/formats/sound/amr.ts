/** Measures an AMR file, narrow-band or wide-band, by walking its frames as RFC 4867 stores them. */
import { hasTag } from "./tag.ts";

/** The bytes in a frame of each type, with its header. A frame of any other type is only a header. */
const NARROW_FRAMES = [13, 14, 16, 18, 20, 21, 27, 32, 6, 6, 6, 6];
const WIDE_FRAMES = [18, 24, 33, 37, 41, 47, 51, 59, 61, 6];
const FRAME_MS = 20;

/** The length in milliseconds, or 0 if the bytes are not an AMR file of one channel. */
export function measureAmr(bytes: Uint8Array): number {
  const wide = hasTag(bytes, "-WB\n", 5);
  if (!hasTag(bytes, "#!AM", 0) || !(wide || hasTag(bytes, "AMR\n", 2))) return 0;
  const sizes = wide ? WIDE_FRAMES : NARROW_FRAMES;
  let frames = -1;
  for (let at = wide ? 9 : 6; at <= bytes.length; at += sizes[(bytes[at] >> 3) & 15] ?? 1) frames++;
  return frames * FRAME_MS;
}
