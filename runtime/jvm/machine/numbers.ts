/** Arithmetic that is too long to write inline. A `long` result is its low half, with the high half in `cpu.high`. */
import { ArithmeticException, type Throwable } from "../../java/lang/throwable.ts";
import { cpu } from "./cpu.ts";
import { exception } from "./throwing.ts";

const TWO_32 = 2 ** 32;
const TWO_63 = 2 ** 63;
/** A long whose high half is smaller than this is exact as a double. */
const EXACT_HIGH = 1 << 20;

export function divisionByZero(): Throwable {
  return exception(ArithmeticException, "/ by zero");
}

/** The nearest double. Both terms are exact, so there is one rounding. */
export function longToDouble(low: number, high: number): number {
  return high * TWO_32 + (low >>> 0);
}

export function longToFloat(low: number, high: number): number {
  // Rounding twice could break a tie that was not one. Bits that a double would drop are kept as one that it does not.
  const sticky = isExact(high) || (low & 0x7ff) === 0 ? low : (low & ~0x7ff) | 0x800;
  return Math.fround(longToDouble(sticky, high));
}

export function doubleToInt(value: number): number {
  if (value >= 0x7fffffff) return 0x7fffffff;
  return value <= -0x80000000 ? -0x80000000 : value | 0;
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

export function longToBigInt(low: number, high: number): bigint {
  return (BigInt(high) << BigInt(32)) + BigInt(low >>> 0);
}

export function bigIntToLong(value: bigint): number {
  cpu.high = Number(BigInt.asIntN(32, value >> BigInt(32)));
  return Number(BigInt.asIntN(32, value));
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

function isExact(high: number): boolean {
  return high < EXACT_HIGH && high >= -EXACT_HIGH;
}

/** The divisor is not zero. Below 2^53, the quotient of doubles never rounds up to the next whole number. */
export function divideLongs(aLow: number, aHigh: number, bLow: number, bHigh: number): number {
  if (!isExact(aHigh)) return divideLarge(aLow, aHigh, bLow, bHigh);
  const quotient = Math.trunc(longToDouble(aLow, aHigh) / longToDouble(bLow, bHigh));
  cpu.high = Math.floor(quotient / TWO_32) | 0;
  return quotient | 0;
}

/** Doubles give a first quotient, whose remainder is small enough for them to divide exactly. */
function divideLarge(aLow: number, aHigh: number, bLow: number, bHigh: number): number {
  if (!isExact(bHigh)) return bigIntToLong(longToBigInt(aLow, aHigh) / longToBigInt(bLow, bHigh));
  const divisor = longToDouble(bLow, bHigh);
  const low = doubleToLong(longToDouble(aLow, aHigh) / divisor);
  const { high } = cpu;
  const rest = longToDouble(lessProduct(aLow, aHigh, low, high, bLow, bHigh), cpu.high) / divisor;
  const sum = (low >>> 0) + (high < 0 ? Math.ceil(rest) : Math.floor(rest));
  cpu.high = (high + Math.floor(sum / TWO_32)) | 0;
  return sum | 0;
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
