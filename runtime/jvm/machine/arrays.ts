/** Makes arrays and checks what is done to them. */

import { ArrayIndexOutOfBoundsException, type Throwable } from "../../java/lang/throwable.ts";
import { dotted } from "../classfile/descriptor.ts";
import { spendOn } from "./cpu.ts";
import { ArrayStoreException, NegativeArraySizeException } from "./errors.ts";
import { allocate, SLOT_BYTES, TYPED_ARRAY_BYTES } from "./heap.ts";
import type { JavaClass } from "./java-class.ts";
import { exception } from "./throwing.ts";
import { classOf, LongArray, nonNull, nullPointer, type Reference } from "./types.ts";

export type ReferenceArray<Item = Reference> = (Item | null)[] & { $class: JavaClass };

interface PrimitiveArrayType {
  new (length: number): object;
  readonly BYTES_PER_ELEMENT?: number;
}

function checkLength(length: number): void {
  if (length < 0) throw exception(NegativeArraySizeException, `${length}`);
}

function elementBytes(type: PrimitiveArrayType): number {
  return type.BYTES_PER_ELEMENT ?? SLOT_BYTES;
}

export function newPrimitiveArray<Type extends PrimitiveArrayType>(type: Type, length: number): InstanceType<Type> {
  checkLength(length);
  allocate(TYPED_ARRAY_BYTES + length * elementBytes(type));
  return new type(length) as InstanceType<Type>;
}

export function newReferenceArray(type: JavaClass, length: number): ReferenceArray {
  checkLength(length);
  allocate(length * SLOT_BYTES);
  const array = new Array(length) as ReferenceArray;
  for (let i = 0; i < length; i++) array[i] = null;
  array.$class = type;
  return array;
}

/** `multianewarray`. The whole size is checked before any of it is taken. */
export function newNestedArray(type: JavaClass, lengths: readonly number[]): object {
  lengths.forEach(checkLength);
  let rows = 1;
  let bytes = 0;
  let level = type;
  for (const length of lengths) {
    bytes += rows * (TYPED_ARRAY_BYTES + length * elementBytes(level.allocator));
    rows *= length;
    level = level.element as JavaClass;
  }
  allocate(bytes);
  const make = ({ element, allocator }: JavaClass, $class: JavaClass, depth: number): object => {
    const length = lengths[depth];
    if (!element) return new (allocator as PrimitiveArrayType)(length);
    const array = new Array(length) as ReferenceArray;
    for (let i = 0; i < length; i++) array[i] = depth + 1 < lengths.length ? make(element, element, depth + 1) : null;
    array.$class = $class;
    return array;
  };
  return make(type, type, 0);
}

/** What is wrong with an access that failed its check: the array is null, or the index is outside it. */
export function badIndex(array: { length: number } | null, index: number): Throwable {
  if (array === null) return nullPointer();
  return exception(ArrayIndexOutOfBoundsException, `Index ${index} out of bounds for length ${array.length}`);
}

export function canStore(array: ReferenceArray, value: Reference | null): boolean {
  const element = array.$class.element as JavaClass;
  return value === null || value.$class === element || (!element.parent ? true : classOf(value).isSubtypeOf(element));
}

export function badStore(value: Reference): Throwable {
  return exception(ArrayStoreException, dotted(classOf(value).name));
}

/** A short copy is quicker element by element than through a view. */
const SHORT_COPY = 24;

export function arraycopy(
  source: Reference | null,
  from: number,
  target: Reference | null,
  to: number,
  length: number,
): void {
  const sourceType = classOf(nonNull(source));
  const targetType = classOf(nonNull(target));
  if (!(sourceType.element && targetType.element) && !(sourceType === targetType && sourceType.isArray)) {
    throw exception(ArrayStoreException, "arraycopy: type mismatch");
  }
  const [a, b] = [source as Int32Array, target as Int32Array];
  if ((from | to | length) < 0 || from + length > a.length || to + length > b.length) {
    throw exception(ArrayIndexOutOfBoundsException, "arraycopy: range out of bounds");
  }
  spendOn(length);
  if (sourceType.element) {
    const checked = !sourceType.isSubtypeOf(targetType);
    copyReferences(source as ReferenceArray, from, target as ReferenceArray, to, length, checked);
  } else if (source instanceof LongArray) {
    (target as LongArray).words.set(source.words.subarray(from * 2, (from + length) * 2), to * 2);
  } else if (a === b) b.copyWithin(to, from, from + length);
  else if (length > SHORT_COPY) b.set(a.subarray(from, from + length), to);
  else for (let i = 0; i < length; i++) b[to + i] = a[from + i];
}

function copyReferences(
  source: ReferenceArray,
  from: number,
  target: ReferenceArray,
  to: number,
  length: number,
  checked: boolean,
): void {
  if (source === target && from < to) {
    for (let i = length - 1; i >= 0; i--) target[to + i] = source[from + i];
    return;
  }
  for (let i = 0; i < length; i++) {
    const value = source[from + i];
    if (checked && !canStore(target, value)) throw badStore(value as Reference);
    target[to + i] = value;
  }
}
