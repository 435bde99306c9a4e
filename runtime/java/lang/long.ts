/** java.lang.Long. It keeps two halves, so that bytecode boxes a value without making a bigint. */
import { inRadix, parseLong } from "./digits.ts";
import { highHalf, joinHalves, longToBigInt, longToDouble, longToFloat, lowHalf } from "./halves.ts";

/** A `long` as an object, with all of its 64 bits, and its conversions to and from text. */
export class Long {
  /** The lowest `long`. */
  static readonly MIN_VALUE = -0x8000000000000000n;
  /** The highest `long`. */
  static readonly MAX_VALUE = 0x7fffffffffffffffn;

  /** @internal */
  _low = 0;
  /** @internal */
  _high = 0;

  /** Wraps a value. */
  constructor(value?: number | bigint) {
    if (value !== undefined) this._init(value);
  }

  /** Like `Integer.parseInt`, for a number that fits a `long`. */
  static parseLong(text: string | null, radix = 10): bigint {
    return parseLong(text, radix);
  }

  /** A value in a base from 2 to 36, with a minus sign if it is negative. */
  static toString(value: number | bigint, radix = 10): string {
    return inRadix(joinHalves(lowHalf(value), highHalf(value)), radix);
  }

  /** @internal */
  _init(value: number | bigint): void {
    this._low = lowHalf(value);
    this._high = highHalf(value);
  }

  /** The value. */
  longValue(): bigint {
    return longToBigInt(this._low, this._high);
  }

  /** The nearest `float`. */
  floatValue(): number {
    return longToFloat(this._low, this._high);
  }

  /** The nearest number. It is exact up to 2^53. */
  doubleValue(): number {
    return longToDouble(this._low, this._high);
  }

  /** Whether `other` is a Long with the same value. */
  equals(other: unknown): boolean {
    return other instanceof Long && other._low === this._low && other._high === this._high;
  }

  /** Java's hash code, which decides the order of a Hashtable. */
  hashCode(): number {
    return this._low ^ this._high;
  }

  /** The value as text. */
  toString(): string {
    return `${joinHalves(this._low, this._high)}`;
  }
}
