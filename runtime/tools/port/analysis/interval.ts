/** Arithmetic on the ranges that whole numbers may have. */
import type { Type } from "../model/types.ts";

export interface Range {
  readonly low: number;
  readonly high: number;
  /** Whether JavaScript may hold it as -0, which shows only when it becomes a `float` or a `double`. */
  readonly minusZero?: boolean;
}

export const between = (low: number, high: number): Range => ({ low, high });
export const EMPTY = between(Infinity, -Infinity);
export const INT = between(-(2 ** 31), 2 ** 31 - 1);
/** What a JavaScript number holds exactly. */
export const SAFE = between(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
const LONG = between(-(2 ** 63), 2 ** 63);
/** The ends of a long are too large to be exact here, so only a range that keeps well clear of them is sure to fit. */
const WITHIN_LONG = between(LONG.low * 0.999, LONG.high * 0.999);
const LIMITS: Readonly<Record<string, Range>> = {
  byte: between(-128, 127),
  short: between(-32768, 32767),
  char: between(0, 65535),
  int: INT,
};

export const limitsOf = (type: Type): Range => LIMITS[type as string] ?? LONG;
export const isEmpty = ({ low, high }: Range): boolean => low > high;
export const isWithin = (a: Range, b: Range): boolean => a.low >= b.low && a.high <= b.high;
export const contains = ({ low, high }: Range, value: number): boolean => low <= value && value <= high;
export const fits = (range: Range, type: Type): boolean => isWithin(range, LIMITS[type as string] ?? WITHIN_LONG);

/** What is left of a range when it has wrapped round to fit a type. */
export function wrap(range: Range, type: Type): Range {
  return fits(range, type) ? range : limitsOf(type);
}

export function join(a: Range, b: Range): Range {
  return { low: Math.min(a.low, b.low), high: Math.max(a.high, b.high), minusZero: a.minusZero || b.minusZero };
}

export function unaryRange(operator: string, a: Range): Range {
  if (isEmpty(a)) return a;
  return operator === "-"
    ? { low: -a.high, high: -a.low, minusZero: contains(a, 0) }
    : between(-a.high - 1, -a.low - 1);
}

/** An end beyond what a number holds exactly may have been rounded inwards. */
function padded(range: Range): Range {
  const margin = (end: number): number => (Math.abs(end) > SAFE.high ? Math.abs(end) * 2 ** -48 : 0);
  return { ...range, low: range.low - margin(range.low), high: range.high + margin(range.high) };
}

/** The range of the true result, before it wraps. `type` is `int` or `long`. */
export function binaryRange(operator: string, left: Range, right: Range, type: Type): Range {
  if (isEmpty(left) || isEmpty(right)) return EMPTY;
  const [a, b] = [padded(left), padded(right)];
  const corners = (by: Range, apply: (x: number, y: number) => number): Range => {
    const values = [apply(a.low, by.low), apply(a.low, by.high), apply(a.high, by.low), apply(a.high, by.high)];
    return between(Math.min(...values), Math.max(...values));
  };
  const bits = type === "long" ? 64 : 32;
  const distance = isWithin(b, between(0, bits - 1)) ? b : between(0, bits - 1);
  switch (operator) {
    case "+":
      return { low: a.low + b.low, high: a.high + b.high, minusZero: a.minusZero && b.minusZero };
    case "-":
      return { low: a.low - b.high, high: a.high - b.low, minusZero: a.minusZero };
    case "*": {
      const minusZero = a.minusZero || b.minusZero || (contains(a, 0) && b.low < 0) || (contains(b, 0) && a.low < 0);
      return { ...corners(b, (x, y) => x * y), minusZero };
    }
    case "/": {
      const sides = [between(Math.max(b.low, 1), b.high), between(b.low, Math.min(b.high, -1))];
      const quotient = sides.filter((side) => !isEmpty(side)).map((side) => corners(side, (x, y) => Math.trunc(x / y)));
      return { ...quotient.reduce(join, quotient[0] ?? between(0, 0)), minusZero: type === "long" };
    }
    case "%": {
      const most = Math.max(-b.low - 1, b.high - 1, 0);
      const minusZero = a.low < 0 || a.minusZero;
      return { low: Math.max(Math.min(a.low, 0), -most), high: Math.min(Math.max(a.high, 0), most), minusZero };
    }
    case "<<":
      return { ...corners(distance, (x, y) => x * 2 ** y), minusZero: type === "long" && a.minusZero };
    case ">>>":
      return a.low < 0 ? between(0, 2 ** (bits - distance.low) - 1) : binaryRange(">>", a, b, type);
    case ">>":
      return { ...corners(distance, (x, y) => Math.floor(x / 2 ** y)), minusZero: type === "long" && a.minusZero };
    default: {
      const masks = operator === "&" ? [a, b].filter(({ low }) => low >= 0) : [];
      if (masks.length > 0) return between(0, Math.min(...masks.map(({ high }) => high)));
      let span = 1;
      while (span < Math.max(-a.low, -b.low, a.high + 1, b.high + 1)) span *= 2;
      return between(a.low < 0 || b.low < 0 ? -span : 0, span - 1);
    }
  }
}
