/** This implementation's limits, and the checks that M3G's classes share. */

import { checkArgument, notNull } from "../../java/lang/check.ts";
import { client } from "../../java/lang/client.ts";
import { IndexOutOfBoundsException, OutOfMemoryError } from "../../java/lang/throwable.ts";
import { work } from "../../raster/work.ts";

/** Java's `float[]`. An array of numbers will do. */
export type Floats = Float32Array | number[];
/** Java's `int[]`. An array of numbers will do. */
export type Ints = Int32Array | number[];

export const TEXTURE_UNITS = 2;
export const MAX_LIGHTS = 8;
export const MAX_BONES_PER_VERTEX = 4;
export const MAX_VERTICES = 65535;
export const MAX_VIEWPORT = 2048;
/** The longest side of a texture, and of a sprite's crop. */
export const MAX_TEXTURE = 1024;

/** What `claim` may still grant. The loader sets it, since a small file can describe more than any heap holds. */
export const allowance = { bytes: Infinity };

/** Accounts for memory that is about to be taken and filled, or throws OutOfMemoryError. */
export function claim(bytes: number): void {
  allowance.bytes -= bytes;
  if (allowance.bytes < 0) throw new OutOfMemoryError("it needs more memory than the phone has");
  client().reserve(bytes);
  work.done += bytes;
}

/** Checks that a value is one of the constants from `first` to `last`, and gives it. */
export function oneOf(value: number, first: number, last: number, name: string): number {
  if (!Number.isInteger(value) || value < first || value > last)
    checkArgument(false, `${value} is not a valid ${name}`);
  return value;
}

/** Checks that a value is from 0 to `most`, and gives it. */
export function upTo(value: number, most: number, name: string): number {
  if (value < 0 || value > most) checkArgument(false, `${name} cannot be ${value}`);
  return value;
}

/** Checks that an array has at least `length` elements, and gives it. */
export function atLeast<Items extends ArrayLike<unknown>>(array: Items | null, length: number): Items {
  const items = notNull(array, "the array");
  if (items.length < length) checkArgument(false, `the array needs ${length} elements, and has ${items.length}`);
  return items;
}

export function checkBounds(valid: boolean, problem: string): void {
  if (!valid) throw new IndexOutOfBoundsException(problem);
}

/** Copies `length` numbers, after checking that both arrays have so many. */
export function copyNumbers(from: ArrayLike<number>, to: Floats | Float64Array, length: number): void {
  atLeast(from, length);
  atLeast(to, length);
  for (let i = 0; i < length; i++) to[i] = from[i];
}
