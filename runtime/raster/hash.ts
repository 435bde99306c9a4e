/** A short name for a picture, for reports and recordings. */

/** Eight hexadecimal digits for a surface's `rgba`. Any one pixel's colour changes them. Replays store them. */
export function hashPixels(pixels: Int32Array): string {
  let hash = pixels.length;
  for (let i = 0; i < pixels.length; i++) {
    hash = Math.imul(hash ^ (pixels[i] & 0xffffff), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}
