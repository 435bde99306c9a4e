/** java.lang.Byte, Short and Integer. */
import { Box } from "./box.ts";
import { inRadix, parseInteger, parseNarrow } from "./digits.ts";

/** A `byte` as an object. */
export class Byte extends Box {
  /** The lowest `byte`. */
  static readonly MIN_VALUE = -0x80;
  /** The highest `byte`. */
  static readonly MAX_VALUE = 0x7f;

  /** Wraps the low eight bits of a value. */
  constructor(value = 0) {
    super();
    this._value = (value << 24) >> 24;
  }

  /** Like `Integer.parseInt`, for a number that fits a `byte`. */
  static parseByte(text: string | null, radix = 10): number {
    return parseNarrow(text, radix, Byte.MAX_VALUE);
  }

  /** The value. */
  byteValue(): number {
    return this._value;
  }
}

/** A `short` as an object. */
export class Short extends Box {
  /** The lowest `short`. */
  static readonly MIN_VALUE = -0x8000;
  /** The highest `short`. */
  static readonly MAX_VALUE = 0x7fff;

  /** Wraps the low sixteen bits of a value. */
  constructor(value = 0) {
    super();
    this._value = (value << 16) >> 16;
  }

  /** Like `Integer.parseInt`, for a number that fits a `short`. */
  static parseShort(text: string | null, radix = 10): number {
    return parseNarrow(text, radix, Short.MAX_VALUE);
  }

  /** The value. */
  shortValue(): number {
    return this._value;
  }
}

/** An `int` as an object, and its conversions to and from text. */
export class Integer extends Box {
  /** The lowest `int`. */
  static readonly MIN_VALUE = -0x80000000;
  /** The highest `int`. */
  static readonly MAX_VALUE = 0x7fffffff;

  /** Wraps the low 32 bits of a value. */
  constructor(value = 0) {
    super();
    this._value = value | 0;
  }

  /** Reads digits after an optional minus sign. Anything else, even a space, throws NumberFormatException. */
  static parseInt(text: string | null, radix = 10): number {
    return parseInteger(text, radix);
  }

  /** Like `parseInt`, as an object. */
  static override valueOf(text: string | null, radix = 10): Integer {
    return new Integer(parseInteger(text, radix));
  }

  /** A value in a base from 2 to 36, with a minus sign if it is negative. */
  static override toString(value: number, radix = 10): string {
    return inRadix(value | 0, radix);
  }

  /** The 32 bits in base 2, with no sign and no leading zeros. */
  static toBinaryString(value: number): string {
    return inRadix(value >>> 0, 2);
  }

  /** The 32 bits in base 8. */
  static toOctalString(value: number): string {
    return inRadix(value >>> 0, 8);
  }

  /** The 32 bits in base 16. */
  static toHexString(value: number): string {
    return inRadix(value >>> 0, 16);
  }

  /** The low eight bits, signed. */
  byteValue(): number {
    return (this._value << 24) >> 24;
  }

  /** The low sixteen bits, signed. */
  shortValue(): number {
    return (this._value << 16) >> 16;
  }

  /** The value. */
  intValue(): number {
    return this._value;
  }

  /** The value, as a bigint. */
  longValue(): bigint {
    return BigInt(this._value);
  }

  /** The nearest `float`. */
  floatValue(): number {
    return Math.fround(this._value);
  }

  /** The value. */
  doubleValue(): number {
    return this._value;
  }
}
