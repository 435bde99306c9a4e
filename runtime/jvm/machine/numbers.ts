/** Arithmetic that is too long to write inline. A `long` result is its low half, with the high half in `cpu.high`. */
import { highHalf, isExact, longToDouble, lowHalf } from "../../java/lang/halves.ts";
import { ArithmeticException, type Throwable } from "../../java/lang/throwable.ts";
import { cpu } from "./cpu.ts";
import { exception } from "./throwing.ts";

export { doubleToInt, longToBigInt, longToDouble, longToFloat } from "../../java/lang/halves.ts";

const TWO_32 = 2 ** 32;
const TWO_63 = 2 ** 63;
/** More than the relative error of two conversions, a division and a product. */
const ROUNDING = 2 ** -50;

export function divisionByZero(): Throwable {
  return exception(ArithmeticException, "/ by zero");
}

export function doubleToLong(value: number): number {
  if (value >= TWO_63) {
    cpu.high = 0x7fffffff;
    return -1;
  }
  const whole = value <= -TWO_63 ? -TWO_63 : Math.trunc(value);
  cpu.high = Math.floor(whole / TWO_32) | 0;
  return whole | 0;
}

/** For a long that the TypeScript API gives, in either of its forms. */
export function toLong(value: number | bigint): number {
  cpu.high = highHalf(value);
  return lowHalf(value);
}

/** The high half of a product. Its low half is `Math.imul` of the low halves. */
export function productHigh(aLow: number, aHigh: number, bLow: number, bHigh: number): number {
  const a0 = aLow & 0xffff;
  const a1 = aLow >>> 16;
  const b0 = bLow & 0xffff;
  const b1 = bLow >>> 16;
  const middle = (Math.imul(a1, b0) + (Math.imul(a0, b0) >>> 16)) | 0;
  const carry = (Math.imul(a0, b1) + (middle & 0xffff)) >>> 16;
  return (Math.imul(a1, b1) + (middle >>> 16) + carry + Math.imul(aHigh, bLow) + Math.imul(aLow, bHigh)) | 0;
}

/** The divisor is not zero. Doubles give the quotient, unless their rounding could carry it over a whole number. */
export function divideLongs(aLow: number, aHigh: number, bLow: number, bHigh: number): number {
  if (!isExact(aHigh) && isSmall(bLow, bHigh)) return divideBySmall(aLow, aHigh, bLow);
  const ratio = longToDouble(aLow, aHigh) / longToDouble(bLow, bHigh);
  let quotient = Math.trunc(ratio * (1 + ROUNDING));
  if (quotient !== Math.trunc(ratio * (1 - ROUNDING))) {
    // Below 2^53, the quotient of doubles never rounds up to the next whole number.
    if (isExact(aHigh)) quotient = Math.trunc(ratio);
    else if (isTooMany(aLow, aHigh, quotient, bLow, bHigh)) quotient -= Math.sign(quotient);
  }
  cpu.high = Math.floor(quotient / TWO_32) | 0;
  return quotient | 0;
}

/** Up to 2^19 in size. Any other divisor leaves a quotient of at most 44 bits, which doubles come within one of. */
function isSmall(low: number, high: number): boolean {
  return high === low >> 19 && high === low >> 31;
}

/** Whether a quotient leaves a remainder with the wrong sign. */
function isTooMany(aLow: number, aHigh: number, quotient: number, bLow: number, bHigh: number): boolean {
  const restLow = lessProduct(aLow, aHigh, quotient | 0, Math.floor(quotient / TWO_32) | 0, bLow, bHigh);
  return (cpu.high ^ aHigh) < 0 && (restLow | cpu.high) !== 0;
}

/** Long division, a half at a time. What the high half leaves over has the sign of the whole, as does the rest. */
function divideBySmall(aLow: number, aHigh: number, divisor: number): number {
  const upper = aHigh < 0 ? aHigh + 1 : aHigh;
  const high = (upper / divisor) | 0;
  const rest = Math.trunc(longToDouble(aLow, aHigh - high * divisor) / divisor);
  cpu.high = (high + Math.floor(rest / TWO_32)) | 0;
  return rest | 0;
}

export function remainderOfLongs(aLow: number, aHigh: number, bLow: number, bHigh: number): number {
  return lessProduct(aLow, aHigh, divideLongs(aLow, aHigh, bLow, bHigh), cpu.high, bLow, bHigh);
}

/** `a - q * b`. */
function lessProduct(aLow: number, aHigh: number, qLow: number, qHigh: number, bLow: number, bHigh: number): number {
  const product = Math.imul(qLow, bLow);
  cpu.high = (aHigh - productHigh(qLow, qHigh, bLow, bHigh) - (aLow >>> 0 < product >>> 0 ? 1 : 0)) | 0;
  return (aLow - product) | 0;
}

export function compareLongs(aLow: number, aHigh: number, bLow: number, bHigh: number): number {
  if (aHigh !== bHigh) return aHigh < bHigh ? -1 : 1;
  if (aLow === bLow) return 0;
  return aLow >>> 0 < bLow >>> 0 ? -1 : 1;
}
