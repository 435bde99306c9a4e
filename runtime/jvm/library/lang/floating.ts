/** java.lang.Float and Double. */
import { cpu } from "../../machine/cpu.ts";
import { NumberFormatException } from "../../machine/errors.ts";
import { doubleToInt, doubleToLong } from "../../machine/numbers.ts";
import { exception } from "../../machine/throwing.ts";
import type { Reference } from "../../machine/types.ts";
import { formatDouble, formatFloat } from "./format-floating.ts";
import { JavaString, textOf, trim } from "./string.ts";

const bits = new DataView(new ArrayBuffer(8));
const NUMBER = /^([+-]?(?:NaN|Infinity))$|^([+-]?(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?)[fd]?$/i;

function match(string: JavaString | null): RegExpExecArray {
  const text = trim(textOf(string));
  const parts = NUMBER.exec(text);
  if (parts && (!parts[1] || /NaN|Infinity/.test(text))) return parts;
  throw exception(NumberFormatException, text ? `For input string: "${text}"` : "empty String");
}

function parseDouble(string: JavaString | null): number {
  const [, word, number] = match(string);
  return Number(word ?? number);
}

function toFloat(string: JavaString | null): number {
  const double = parseDouble(string);
  const near = Math.fround(double);
  // A float that overflows is rounded as if there were one more, at 2^128.
  const far = 2 * double - Math.max(-(2 ** 128), Math.min(near, 2 ** 128));
  if (near === double || Math.fround(far) !== far || !Number.isFinite(far)) return near;
  // The double lies halfway between two floats, but the text may not. Whole numbers decide which is nearer.
  const [, , , whole, fraction = "", exponent = "0"] = match(string);
  const tens = Number(exponent) - fraction.length;
  const scale = (count: number): bigint => BigInt("1".padEnd(count + 1, "0"));
  const excess =
    (BigInt(whole + fraction) << BigInt(200)) * scale(tens) - BigInt(Math.abs(double) * 2 ** 200) * scale(-tens);
  return excess && excess > 0 === Math.abs(far) > Math.abs(near) ? far : near;
}

/** Java has one NaN, while the bits of JavaScript's depend on the processor. */
function floatToIntBits(value: number): number {
  bits.setFloat32(0, value);
  return Number.isNaN(value) ? 0x7fc00000 : bits.getInt32(0);
}

function doubleToLongBits(value: number): number {
  bits.setFloat64(0, value);
  cpu.high = Number.isNaN(value) ? 0x7ff80000 : bits.getInt32(0);
  return Number.isNaN(value) ? 0 : bits.getInt32(4);
}

const isNotANumber = (value: number): number => +Number.isNaN(value);
const isInfinite = (value: number): number => +(Math.abs(value) === Infinity);

class Floating {
  value: number;

  constructor(value = 0) {
    this.value = value;
  }

  "byteValue()B"(): number {
    return (doubleToInt(this.value) << 24) >> 24;
  }

  "shortValue()S"(): number {
    return (doubleToInt(this.value) << 16) >> 16;
  }

  "intValue()I"(): number {
    return doubleToInt(this.value);
  }

  "longValue()J"(): number {
    return doubleToLong(this.value);
  }

  "floatValue()F"(): number {
    return Math.fround(this.value);
  }

  "doubleValue()D"(): number {
    return this.value;
  }

  "isNaN()Z"(): number {
    return isNotANumber(this.value);
  }

  "isInfinite()Z"(): number {
    return isInfinite(this.value);
  }

  "equals(<Object>)Z"(other: Reference | null): number {
    return +(other?.constructor === this.constructor && Object.is((other as Floating).value, this.value));
  }
}

const SPECIAL_VALUES = { NaN, POSITIVE_INFINITY: Infinity, NEGATIVE_INFINITY: -Infinity };
export const FLOAT_CONSTANTS = {
  ...SPECIAL_VALUES,
  MIN_VALUE: Math.fround(1.4e-45),
  MAX_VALUE: Math.fround(3.4028235e38),
};
export const DOUBLE_CONSTANTS = { ...SPECIAL_VALUES, MIN_VALUE: Number.MIN_VALUE, MAX_VALUE: Number.MAX_VALUE };

export class JavaFloat extends Floating {
  static "isNaN(F)Z" = isNotANumber;
  static "isInfinite(F)Z" = isInfinite;
  static "parseFloat(<String>)F" = toFloat;
  static "valueOf(<String>)<Float>" = (string: JavaString | null): Floating => new JavaFloat(toFloat(string));
  static "toString(F)<String>" = (value: number): JavaString => new JavaString(formatFloat(value));
  static "floatToIntBits(F)I" = floatToIntBits;

  static "intBitsToFloat(I)F"(value: number): number {
    bits.setInt32(0, value);
    return bits.getFloat32(0);
  }

  "<init>(F)"(value: number): void {
    this.value = value;
  }

  "<init>(D)"(value: number): void {
    this.value = Math.fround(value);
  }

  "hashCode()I"(): number {
    return floatToIntBits(this.value);
  }

  "toString()<String>"(): JavaString {
    return new JavaString(formatFloat(this.value));
  }
}

export class JavaDouble extends Floating {
  static "isNaN(D)Z" = isNotANumber;
  static "isInfinite(D)Z" = isInfinite;
  static "parseDouble(<String>)D" = parseDouble;
  static "valueOf(<String>)<Double>" = (string: JavaString | null): Floating => new JavaDouble(parseDouble(string));
  static "toString(D)<String>" = (value: number): JavaString => new JavaString(formatDouble(value));
  static "doubleToLongBits(D)J" = doubleToLongBits;

  static "longBitsToDouble(J)D"(low: number, high: number): number {
    bits.setInt32(0, high);
    bits.setInt32(4, low);
    return bits.getFloat64(0);
  }

  "<init>(D)"(value: number): void {
    this.value = value;
  }

  "hashCode()I"(): number {
    return doubleToLongBits(this.value) ^ cpu.high;
  }

  "toString()<String>"(): JavaString {
    return new JavaString(formatDouble(this.value));
  }
}
