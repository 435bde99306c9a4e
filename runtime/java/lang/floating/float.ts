/** java.lang.Float. */
import { formatFloat } from "../format-floating.ts";
import { Floating } from "./floating.ts";
import { toFloat } from "./parse.ts";

const bits = new DataView(new ArrayBuffer(4));

/** A `float` as an object, and its conversions to and from text and bits. */
export class Float extends Floating {
  /** The smallest `float` above 0. */
  static readonly MIN_VALUE = Math.fround(1.4e-45);
  /** The highest finite `float`. */
  static readonly MAX_VALUE = Math.fround(3.4028235e38);

  /** Wraps the nearest `float` to a value. */
  constructor(value = 0) {
    super();
    this._init(value);
  }

  /** The nearest `float` to a number in Java's notation. Throws NumberFormatException. */
  static parseFloat(text: string | null): number {
    return toFloat(text);
  }

  /** Like `parseFloat`, as an object. */
  static override valueOf(text: string | null): Float {
    return new Float(toFloat(text));
  }

  /** A `float` as Java writes it: "1.0", "0.1", "1.0E10". */
  static override toString(value: number): string {
    return formatFloat(Math.fround(value));
  }

  /** The 32 bits of IEEE 754. */
  static floatToIntBits(value: number): number {
    bits.setFloat32(0, value);
    // Java has one NaN, while the bits of JavaScript's depend on the processor.
    return Number.isNaN(value) ? 0x7fc00000 : bits.getInt32(0);
  }

  /** The `float` that has these bits. */
  static intBitsToFloat(value: number): number {
    bits.setInt32(0, value);
    return bits.getFloat32(0);
  }

  /** @internal */
  override _init(value: number): void {
    this._value = Math.fround(value);
  }

  override hashCode(): number {
    return Float.floatToIntBits(this._value);
  }

  override toString(): string {
    return formatFloat(this._value);
  }
}
