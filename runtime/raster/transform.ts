/** MIDP's eight transforms. Each is three bits: the source is flipped, and then its axes are swapped. */

export const FLIP_Y = 1;
export const FLIP_X = 2;
export const SWAP_AXES = 4;

/** The column to which a transform takes the pixel (x, y) of a rectangle. */
export function transformX(transform: number, x: number, y: number, width: number, height: number): number {
  if (transform & SWAP_AXES) return transform & FLIP_Y ? height - 1 - y : y;
  return transform & FLIP_X ? width - 1 - x : x;
}

/** The row to which a transform takes the pixel (x, y) of a rectangle. */
export function transformY(transform: number, x: number, y: number, width: number, height: number): number {
  return transformX(transform ^ SWAP_AXES, x, y, width, height);
}

/** The transform that undoes this one. */
export function invert(transform: number): number {
  return transform & SWAP_AXES ? SWAP_AXES | ((transform & FLIP_X) >> 1) | ((transform & FLIP_Y) << 1) : transform;
}
