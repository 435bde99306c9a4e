/** Argument checks that throw what MIDP says. */
import {
  ArrayIndexOutOfBoundsException,
  IllegalArgumentException,
  IllegalStateException,
  IndexOutOfBoundsException,
  NullPointerException,
} from "./throwable.ts";

export function notNull<T>(value: T | null | undefined, name: string): T {
  if (value == null) throw new NullPointerException(`${name} is null`);
  return value;
}

export function checkArgument(valid: boolean, problem: string): void {
  if (!valid) throw new IllegalArgumentException(problem);
}

export function checkState(valid: boolean, problem: string): void {
  if (!valid) throw new IllegalStateException(problem);
}

export function checkIndex(index: number, size: number): void {
  if (!(index >= 0 && index < size)) throw new IndexOutOfBoundsException(`${index} of ${size}`);
}

/** Checks that `length` elements from `offset` lie inside an array. */
export function checkRange(
  array: ArrayLike<unknown>,
  offset: number,
  length: number,
  Failure = ArrayIndexOutOfBoundsException,
): void {
  const size = notNull(array, "array").length;
  if (!(offset >= 0 && length >= 0 && offset + length <= size)) throw new Failure(`${offset}+${length} of ${size}`);
}

/** The same check in java.io, which throws the plainer exception. */
export function checkBuffer(buffer: ArrayLike<unknown>, offset: number, length: number): void {
  checkRange(buffer, offset, length, IndexOutOfBoundsException);
}
