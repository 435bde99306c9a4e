/** Java's casts and whole division, for ported code. Each cast has the name of its type, as in `byte(x)`. */
import { doubleToInt, highHalf, longToFloat, lowHalf } from "../lang/halves.ts";
import { ArithmeticException } from "../lang/throwable.ts";

const LONG_LIMIT = 2 ** 63;

/** `(int) value`. A bigint wraps round. A number loses its fraction, and stops at the ends of the range. */
export function int(value: number | bigint): number {
  return typeof value === "bigint" ? Number(BigInt.asIntN(32, value)) : doubleToInt(value);
}

/** `(long) value`. A bigint wraps round. A number loses its fraction, and stops at the ends of the range. */
export function long(value: number | bigint): bigint {
  if (typeof value === "bigint") return BigInt.asIntN(64, value);
  if (value >= LONG_LIMIT) return BigInt(LONG_LIMIT) - BigInt(1);
  return BigInt(Math.trunc(Math.max(value, -LONG_LIMIT)) || 0);
}

/** `(float) value`: the nearest number that has a `float`'s precision. */
export function float(value: number | bigint): number {
  return typeof value === "bigint" ? longToFloat(lowHalf(value), highHalf(value)) : Math.fround(value);
}

/** `(byte) value`, for a whole number. */
export function byte(value: number): number {
  return (value << 24) >> 24;
}

/** `(short) value`, for a whole number. */
export function short(value: number): number {
  return (value << 16) >> 16;
}

/** `(char) value` for a whole number, or the code of a character: `char("a")` is Java's `'a'`. */
export function char(value: number | string): number {
  return typeof value === "string" ? value.charCodeAt(0) : value & 0xffff;
}

/** `a / b` on `int`s or on `long`s. Throws ArithmeticException if `b` is zero. */
export function div(a: number, b: number): number;
export function div(a: bigint, b: bigint): bigint;
export function div(a: number | bigint, b: number | bigint): number | bigint {
  if (!b) throw new ArithmeticException("/ by zero");
  return typeof a === "bigint" ? BigInt.asIntN(64, a / (b as bigint)) : (a / (b as number)) | 0;
}

/** `a % b` on whole numbers. Throws ArithmeticException if `b` is zero. */
export function rem(a: number, b: number): number;
export function rem(a: bigint, b: bigint): bigint;
export function rem(a: number | bigint, b: number | bigint): number | bigint {
  if (!b) throw new ArithmeticException("/ by zero");
  return (a as number) % (b as number);
}

/** `Math.abs` of a `long`. */
export function absLong(value: bigint): bigint {
  return value < 0 ? long(-value) : value;
}

/** `Math.min` of two `long`s. */
export function minLong(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}

/** `Math.max` of two `long`s. */
export function maxLong(a: bigint, b: bigint): bigint {
  return a > b ? a : b;
}

/** `a & b` on booleans, which evaluates both. */
export function both(a: boolean, b: boolean): boolean {
  return a && b;
}

/** `a | b` on booleans, which evaluates both. */
export function either(a: boolean, b: boolean): boolean {
  return a || b;
}
