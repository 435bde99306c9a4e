/** Vertices are runs of `STRIDE` numbers in one array, so that a frame allocates none. These are the places in a run. */

/** The position: in clip space for `project`, or in pixels for `place`. */
export const X = 0;
export const Y = 1;
export const Z = 2;
export const W = 3;
/** The colour, from 0 to 255. The caller keeps it in that range. */
export const RED = 4;
export const GREEN = 5;
export const BLUE = 6;
export const ALPHA = 7;
/** Each unit's texture coordinates. (0, 0) is the corner of the first texel, and (1, 1) the far corner of the last. */
export const S0 = 8;
export const T0 = 9;
export const S1 = 10;
export const T1 = 11;
/** What `FogKind` says. */
export const FOG = 12;
/** The renderer fills in the rest: the place on the target, the depth, 1 / w, and the planes that it lies outside. */
export const SCREEN_X = 13;
export const SCREEN_Y = 14;
export const DEPTH = 15;
export const INVERSE_W = 16;
export const OUTSIDE = 17;
export const STRIDE = 18;
