/** java.lang.Double. */
import { formatDouble } from "../format-floating.ts";
import { highHalf, longToBigInt, lowHalf } from "../halves.ts";
import { Floating } from "./floating.ts";
import { toDouble } from "./parse.ts";

const bits = new DataView(new ArrayBuffer(8));

/** A `double` as an object, and its conversions to and from text and bits. */
export class Double extends Floating {
  /** The smallest `double` above 0. */
  static readonly MIN_VALUE = Number.MIN_VALUE;
  /** The highest finite `double`. */
  static readonly MAX_VALUE = Number.MAX_VALUE;

  /** Wraps a value. */
  constructor(value = 0) {
    super();
    this._value = value;
  }

  /** Reads a number in Java's notation. Throws NumberFormatException. */
  static parseDouble(text: string | null): number {
    return toDouble(text);
  }

  /** Like `parseDouble`, as an object. */
  static override valueOf(text: string | null): Double {
    return new Double(toDouble(text));
  }

  /** A `double` as Java writes it: "1.0", "0.1", "1.0E10". */
  static override toString(value: number): string {
    return formatDouble(value);
  }

  /** The 64 bits of IEEE 754. */
  static doubleToLongBits(value: number): bigint {
    return longToBigInt(...bitsOf(value));
  }

  /** The `double` that has these bits. */
  static longBitsToDouble(value: number | bigint): number {
    bits.setInt32(0, highHalf(value));
    bits.setInt32(4, lowHalf(value));
    return bits.getFloat64(0);
  }

  override hashCode(): number {
    const [low, high] = bitsOf(this._value);
    return low ^ high;
  }

  override toString(): string {
    return formatDouble(this._value);
  }
}

/** Java has one NaN, while the bits of JavaScript's depend on the processor. */
function bitsOf(value: number): [low: number, high: number] {
  bits.setFloat64(0, value);
  return Number.isNaN(value) ? [0, 0x7ff80000] : [bits.getInt32(4), bits.getInt32(0)];
}
