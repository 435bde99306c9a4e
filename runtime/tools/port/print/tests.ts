/** Prints comparisons, logic, casts and `instanceof`. */
import { isPlainArray } from "../analysis/reflection.ts";
import type { Expression, NodeOf } from "../model/tree.ts";
import { isClass, isGame, isIntegral, isObject, isReference, isString, isSubtype } from "../model/types.ts";
import { bare, nodesIn } from "../model/walk.ts";
import type { Context } from "./context.ts";
import { isJavaScriptClass, printClass, printToken, printType } from "./types.ts";
import { asBig, exact, printWhole } from "./whole-numbers.ts";

const STRICT: Readonly<Record<string, string>> = { "==": "===", "!=": "!==", "^": "!==" };

export function printTest({ operator, left, right, at }: NodeOf<"binary">, cx: Context): string {
  if (operator === "&" || operator === "|") {
    const [a, b] = [cx.value(left), cx.value(right)];
    // Java evaluates both sides of these.
    return mayBeSkipped(right, cx)
      ? `(${a} ${operator}${operator} ${b})`
      : cx.helper(operator === "&" ? "both" : "either", a, b);
  }
  let texts: string[];
  let type = printType(
    left.type === "null" ? right.type : isReference(left.type) && !isString(left.type) ? "null" : left.type,
    at,
    cx,
  );
  if (isIntegral(left.type)) {
    const wholes = [left, right].map((each) => exact(printWhole(each, cx), left.type, cx));
    const isBig = wholes.some((each) => each.isBig);
    texts = wholes.map((each) => (isBig ? asBig(each) : each.text));
    type = isBig ? "bigint" : "number";
  } else {
    texts = [cx.value(left), cx.value(right)];
  }
  if (!STRICT[operator]) return `(${texts[0]} ${operator} ${texts[1]})`;

  const [a, b] = [bare(left), bare(right)];
  if (isReference(left.type) && a.type !== "null" && b.type !== "null") {
    if ([a, b].some((each) => isString(each.type)) && [a, b].some(({ constant }) => constant === undefined)) {
      cx.note(at, "this compares the strings' text, where Java's == asked whether they were the same object.");
    } else if ([a, b].every((each) => isObject(each.type))) {
      cx.note(
        at,
        "if both are strings, this compares their text, where Java's == asked whether they were the same object.",
      );
    }
    const isRelated = isSubtype(a.type, b.type) || isSubtype(b.type, a.type);
    if (!isRelated || isRuledOut(left, [right], cx)) texts[0] = `(${texts[0]} as unknown)`;
  } else if (!isReference(left.type) && isRuledOut(left, [right], cx)) {
    texts[0] = `(${texts[0]} as ${type})`;
  }
  return `(${texts[0]} ${STRICT[operator]} ${texts[1]})`;
}

/** Whether TypeScript believes that a value cannot equal one of the others, and would refuse to compare them. */
export function isRuledOut(node: Expression, others: readonly Expression[], cx: Context): boolean {
  const { narrowing } = cx.known;
  const own = narrowing.valuesOf(node);
  return !!own && others.some((other) => narrowing.valuesOf(other)?.every((value) => !own.includes(value)));
}

/** Whether evaluating it does nothing, and cannot throw. */
function mayBeSkipped(node: Expression, cx: Context): boolean {
  return nodesIn(node).every((part) => {
    if (part.kind === "field")
      return part.target
        ? part.target.kind === "this"
        : !isGame(part.field.owner) || part.field.owner === cx.owner || part.constant !== undefined;
    if (part.kind === "binary") return !/[/%]/.test(part.operator) || !!part.right.constant;
    return /^(literal|null|this|variable|unary|convert|conditional|instanceof)$/.test(part.kind);
  });
}

export function printCast({ operand, type, at }: NodeOf<"cast">, cx: Context): string {
  const text = cx.value(operand);
  if (isSubtype(operand.type, type)) return text;
  // A player tells its listener a time as a number.
  if (cx.routine.name === "playerUpdate" && isClass(type) && type.fullName === "java.lang.Long") {
    return `(new ${cx.api("Long")}(${text} as number))`;
  }
  const isChecked = isPlainArray(type)
    ? cx.known.reflection.tellsArrays
    : isString(type) || isGame(type) || isJavaScriptClass(type, cx);
  if (!isChecked) return `(${text}${isObject(operand.type) ? "" : " as unknown"} as ${printType(type, at, cx)})`;
  if (!isPlainArray(type)) return cx.helper("cast", text, ...printToken(type, at, cx));
  return `${cx.api("cast")}<${printType(type, at, cx)}>(${text}, ${cx.api("Class")}.of(${printToken(type, at, cx).join(", ")}))`;
}

export function printInstanceof({ operand, tested, at }: NodeOf<"instanceof">, cx: Context): string {
  const text = cx.value(operand);
  if (isSubtype(operand.type, tested)) return `(${text} !== null)`;
  if (isString(tested)) return `(typeof ${text} === "string")`;
  const token = printToken(tested, at, cx);
  const isNull = cx.known.narrowing.valuesOf(operand);
  if (isJavaScriptClass(tested, cx)) return `(${isNull ? `(${text} as unknown)` : text} instanceof ${token[0]})`;
  if (!isClass(tested) || isGame(tested)) return `${cx.api("Class")}.of(${token.join(", ")}).isInstance(${text})`;
  // The API's own classes do not list their interfaces.
  const makers = cx.known.api.met.filter(
    (type) => type !== tested && isSubtype(type, tested) && isJavaScriptClass(type, cx),
  );
  if (!/^(Runnable|Choice|\w+Listener|Record(Filter|Comparator))$/.test(tested.name)) {
    cx.note(at, `an object that the API made is taken for a ${tested.name} only if its class is exported.`);
  }
  const classes = makers.map((type) => printClass(type, at, cx));
  return cx.helper("isInstance", text, token[0], ...classes);
}
