/** Prints assignments. One such as `x += 2` keeps its short form unless the result must be wrapped or rounded. */
import type { Expression, NodeOf } from "../model/tree.ts";
import { isIntegral, isObject, isReference, isString } from "../model/types.ts";
import { hasEffects } from "../model/walk.ts";
import type { Context } from "./context.ts";
import { printElement, printFor, printLong, printObject, printReference } from "./passing.ts";
import { printConcatenation } from "./text.ts";
import { printSlotType, printType } from "./types.ts";
import { readsBig } from "./whole-numbers.ts";

/** Stands for the target's old value until its text is known. Printed strings have it only as an escape. */
const OLD = "\0";

/** `isUsed` tells whether anything takes the assignment's own value. */
export function printAssignment(node: NodeOf<"assign">, cx: Context, isUsed: boolean): string {
  const { target, value, form, type } = node;
  const slot = cx.known.flows.readBy(target);
  const printValue = (): string => {
    if (slot) return printFor(slot, value, cx);
    if (!isUsed && target.kind === "element") return printElement(type, value, cx);
    return type === "long" ? printLong(value, readsBig(target, cx), cx) : printReference(value, isObject(type), cx);
  };
  if (form === "plain") {
    if (target.kind === "element" && cx.known.reflection.tellsArrays && isReference(type) && !isString(type)) {
      return cx.helper("storeElement", printObject(target.array, cx), cx.value(target.index), printValue());
    }
    return `(${cx.value(target)} = ${printValue()})`;
  }
  if (value.kind === "concat" && isString(type) && !cx.known.narrowing.mayBeNull(target)) {
    const [, ...rest] = value.parts;
    const isPlain = rest.length === 1 && isString(rest[0].type) && !cx.known.narrowing.mayBeNull(rest[0]);
    return `(${cx.value(target)} += ${isPlain ? cx.value(rest[0]) : printConcatenation(rest, cx)})`;
  }

  cx.substitutes.set(target, OLD);
  const result = printValue();
  cx.substitutes.delete(target);
  const [, operator, operand] = result.startsWith(`(${OLD} `)
    ? (/^\(. ([-+*/%&|^]|<<|>>>?) (.*)\)$/s.exec(result) ?? [])
    : [];
  if (operator && form === "compound") return `(${cx.value(target)} ${operator}= ${operand})`;
  if (operator)
    return form === "prefix"
      ? `(${operator}${operator}${cx.value(target)})`
      : `(${cx.value(target)}${operator}${operator})`;

  const [first, again] = printTwice(target, cx);
  const assignment = (old: string): string => `(${first} = ${result.replace(OLD, () => old)})`;
  if (form !== "postfix" || !isUsed) return assignment(again);
  const old = cx.temporary("old", slot ? printSlotType(slot, node.at, cx) : printType(type, node.at, cx));
  return `(${assignment(`(${old} = ${again})`)}, ${old})`;
}

/** An index such as `i++` cannot wrap round: the largest `int` is outside every array. */
export function printSteppedIndex(node: Expression, cx: Context): string | null {
  if (node.kind !== "assign" || node.type !== "int" || node.value.kind !== "binary" || !isIntegral(node.target.type))
    return null;
  const step = node.value.operator.repeat(2);
  if (node.form === "postfix") return cx.value(node.target) + step;
  return node.form === "prefix" && step === "++" ? step + cx.value(node.target) : null;
}

/** A target for its first use and for its second, such that its parts are evaluated once. */
function printTwice(target: Expression, cx: Context): [string, string] {
  const parts =
    target.kind === "element"
      ? [target.array, target.index]
      : target.kind === "field" && target.target
        ? [target.target]
        : [];
  if (!parts.some(hasEffects)) {
    const text = cx.value(target);
    return [text, text];
  }
  const saved = parts.filter((_, i) => parts.slice(i).some(hasEffects));
  const names = saved.map((part) =>
    cx.temporary(isReference(part.type) ? "target" : "index", printType(part.type, part.at, cx)),
  );
  const texts = saved.map((part, i) => `(${names[i]} = ${printObject(part, cx)})`);
  const [first, second] = [texts, names].map((standIns) => {
    for (const [i, part] of saved.entries()) cx.substitutes.set(part, standIns[i]);
    return cx.value(target);
  });
  for (const part of saved) cx.substitutes.delete(part);
  return [first, second];
}
