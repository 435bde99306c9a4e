/**
 * Prints arithmetic on `int` and `long`. Sums and products need not wrap round at each step, only once at the end, and
 * not even then if their range fits. A `long` is a number wherever a number holds it exactly.
 */
import { resultRange } from "../analysis/api-ranges.ts";
import {
  between,
  binaryRange,
  contains,
  fits,
  INT,
  isWithin,
  type Range,
  SAFE,
  unaryRange,
  wrap,
} from "../analysis/interval.ts";
import type { Expression, NodeOf } from "../model/tree.ts";
import { isGame, isIntegral, type Type } from "../model/types.ts";
import type { Context } from "./context.ts";

export interface Whole {
  readonly text: string;
  /** Of the value that the text has in JavaScript. */
  readonly range: Range;
  readonly isBig: boolean;
  /** Whether it has yet to wrap round: its lowest 32 or 64 bits are right, and there may be more. */
  readonly isLoose: boolean;
}

const NUMERAL = /^(\(-)?(\d+|0[xo][\da-f]+)\)?$/i;

/** Whether `printWhole` has a way of its own with this node. It takes any other as an exact value. */
export function isArithmetic(node: Expression): boolean {
  if (!isIntegral(node.type)) return false;
  if (node.kind === "call") return node.method.owner.fullName === "java.lang.Math";
  return /^(literal|unary|binary|convert|conditional)$/.test(node.kind);
}

export function printWhole(node: Expression, cx: Context): Whole {
  const range = (): Range => cx.known.ranges.of(node);
  if (!isArithmetic(node)) return { text: cx.value(node), range: range(), isBig: readsBig(node, cx), isLoose: false };
  switch (node.kind) {
    case "literal": {
      if (node.type === "char") return exactly(printCharacter(node.constant as number, cx), range(), false);
      const written = Number(node.text.replaceAll("_", ""));
      const isBig = written > SAFE.high;
      const isLoose = BigInt(node.text.replaceAll("_", "")) !== BigInt(node.constant as number);
      return { text: node.text + (isBig ? "n" : ""), range: between(written, written), isBig, isLoose };
    }
    case "unary": {
      const loose = printWhole(node.operand, cx);
      const isBig = loose.isBig || (node.type === "long" && node.operator === "~" && !fits(loose.range, "int"));
      const result = unaryRange(node.operator, loose.range);
      const text = `(${node.operator}${isBig ? asBig(loose) : loose.text})`;
      if (node.operator === "-") return loosely(text, result, isBig, node.type);
      return { text, range: wrap(result, node.type), isBig, isLoose: isBig && loose.isLoose };
    }
    case "binary":
      return node.type === "long" ? printLongOperation(node, cx) : printIntOperation(node, cx);
    case "convert":
      return printConversion(node, cx);
    case "conditional": {
      const test = cx.value(node.test);
      const branches = [node.whenTrue, node.whenFalse].map((each) => exact(printWhole(each, cx), node.type, cx));
      const isBig = branches.some((each) => each.isBig);
      const [a, b] = branches.map((each) => (isBig ? asBig(each) : each.text));
      return exactly(`(${test} ? ${a} : ${b})`, range(), isBig);
    }
    default: {
      const { method, args } = node as NodeOf<"call">;
      const values = args.map((each) => exact(printWhole(each, cx), node.type, cx));
      const result = resultRange(method, () => values.map((each) => each.range));
      if (values.some(({ isBig }) => isBig))
        return exactly(cx.helper(`${method.name}Long`, ...values.map(asBig)), range(), true);
      return loosely(`Math.${method.name}(${values.map(({ text }) => text).join(", ")})`, result, false, node.type);
    }
  }
}

/** The value when it has wrapped round. */
export function exact(whole: Whole, type: Type, cx: Context): Whole {
  if (!whole.isLoose) return whole;
  return exactly(
    whole.isBig ? cx.helper("long", whole.text) : `(${whole.text} | 0)`,
    wrap(whole.range, type),
    whole.isBig,
  );
}

export function asBig({ text, isBig }: Whole): string {
  return isBig ? text : NUMERAL.test(text) ? text.replace(/\)?$/, "n$&") : `BigInt(${text})`;
}

export function asNumber({ text, isBig }: Whole): string {
  return isBig ? `Number(${text})` : text;
}

/** Whether a `long` that is read from somewhere is a bigint. */
export function readsBig(node: Expression, cx: Context): boolean {
  if (node.type !== "long") return false;
  if (node.kind === "assign") return readsBig(node.target, cx);
  if (node.kind === "sequence") return readsBig(node.second, cx);
  const { flows, ranges, library } = cx.known;
  const slot = flows.readBy(node);
  if (slot) return ranges.isBig(slot);
  if (node.kind === "call") return library.givesBigint(node.method) || ranges.isBigTime(node);
  return node.kind !== "field" || (!isGame(node.field.owner) && !isWithin(ranges.of(node), SAFE));
}

function printCharacter(code: number, cx: Context): string {
  return code < 32 && !"\t\n\r".includes(String.fromCharCode(code))
    ? `${code}`
    : cx.helper("char", JSON.stringify(String.fromCharCode(code)));
}

function exactly(text: string, range: Range, isBig: boolean): Whole {
  return { text, range, isBig, isLoose: false };
}

function loosely(text: string, range: Range, isBig: boolean, type: Type): Whole {
  return { text, range, isBig, isLoose: !fits(range, type) };
}

