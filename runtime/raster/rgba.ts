/**
 * Surfaces keep pixels as the bytes R, G, B, A of an `ImageData`, so that a frame reaches a canvas by a plain copy. Read
 * as a little-endian word that is 0xAABBGGRR, where Java has 0xAARRGGBB.
 */

/** Turns either order into the other. */
export function swapRedAndBlue(colour: number): number {
  return (colour & ~0xff00ff) | ((colour & 255) << 16) | ((colour >> 16) & 255);
}
