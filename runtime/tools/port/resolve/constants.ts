/** Evaluates Java's constant expressions. */
import { formatDouble, formatFloat } from "../../../java/lang/format-floating.ts";
import type { Constant } from "../model/tree.ts";
import { isFloating, type Type } from "../model/types.ts";

const BITS: Readonly<Record<string, number>> = { byte: 8, short: 16, char: 16, int: 32, long: 64 };

/** Converts a number as a cast does. */
export function convertConstant(value: Constant, from: Type, to: Type): Constant {
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (to === "double") return Number(value);
  if (to === "float") return Math.fround(Number(value));
  const whole = isFloating(from) ? saturate(Number(value), to === "long" ? 64n : 32n) : BigInt(value);
  const wrapped = (to === "char" ? BigInt.asUintN : BigInt.asIntN)(BITS[to as string], whole);
  return to === "long" ? wrapped : Number(wrapped);
}

function saturate(value: number, bits: bigint): bigint {
  const limit = 1n << (bits - 1n);
  if (Number.isNaN(value)) return 0n;
  return value >= limit ? limit - 1n : value <= -limit ? -limit : BigInt(Math.trunc(value));
}

export function foldUnary(operator: string, value: Constant, type: Type): Constant {
  if (operator === "!") return !value;
  if (operator === "+") return value;
  if (isFloating(type)) return -Number(value);
  return convertConstant(operator === "-" ? -BigInt(value) : ~BigInt(value), "long", type);
}

/** `type` is that of the left operand. Undefined for a division by zero, which throws when it runs. */
export function foldBinary(operator: string, a: Constant, b: Constant, type: Type): Constant | undefined {
  if (operator === "==") return a === b;
  if (operator === "!=") return a !== b;
  if (operator === "<") return a < b;
  if (operator === ">") return a > b;
  if (operator === "<=") return a <= b;
  if (operator === ">=") return a >= b;
  if (type === "boolean") return operator === "^" ? a !== b : operator[0] === "&" ? a && b : a || b;
  if (isFloating(type)) {
    const [x, y] = [Number(a), Number(b)];
    const result = { "+": x + y, "-": x - y, "*": x * y, "/": x / y, "%": x % y }[operator];
    return convertConstant(result as number, "double", type);
  }
  const result = foldWhole(operator, BigInt(a), BigInt(b), BITS[type as string]);
  return result === undefined ? undefined : convertConstant(result, "long", type);
}

function foldWhole(operator: string, x: bigint, y: bigint, bits: number): bigint | undefined {
  if (operator === "/") return y ? x / y : undefined;
  if (operator === "%") return y ? x % y : undefined;
  const by = y & BigInt(bits - 1);
  const results = { "+": x + y, "-": x - y, "*": x * y, "&": x & y, "|": x | y, "^": x ^ y };
  return { ...results, "<<": x << by, ">>": x >> by, ">>>": BigInt.asUintN(bits, x) >> by }[operator];
}

/** A constant as part of a string. */
export function constantText(value: Constant, type: Type): string {
  if (type === "char") return String.fromCharCode(Number(value));
  if (type === "float") return formatFloat(Number(value));
  return type === "double" ? formatDouble(Number(value)) : String(value);
}
