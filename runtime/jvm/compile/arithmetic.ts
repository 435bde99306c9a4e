/** Translates arithmetic, conversions and comparisons, with Java's exact results. */
import { KINDS, type Kind } from "../classfile/descriptor.ts";
import * as Op from "../classfile/opcodes.ts";
import { divisionByZero, doubleToInt, doubleToLong, longToDouble, longToFloat } from "../machine/numbers.ts";
import { compareLong, longBinary, longFromCall, longShift } from "./long-arithmetic.ts";
import { derived, halves, literal, type Value } from "./operands.ts";
import type { Writer } from "./writer.ts";

const ARITHMETIC = ["+", "-", "*", "/", "%"];
const BITWISE = ["<<", ">>", ">>>", "&", "|", "^"];
const SHIFTS = 3;
const CONVERSIONS = "IJ IF ID JI JF JD FI FJ FD DI DJ DF".split(" ");
const NARROWINGS = ["<<24>>24", "&65535", "<<16>>16"];

/** Any instruction from `iadd` to `dcmpg`, but for `iinc`. */
export function translateArithmetic(w: Writer, op: number): void {
  w.push(evaluate(w, op));
}

function evaluate(w: Writer, op: number): Value {
  if (op < Op.INEG) return binary(w, KINDS[op & 3], ARITHMETIC[(op - Op.IADD) >> 2]);
  if (op < Op.ISHL) return negate(w, KINDS[op & 3]);
  if (op < Op.IINC) {
    const index = (op - Op.ISHL) >> 1;
    return index < SHIFTS && op & 1 ? longShift(w, BITWISE[index]) : binary(w, KINDS[op & 1], BITWISE[index]);
  }
  if (op < Op.I2B) return convert(w, CONVERSIONS[op - Op.I2L][0] as Kind, CONVERSIONS[op - Op.I2L][1] as Kind);
  if (op < Op.LCMP) {
    const value = w.pop("I");
    return derived("I", `(${value.code}${NARROWINGS[op - Op.I2B]})`, [value]);
  }
  if (op === Op.LCMP) return compareLong(w);
  return compareFloating(w, op < Op.DCMPL ? "F" : "D", (op - Op.FCMPL) & 1 ? 1 : -1);
}

function binary(w: Writer, kind: Kind, operator: string): Value {
  if (kind === "J") return longBinary(w, operator);
  const divides = kind === "I" && "/%".includes(operator);
  const b = divides ? w.popSimple(kind) : w.pop(kind);
  const a = w.pop(kind);
  if (divides && !b.constant) w.raiseIf(`${b.code}===0`, w.call(divisionByZero));
  const plain = a.code + operator + b.code;
  let code = `(${plain})`;
  if (kind === "F") code = w.call(Math.fround, plain);
  else if (kind === "I" && operator === "*") code = w.call(Math.imul, a.code, b.code);
  else if (kind === "I" && (operator === ">>>" || ARITHMETIC.includes(operator))) code = `(${plain}|0)`;
  return derived(kind, code, [a, b]);
}

function negate(w: Writer, kind: Kind): Value {
  const value = w.pop(kind);
  if (kind === "F" || kind === "D") return derived(kind, `(-${value.code})`, [value]);
  w.push(literal(kind, 0));
  w.push(value);
  return binary(w, kind, "-");
}

function convert(w: Writer, from: Kind, to: Kind): Value {
  if (from === "I" && to === "J") {
    const value = w.popSimple(from);
    if (value.constant !== undefined) return literal(to, value.constant);
    return { ...derived(to, value.code, [value], `(${value.code}>>31)`), simple: true };
  }
  const value = w.pop(from);
  const result = (code: string): Value => derived(to, code, [value]);
  if (to === "J") return longFromCall(w, w.call(doubleToLong, value.code));
  if (from === "J" && to !== "I") return result(w.call(to === "F" ? longToFloat : longToDouble, halves(value)));
  if (to === "F") return result(w.call(Math.fround, value.code));
  if (to === "I" && from !== "J") return result(w.call(doubleToInt, value.code));
  return { ...result(value.code), simple: value.simple };
}

function compareFloating(w: Writer, kind: Kind, ifUnordered: number): Value {
  const b = w.popSimple(kind);
  const a = w.popSimple(kind);
  const [x, y] = [a.code, b.code];
  const test = (operator: string): string => {
    // JavaScript's comparisons are false for NaN. Where Java's is true, the opposite one is denied.
    if (operator[0] === "<" && ifUnordered < 0) return `!(${x}${operator === "<" ? ">=" : ">"}${y})`;
    if (operator[0] === ">" && ifUnordered > 0) return `!(${x}${operator === ">" ? "<=" : "<"}${y})`;
    return x + operator + y;
  };
  return { ...derived("I", `(${x}<${y}?-1:${x}>${y}?1:${x}===${y}?0:${ifUnordered})`, [a, b]), test };
}
