/** Reads and writes whole numbers in any base, as Java does. */
import { Character, isRadix } from "./character.ts";
import { exception } from "./client.ts";
import { NumberFormatException } from "./exceptions.ts";

/** A base that is out of range means ten. */
export function inRadix(value: number | bigint, radix: number): string {
  return value.toString(isRadix(radix) ? radix : 10);
}

export function parseInteger(text: string | null, radix: number): number {
  const [negative, digits] = splitNumber(text, radix);
  const size = digits.reduce((sum, next) => sum * radix + next, 0);
  if (size > 0x7fffffff + +negative) throw badNumber(text, radix);
  return (negative ? -size : size) | 0;
}

/** For a type whose largest value is `max`. */
export function parseNarrow(text: string | null, radix: number, max: number): number {
  const value = parseInteger(text, radix);
  if (value >= ~max && value <= max) return value;
  throw exception(NumberFormatException, `Value out of range. Value:"${text}" Radix:${radix}`);
}

export function parseLong(text: string | null, radix: number): bigint {
  const [negative, digits] = splitNumber(text, radix);
  let value = 0n;
  for (const next of digits) {
    value = value * BigInt(radix) + BigInt(negative ? -next : next);
    if (BigInt.asIntN(64, value) !== value) throw badNumber(text, radix);
  }
  return value;
}

/** Whether the number is negative, and its digits. CLDC allows no plus sign. */
function splitNumber(text: string | null, radix: number): [boolean, number[]] {
  const whole = text ?? "";
  const negative = whole[0] === "-";
  const digits: number[] = [];
  for (let i = negative ? 1 : 0; i < whole.length; i++) digits.push(Character.digit(whole.charCodeAt(i), radix));
  if (digits.length === 0 || digits.includes(-1)) throw badNumber(text, radix);
  return [negative, digits];
}

function badNumber(text: string | null, radix: number): Error {
  const message = `For input string: "${text}"${radix === 10 ? "" : ` under radix ${radix}`}`;
  return exception(NumberFormatException, text === null ? "Cannot parse null string" : message);
}
