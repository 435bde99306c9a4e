/**
 * What the library asks of the code that calls it. Bytecode has its own strings, arrays and exceptions, and pays for the
 * library's work with time and memory. TypeScript has plain values, and pays nothing.
 */
import { Phone } from "../../kernel/phone.ts";
import { areEqual, hashOf, textOf } from "./object-methods.ts";
import { System } from "./system.ts";
import { NullPointerException, OutOfMemoryError, type Throwable } from "./throwable.ts";

/** What a reference takes of the heap. */
export const REFERENCE_BYTES = 8;
/** No one thing is larger than this, which is far more than a phone's heap. */
export const MAX_BYTES = 64 << 20;

export interface Client {
  /** `a.equals(b)`, or whether both are null. */
  areEqual(a: unknown, b: unknown): boolean;
  /** `object.hashCode()`. The object is not null. */
  hashOf(object: unknown): number;
  /** `String.valueOf(object)`. */
  textOf(object: unknown): string;
  /** Charges for a loop over this many elements. */
  spend(elements: number): void;
  /** Accounts for memory that is about to be taken, or throws OutOfMemoryError. */
  reserve(bytes: number): void;
  /** Like `reserve`, for memory that takes time to fill. */
  allocate(bytes: number): void;
  /** A `char[]`. */
  newChars(length: number): Uint16Array;
  /** An `Object[]` of nulls. */
  newObjects(length: number): unknown[];
  /** Copies the first `length` elements of one `Object[]` to another. */
  copyObjects(source: unknown[], target: unknown[], length: number): void;
  exception(type: typeof Throwable, message: string | null): Throwable;
}

function reserve(bytes: number): void {
  if (bytes > MAX_BYTES) throw new OutOfMemoryError("Java heap space");
}

const TYPESCRIPT: Client = {
  areEqual,
  hashOf,
  textOf,
  spend() {},
  reserve,
  allocate: reserve,
  newChars: (length) => new Uint16Array(length),
  newObjects(length) {
    reserve(length * REFERENCE_BYTES);
    return new Array(length).fill(null);
  },
  copyObjects: (source, target, length) => System.arraycopy(source, 0, target, 0, length),
  exception: (type, message) => new type(message),
};

/** The client of the phone that is running. With no phone, as in a game's unit tests, it is TypeScript. */
export function client(): Client {
  return (Phone.currentOrNull?._client as Client | null | undefined) ?? TYPESCRIPT;
}

/** An exception of the kind that games throw and catch in their inner loops, which the JVM makes cheaply. */
export function exception(type: typeof Throwable, message: string | null = null): Throwable {
  return client().exception(type, message);
}

/** Java's own null check: unlike the API's, it has no message. */
export function nonNull<Value>(value: Value | null | undefined): Value {
  return value ?? throwNull();
}

/** The same check as `value ?? throwNull()`, which costs an inner loop no call. */
export function throwNull(): never {
  throw exception(NullPointerException);
}
