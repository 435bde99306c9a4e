/** Turns the framebuffer into the bytes of an `ImageData`. */

/** Swaps red and blue, so that `out` reads as R, G, B, A on a little-endian machine, which every browser is. */
export function toRgba(pixels: Int32Array, out: Int32Array): void {
  for (let i = 0, count = pixels.length; i < count; i++) {
    const argb = pixels[i];
    out[i] = (argb & ~0xff00ff) | ((argb & 255) << 16) | ((argb >> 16) & 255);
  }
}
