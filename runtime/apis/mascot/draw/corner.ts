/** A polygon's corners are runs of `CORNER` numbers in an array. These are the places in a run. */

/** In the eye's coordinates. Once projected, x and y are in pixels, and z is 1 unless there is perspective. */
export const X = 0;
export const Y = 1;
export const Z = 2;
/** The light, from 0 to 255. */
export const LEVEL = 3;
/** The place on the sphere map, from 0 to 1. */
export const SPHERE_X = 4;
export const SPHERE_Y = 5;
/** The place on the texture, in texels. */
export const TEXEL_X = 6;
export const TEXEL_Y = 7;
export const CORNER = 8;

/** A triangle gains at most one corner from each of the near plane, the far plane and toon shading's threshold. */
export const MOST_CORNERS = 6;

export function copyCorner(into: Float64Array, to: number, from: Float64Array, at: number): void {
  for (let i = 0; i < CORNER; i++) into[to + i] = from[at + i];
}
