/** Mascot Capsule's fixed-point arithmetic, in which 4096 is both the number one and a whole turn. */

import { sin } from "../../java/lang/trigonometry.ts";

export const ONE = 4096;
export const RADIANS_PER_STEP = (2 * Math.PI) / ONE;
const QUARTER_TURN = ONE / 4;

export function sine(angle: number): number {
  return Math.round(sin((angle & (ONE - 1)) * RADIANS_PER_STEP) * ONE) | 0;
}

export function cosine(angle: number): number {
  return sine((angle | 0) + QUARTER_TURN);
}

/** The nearest whole root of an unsigned number. */
export function root(value: number): number {
  return Math.round(Math.sqrt(value >>> 0));
}

/** a·b, which wraps as an int does. */
export function dot(ax: number, ay: number, az: number, bx: number, by: number, bz: number): number {
  return (Math.imul(ax, bx) + Math.imul(ay, by) + Math.imul(az, bz)) | 0;
}

/** Brings a product of two fixed-point numbers back to the nearest such number. */
export function rescale(product: number): number {
  return (product + ONE / 2) >> 12;
}
