/** java.lang.Byte, Short, Integer and Long. */
import { cpu } from "../../machine/cpu.ts";
import { NumberFormatException } from "../../machine/errors.ts";
import { bigIntToLong, longToDouble, longToFloat } from "../../machine/numbers.ts";
import { exception } from "../../machine/throwing.ts";
import type { Reference } from "../../machine/types.ts";
import { Box } from "./box.ts";
import { digit, isRadix } from "./character.ts";
import { JavaString } from "./string.ts";
import { formatLong } from "./text.ts";

type Text = JavaString | null;

function badNumber(string: Text, radix: number): Error {
  const message = string && `For input string: "${string.text}"${radix === 10 ? "" : ` under radix ${radix}`}`;
  return exception(NumberFormatException, message ?? "Cannot parse null string");
}

/** Whether the number is negative, and its digits. */
function splitNumber(string: Text, radix: number): [boolean, number[]] {
  const text = string?.text ?? "";
  const digits: number[] = [];
  for (let i = text[0] === "-" || text[0] === "+" ? 1 : 0; i < text.length; i++)
    digits.push(digit(text.charCodeAt(i), radix));
  if (digits.length === 0 || digits.includes(-1)) throw badNumber(string, radix);
  return [text[0] === "-", digits];
}

function parseInteger(string: Text, radix = 10): number {
  const [negative, digits] = splitNumber(string, radix);
  const size = digits.reduce((sum, next) => sum * radix + next, 0);
  if (size > 0x7fffffff + +negative) throw badNumber(string, radix);
  return (negative ? -size : size) | 0;
}

function parseNarrow(max: number, string: Text, radix = 10): number {
  const value = parseInteger(string, radix);
  if (value >= ~max && value <= max) return value;
  throw exception(NumberFormatException, `Value out of range. Value:"${string?.text}" Radix:${radix}`);
}

function parseLong(string: Text, radix = 10): number {
  const [negative, digits] = splitNumber(string, radix);
  let value = BigInt(0);
  for (const next of digits) {
    value = value * BigInt(radix) + BigInt(negative ? -next : next);
    if (BigInt.asIntN(64, value) !== value) throw badNumber(string, radix);
  }
  return bigIntToLong(value);
}

const inRadix = (value: number, radix: number): JavaString =>
  new JavaString(value.toString(isRadix(radix) ? radix : 10));

export class JavaByte extends Box {
  static readonly MIN_VALUE = -0x80;
  static readonly MAX_VALUE = 0x7f;
  static "parseByte(<String>)B" = (string: Text): number => parseNarrow(0x7f, string);
  static "parseByte(<String>I)B" = (string: Text, radix: number): number => parseNarrow(0x7f, string, radix);
}

export class JavaShort extends Box {
  static readonly MIN_VALUE = -0x8000;
  static readonly MAX_VALUE = 0x7fff;
  static "parseShort(<String>)S" = (string: Text): number => parseNarrow(0x7fff, string);
  static "parseShort(<String>I)S" = (string: Text, radix: number): number => parseNarrow(0x7fff, string, radix);
}

export class JavaInteger extends Box {
  static readonly MIN_VALUE = -0x80000000;
  static readonly MAX_VALUE = 0x7fffffff;
  static "parseInt(<String>)I" = parseInteger;
  static "parseInt(<String>I)I" = parseInteger;
  static "valueOf(<String>)<Integer>" = (string: Text): Box => new JavaInteger(parseInteger(string));
  static "valueOf(<String>I)<Integer>" = (string: Text, radix: number): Box =>
    new JavaInteger(parseInteger(string, radix));
  static "toString(I)<String>" = (value: number): JavaString => new JavaString(`${value}`);
  static "toString(II)<String>" = inRadix;
  static "toBinaryString(I)<String>" = (value: number): JavaString => inRadix(value >>> 0, 2);
  static "toOctalString(I)<String>" = (value: number): JavaString => inRadix(value >>> 0, 8);
  static "toHexString(I)<String>" = (value: number): JavaString => inRadix(value >>> 0, 16);

  "byteValue()B"(): number {
    return (this.value << 24) >> 24;
  }

  "shortValue()S"(): number {
    return (this.value << 16) >> 16;
  }

  "longValue()J"(): number {
    cpu.high = this.value >> 31;
    return this.value;
  }

  "floatValue()F"(): number {
    return Math.fround(this.value);
  }

  "doubleValue()D"(): number {
    return this.value;
  }
}

export class JavaLong {
  static readonly MIN_VALUE = -(2 ** 63);
  /** The conversion to a long stops at the largest one. */
  static readonly MAX_VALUE = Infinity;
  static "parseLong(<String>)J" = parseLong;
  static "parseLong(<String>I)J" = parseLong;
  static "toString(J)<String>" = (low: number, high: number): JavaString => new JavaString(formatLong(low, high));
  static "toString(JI)<String>" = (low: number, high: number, radix: number): JavaString =>
    new JavaString(formatLong(low, high, isRadix(radix) ? radix : 10));

  low: number;
  high: number;

  constructor(low = 0, high = 0) {
    this.low = low;
    this.high = high;
  }

  "<init>(J)"(low: number, high: number): void {
    this.low = low;
    this.high = high;
  }

  "longValue()J"(): number {
    cpu.high = this.high;
    return this.low;
  }

  "floatValue()F"(): number {
    return longToFloat(this.low, this.high);
  }

  "doubleValue()D"(): number {
    return longToDouble(this.low, this.high);
  }

  "hashCode()I"(): number {
    return this.low ^ this.high;
  }

  "equals(<Object>)Z"(other: Reference | null): number {
    return +(other instanceof JavaLong && other.low === this.low && other.high === this.high);
  }

  "toString()<String>"(): JavaString {
    return new JavaString(formatLong(this.low, this.high));
  }
}
