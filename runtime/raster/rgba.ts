/** Turns the screen into the bytes of an `ImageData`. */

/**
 * Writes opaque pixels so that `out`, which has the same length, reads as R, G, B, A on a little-endian machine.
 * Native calls do all the work, which matters most where there is no JIT.
 */
export function toRgba(pixels: Int32Array, out: Int32Array): void {
  const bytes = new Uint8Array(out.buffer, out.byteOffset, out.byteLength);
  out.set(pixels);
  // Reversing the pixels and then the bytes turns each B, G, R, A into A, R, G, B.
  out.reverse();
  bytes.reverse();
  // Every alpha is the same, so each pixel can take the next one's.
  bytes.copyWithin(0, 1);
  bytes[bytes.length - 1] = 255;
}
