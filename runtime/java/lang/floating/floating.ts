/** What Float and Double share. */
import { Box } from "../box.ts";
import { doubleToInt, highHalf, longToBigInt, lowHalf } from "../halves.ts";

/** A floating-point value as an object. As objects, NaN equals NaN, and 0 does not equal -0. */
export abstract class Floating extends Box {
  /** Not a number. */
  static readonly NaN = NaN;
  /** Above every number. */
  static readonly POSITIVE_INFINITY = Infinity;
  /** Below every number. */
  static readonly NEGATIVE_INFINITY = -Infinity;

  /** Whether a value is NaN. */
  static isNaN(value: number): boolean {
    return Number.isNaN(value);
  }

  /** Whether a value is one of the infinities. */
  static isInfinite(value: number): boolean {
    return Math.abs(value) === Infinity;
  }

  /** Whether the value is NaN. */
  isNaN(): boolean {
    return Floating.isNaN(this._value);
  }

  /** Whether the value is one of the infinities. */
  isInfinite(): boolean {
    return Floating.isInfinite(this._value);
  }

  /** The low eight bits of `intValue`, signed. */
  byteValue(): number {
    return (this.intValue() << 24) >> 24;
  }

  /** The low sixteen bits of `intValue`, signed. */
  shortValue(): number {
    return (this.intValue() << 16) >> 16;
  }

  /** The value without its fraction, or the nearest `int` to that. 0 for NaN. */
  intValue(): number {
    return doubleToInt(this._value);
  }

  /** The same for a `long`. */
  longValue(): bigint {
    return longToBigInt(lowHalf(this._value), highHalf(this._value));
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
