/** Java's arrays, for ported code: making them, and the checks that Java makes of their use. */
import { MAX_BYTES, nonNull, REFERENCE_BYTES } from "../lang/client.ts";
import { ArrayStoreException, NegativeArraySizeException } from "../lang/exceptions.ts";
import { defaultText, hashOf } from "../lang/object-methods.ts";
import { System } from "../lang/system.ts";
import { ArrayIndexOutOfBoundsException, OutOfMemoryError } from "../lang/throwable.ts";
import type { Vector } from "../util/vector.ts";
import { getClass, isMarked } from "./class.ts";

interface TypedArrayClass {
  readonly BYTES_PER_ELEMENT: number;
  new (length: number): unknown;
}

/**
 * `new Item[length]`, filled with null or with `false`. With several lengths it is an array of arrays, whose innermost
 * may be typed: `newArray<Int32Array>([rows, columns], Int32Array)` is `new int[rows][columns]`.
 */
export function newArray<Item>(
  length: number | readonly number[],
  innermost: TypedArrayClass | false | null = null,
): Item[] {
  const lengths = [length].flat();
  const negative = lengths.find((each) => each < 0);
  if (negative !== undefined) throw new NegativeArraySizeException(`${negative}`);
  const size = innermost ? innermost.BYTES_PER_ELEMENT : innermost === false ? 1 : REFERENCE_BYTES;
  if (lengths.reduce((bytes, each) => bytes * each, size) > MAX_BYTES) throw new OutOfMemoryError("Java heap space");
  const make = (depth: number): unknown => {
    if (depth < lengths.length - 1) return Array.from({ length: lengths[depth] }, () => make(depth + 1));
    return innermost ? new innermost(lengths[depth]) : new Array(lengths[depth]).fill(innermost);
  };
  return make(0) as Item[];
}

/** Gives `index`, or throws ArrayIndexOutOfBoundsException. The packer calls it for "use checked arrays". */
export function checkedIndex(array: ArrayLike<unknown>, index: number): number {
  if (index >= 0 && index < array.length) return index;
  throw new ArrayIndexOutOfBoundsException(`Index ${index | 0} out of bounds for length ${array.length}`);
}

/** `array[index] = value`, with Java's checks of the index and, if `arrayOf` has marked the array, of the value's class. */
export function storeElement<Value>(
  array: { length: number; [index: number]: unknown },
  index: number,
  value: Value,
): Value {
  checkedIndex(array, index);
  if (isMarked(array)) checkStore(array, value);
  array[index] = value;
  return value;
}

function checkStore(array: unknown, value: unknown): void {
  if (value !== null && !getClass(array)._element.isInstance(value))
    throw new ArrayStoreException(getClass(value).getName());
}

/** An array as part of a string: its class and its hash code, as `[I@1b6f5a81`. */
export function arrayText(array: object | null): string {
  return array ? defaultText(getClass(array).getName(), hashOf(array)) : "null";
}

/** `vector.copyInto(array)`, with Java's check of each element's class. */
export function copyVector(vector: Vector, array: unknown[]): void {
  copyArray([...vector.elements()], 0, array, 0, vector.size());
}

/** `System.arraycopy` between arrays that may be of different classes. */
export function copyArray(from: unknown, start: number, to: unknown, at: number, length: number): void {
  const [source, target] = [from, to].map((each) => getClass(each).getName().slice(0, 2).replace("[[", "[L"));
  if (source[0] !== "[" || source !== target) throw new ArrayStoreException("arraycopy: type mismatch");
  const [items, copy] = [nonNull(from), to] as unknown[][];
  const isFit = (item: unknown): boolean => item === null || getClass(to)._element.isInstance(item);
  const misfit = source === "[L" && start >= 0 ? items.slice(start, start + length).findIndex((it) => !isFit(it)) : -1;
  const isInside = start + length <= items.length && at + length <= copy.length;
  System.arraycopy(items, start, copy, at, misfit >= 0 && isInside ? misfit : length);
  if (misfit >= 0) checkStore(to, items[start + misfit]);
}
