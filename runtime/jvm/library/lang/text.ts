/** How each type of value becomes text, for the many overloads of `valueOf`, `append`, `insert` and `print`. */

import { fromCodes } from "../../../formats/text.ts";
import { StringIndexOutOfBoundsException } from "../../../java/lang/throwable.ts";
import { spendOn } from "../../machine/cpu.ts";
import { allocate } from "../../machine/heap.ts";
import { longToBigInt, longToDouble } from "../../machine/numbers.ts";
import { exception } from "../../machine/throwing.ts";
import { ask, nonNull, type Reference } from "../../machine/types.ts";
import { formatDouble, formatFloat } from "./format-floating.ts";
import type { JavaString } from "./string.ts";

/** Takes a value, or the two halves of a long. */
export type Formatter = (value: never, high: number) => string;

export function formatObject(object: Reference | null): string {
  return (object && ask<JavaString | null>(object, "toString()<String>"))?.text ?? "null";
}

export function formatLong(low: number, high: number, radix = 10): string {
  const value = longToDouble(low, high);
  return (Number.isSafeInteger(value) ? value : longToBigInt(low, high)).toString(radix);
}

export const FORMATTERS: Readonly<Record<string, Formatter>> = {
  Z: (value: number) => (value ? "true" : "false"),
  C: (value: number) => String.fromCharCode(value),
  I: (value: number) => `${value}`,
  J: (low: number, high) => formatLong(low, high),
  F: formatFloat,
  D: formatDouble,
  "[C": (chars: Uint16Array | null) => charsToText(chars),
  "<String>": (string: JavaString | null) => (string ? string.text : "null"),
  "<Object>": formatObject,
};

/** A method for each of the types, or for all of them, under the key that `key` gives. */
export function overloads(
  key: (type: string) => string,
  method: (format: Formatter, type: string) => unknown,
  types?: string,
): object {
  const chosen = types?.split(" ") ?? Object.keys(FORMATTERS);
  return Object.fromEntries(chosen.map((type) => [key(type), method(FORMATTERS[type], type)]));
}

export function checkCharIndex(index: number, length: number): void {
  if (index >>> 0 >= length) throw exception(StringIndexOutOfBoundsException, `String index out of range: ${index}`);
}

export function checkSpan(begin: number, end: number, length: number): void {
  if (begin >= 0 && begin <= end && end <= length) return;
  throw exception(StringIndexOutOfBoundsException, `begin ${begin}, end ${end}, length ${length}`);
}

/** A checked view of an array, or of a part of it. */
export function span<Units extends Int8Array | Uint16Array>(
  array: Units | null,
  offset = 0,
  count = nonNull(array).length,
): Units {
  checkSpan(offset, offset + count, nonNull(array).length);
  return nonNull(array).subarray(offset, offset + count) as Units;
}

export function charsToText(chars: Uint16Array | null, offset?: number, count?: number): string {
  const codes = span(chars, offset, count);
  allocate(codes.length);
  return fromCodes(codes);
}

export function copyChars(text: string, begin: number, end: number, target: Uint16Array | null, at: number): void {
  checkSpan(begin, end, text.length);
  const chars = nonNull(target);
  checkSpan(at, at + end - begin, chars.length);
  spendOn(end - begin);
  for (let i = begin; i < end; i++) chars[at + i - begin] = text.charCodeAt(i);
}

/** One character in the other case. A mapping that would make two of it leaves it alone. */
export function changeCase(code: number, toUpper: boolean): number {
  const character = String.fromCharCode(code);
  const changed = toUpper ? character.toUpperCase() : character.toLowerCase();
  return changed.length === 1 || !toUpper ? changed.charCodeAt(0) : code;
}
