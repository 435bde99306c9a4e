/** What strings, buffers and readers share: checks of their ranges, and copies between text and arrays. */
import { fromCodes } from "../../formats/text.ts";
import { client, exception, nonNull } from "./client.ts";
import { StringIndexOutOfBoundsException } from "./throwable.ts";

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
  count = nonNull(array).length - offset,
): Units {
  checkSpan(offset, offset + count, nonNull(array).length);
  return nonNull(array).subarray(offset, offset + count) as Units;
}

export function charsToText(chars: Uint16Array | null, offset?: number, count?: number): string {
  const codes = span(chars, offset, count);
  client().allocate(codes.length);
  return fromCodes(codes);
}

export function copyChars(text: string, begin: number, end: number, target: Uint16Array | null, at: number): void {
  checkSpan(begin, end, text.length);
  const chars = nonNull(target);
  checkSpan(at, at + end - begin, chars.length);
  client().spend(end - begin);
  for (let i = begin; i < end; i++) chars[at + i - begin] = text.charCodeAt(i);
}

/** What `append` and `print` make of a value. A `char[]` gives its characters. */
export function format(value: unknown): string {
  if (typeof value === "string") return value;
  return value instanceof Uint16Array ? charsToText(value) : client().textOf(value);
}

/** One character in the other case. A mapping that would make two of it leaves it alone. */
export function changeCase(code: number, toUpper: boolean): number {
  const character = String.fromCharCode(code);
  const changed = toUpper ? character.toUpperCase() : character.toLowerCase();
  return changed.length === 1 || !toUpper ? changed.charCodeAt(0) : code;
}