function printIntOperation({ operator, left, right }: NodeOf<"binary">, cx: Context): Whole {
  let [a, b] = [printWhole(left, cx), printWhole(right, cx)];
  if (operator === "+" || operator === "-" || operator === "*") {
    const fitsNumber = (): boolean => isWithin(binaryRange(operator, a.range, b.range, "int"), SAFE);
    if (!fitsNumber() && operator === "*") return exactly(`Math.imul(${a.text}, ${b.text})`, INT, false);
    if (!fitsNumber()) [a, b] = [exact(a, "int", cx), exact(b, "int", cx)];
    return loosely(`(${a.text} ${operator} ${b.text})`, binaryRange(operator, a.range, b.range, "int"), false, "int");
  }
  const range = binaryRange(operator, cx.known.ranges.of(left), cx.known.ranges.of(right), "int");
  if (operator === "/" || operator === "%") {
    [a, b] = [exact(a, "int", cx), exact(b, "int", cx)];
    const plain = operator === "/" ? `((${a.text} / ${b.text}) | 0)` : `(${a.text} % ${b.text})`;
    const checked = (): string => cx.helper(operator === "/" ? "div" : "rem", a.text, b.text);
    return exactly(contains(b.range, 0) ? checked() : plain, wrap(range, "int"), false);
  }
  // The operators on bits wrap their operands themselves.
  const text = `(${a.text} ${operator} ${b.text})`;
  return operator === ">>>" ? loosely(text, range, false, "int") : exactly(text, wrap(range, "int"), false);
}

function printLongOperation(node: NodeOf<"binary">, cx: Context): Whole {
  const { operator } = node;
  const isShift = /[<>]/.test(operator);
  const settle = (whole: Whole, type: Type): Whole => (/[/%>]/.test(operator) ? exact(whole, type, cx) : whole);
  const a = settle(printWhole(node.left, cx), "long");
  const b = isShift ? exact(printWhole(node.right, cx), "int", cx) : settle(printWhole(node.right, cx), "long");
  const range = binaryRange(operator, a.range, b.range, "long");
  const text = a.isBig || b.isBig || !isWithin(range, SAFE) ? null : printSafeOperation(operator, a, b, cx);
  if (text) return exactly(text, range, false);

  const [x, y] = [asBig(a), isShift && !isWithin(b.range, between(0, 63)) ? `BigInt(${b.text} & 63)` : asBig(b)];
  if (operator === ">>>")
    return { text: `(BigInt.asUintN(64, ${x}) >> ${y})`, range, isBig: true, isLoose: range.high >= 2 ** 63 * 1.5 };
  if ((operator === "/" && contains(b.range, -1)) || (/[/%]/.test(operator) && contains(b.range, 0))) {
    return exactly(cx.helper(operator === "/" ? "div" : "rem", x, y), wrap(range, "long"), true);
  }
  const isMasked = operator === "&" && [a, b].some((each) => !each.isLoose && each.range.low >= 0);
  const mayGrow = /^[-+*]|<</.test(operator) ? !fits(range, "long") : (a.isLoose || b.isLoose) && !isMasked;
  return { text: `(${x} ${operator} ${y})`, range, isBig: true, isLoose: mayGrow };
}

/** The operation on numbers, if they can do it exactly. */
function printSafeOperation(operator: string, a: Whole, b: Whole, cx: Context): string | null {
  const plain = `(${a.text} ${operator} ${b.text})`;
  const [isInt, isMask] = [
    (it: Whole): boolean => fits(it.range, "int"),
    (it: Whole): boolean => isWithin(it.range, between(0, INT.high)),
  ];
  const isDistance = isWithin(b.range, between(0, 63));
  switch (operator) {
    case "/":
      return contains(b.range, 0) ? null : `Math.trunc(${a.text} / ${b.text})`;
    case "%":
      return contains(b.range, 0) ? cx.helper("rem", a.text, b.text) : plain;
    case "<<":
      return isDistance ? `(${a.text} * (2 ** ${b.text}))` : null;
    case ">>":
    case ">>>":
      if (!isDistance || (operator === ">>>" && a.range.low < 0)) return null;
      return isInt(a) && b.range.high < 32 ? plain : `Math.floor(${a.text} / (2 ** ${b.text}))`;
    case "&":
      if (b.range.low === 0xffffffff && b.range.high === 0xffffffff) return `(${a.text} >>> 0)`;
      return (isInt(a) && isInt(b)) || isMask(a) || isMask(b) ? plain : null;
    case "|":
    case "^":
      return isInt(a) && isInt(b) ? plain : null;
    default:
      return plain;
  }
}

function printConversion(node: NodeOf<"convert">, cx: Context): Whole {
  const { operand, type } = node;
  const range = cx.known.ranges.of(node);
  const narrowed = (text: string): Whole =>
    exactly(type === "int" ? text : cx.helper(type as string, text), range, false);
  if (!isIntegral(operand.type)) {
    if (type !== "long") return narrowed(cx.helper("int", cx.value(operand)));
    return exactly(cx.helper("long", cx.value(operand)), range, true);
  }
  const from = printWhole(operand, cx);
  if (type === "long") return exact(from, "int", cx);
  if (!from.isLoose && fits(from.range, type)) return exactly(asNumber(from), from.range, false);
  if (from.isBig) return narrowed(cx.helper("int", from.text));
  return type === "int" ? loosely(from.text, from.range, false, "int") : narrowed(from.text);
}
