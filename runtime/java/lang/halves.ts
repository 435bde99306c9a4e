/** A `long` as two 32-bit halves, which is how bytecode holds one, and Java's conversions between kinds of number. */

const TWO_32 = 2 ** 32;
const TWO_63 = 2 ** 63;
/** A long whose high half is smaller than this is exact as a double. */
const EXACT_HIGH = 1 << 20;

/** A bigint wraps round. A number loses its fraction, and stops at the largest long. */
export function lowHalf(value: number | bigint): number {
  if (typeof value === "bigint") return Number(BigInt.asIntN(32, value));
  return value >= TWO_63 ? -1 : Math.max(value, -TWO_63) | 0;
}

export function highHalf(value: number | bigint): number {
  if (typeof value === "bigint") return lowHalf(value >> 32n);
  return doubleToInt(Math.floor(Math.trunc(value) / TWO_32));
}

export function isExact(high: number): boolean {
  return high < EXACT_HIGH && high >= -EXACT_HIGH;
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

export function longToBigInt(low: number, high: number): bigint {
  return (BigInt(high) << 32n) + BigInt(low >>> 0);
}

/** The exact value, and only a bigint if it has to be, since those are slow. */
export function joinHalves(low: number, high: number): number | bigint {
  return isExact(high) ? longToDouble(low, high) : longToBigInt(low, high);
}

export function doubleToInt(value: number): number {
  if (value >= 0x7fffffff) return 0x7fffffff;
  return value <= -0x80000000 ? -0x80000000 : value | 0;
}
