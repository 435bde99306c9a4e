/** mmpp.lang.MathFP: fractions as ints with 12 bits after the point. */
import { checkArgument } from "../../java/lang/check.ts";
import { NumberFormatException } from "../../java/lang/exceptions.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { ArithmeticException } from "../../java/lang/throwable.ts";
import { cos, sin, tan } from "../../java/lang/trigonometry.ts";

const ONE = 4096;
const MAX_VALUE = 0x7fffffff;
const MAX_VALUE_INT = 524287;
/** Four decimal places tell any two values apart. */
const PLACES = 4;

/** Arithmetic for a phone without floating point. A value is its number times 4096, and results are the nearest. */
export class MathFP extends JavaObject {
  /** The base of natural logarithms. */
  static readonly E = 11134;
  /** Half a turn in radians. */
  static readonly PI = 12868;
  /** The greatest value. */
  static readonly MAX_VALUE = MAX_VALUE;
  /** The least value. */
  static readonly MIN_VALUE = -MAX_VALUE;
  /** The greatest whole number that `parseFP` takes. */
  static readonly MAX_VALUE_INT = MAX_VALUE_INT;
  /** The least whole number that `parseFP` takes. */
  static readonly MIN_VALUE_INT = -MAX_VALUE_INT;

  /** The value of a whole number, or of text such as "-1.25". Throws NumberFormatException. */
  static parseFP(source: number | string): number {
    const valid = typeof source === "number" || /^[-+]?(\d+\.?\d*|\.\d+)$/.test(source?.trim());
    const value = Number(source);
    if (!valid || Math.abs(value) >= MAX_VALUE_INT + 1) throw new NumberFormatException(`${source}`);
    return clamped(value);
  }

  /** The nearest whole number. */
  static toInt(value: number): number {
    return nearest(value / ONE);
  }

  /** The value as text, to four decimal places at most. */
  static override toString(value = 0): string {
    return (value / ONE).toFixed(PLACES).replace(/0{1,3}$/, "");
  }

  /** The value of the nearest whole number. */
  static round(value: number): number {
    return Math.min(MAX_VALUE_INT, MathFP.toInt(value)) * ONE;
  }

  /** The value without its sign. */
  static abs(value: number): number {
    return Math.abs(value) | 0;
  }

  /** The greater of two values. */
  static max(a: number, b: number): number {
    return Math.max(a, b);
  }

  /** The lesser of two values. */
  static min(a: number, b: number): number {
    return Math.min(a, b);
  }

  /** The sum, which wraps as an int does. */
  static add(a: number, b: number): number {
    return (a + b) | 0;
  }

  /** The difference, which wraps as an int does. */
  static sub(a: number, b: number): number {
    return (a - b) | 0;
  }

  /** The product. This and those below throw ArithmeticException if the result is too large. */
  static multiply(a: number, b: number): number {
    return checked((a / ONE) * (b / ONE));
  }

  /** The quotient. */
  static divide(a: number, b: number): number {
    return checked(a / b);
  }

  /** `base` to a power, which must be whole if the base is negative. */
  static pow(base: number, exponent: number): number {
    checkArgument(base >= 0 || exponent % ONE === 0, "A negative number has only whole powers");
    return checked((base / ONE) ** (exponent / ONE));
  }

  /** The square root. */
  static sqrt(value: number): number {
    checkArgument(value >= 0, "A negative number has no square root");
    return checked(Math.sqrt(value / ONE));
  }

  /** E to a power. */
  static exp(value: number): number {
    return checked(Math.exp(value / ONE));
  }

  /** The natural logarithm. */
  static log(value: number): number {
    checkArgument(value >= 0, "A negative number has no logarithm");
    return checked(Math.log(value / ONE));
  }

  /** The sine of an angle in radians. */
  static sin(angle: number): number {
    return clamped(sin(angle / ONE));
  }

  /** The cosine of an angle in radians. */
  static cos(angle: number): number {
    return clamped(cos(angle / ONE));
  }

  /** The tangent of an angle in radians. */
  static tan(angle: number): number {
    return clamped(tan(angle / ONE));
  }

  /** The angle of a sine from -1 to 1. */
  static asin(value: number): number {
    return clamped(Math.asin(withinOne(value)));
  }

  /** The angle of a cosine from -1 to 1. */
  static acos(value: number): number {
    return clamped(Math.acos(withinOne(value)));
  }

  /** The angle of a tangent. */
  static atan(value: number): number {
    return clamped(Math.atan(value / ONE));
  }
}

/** A half goes away from zero. Engines differ in the last of `Math.exp`'s 53 bits, far below the 31 that are kept. */
function nearest(value: number): number {
  return (Math.sign(value) * Math.round(Math.abs(value))) | 0;
}

function clamped(number: number): number {
  return nearest(Math.max(-MAX_VALUE, Math.min(MAX_VALUE, number * ONE)));
}

function checked(number: number): number {
  if (!(Math.abs(number * ONE) <= MAX_VALUE)) throw new ArithmeticException("The result is too large");
  return clamped(number);
}

function withinOne(value: number): number {
  checkArgument(Math.abs(value) <= ONE, "The value is not from -1 to 1");
  return value / ONE;
}
