/** Prints the making of arrays, and the reading of their elements. */
import { between, isWithin } from "../analysis/interval.ts";
import { isPlainArray } from "../analysis/reflection.ts";
import type { NodeOf } from "../model/tree.ts";
import { type ArrayType, isArray, type Type } from "../model/types.ts";
import { printSteppedIndex } from "./assignments.ts";
import { printComments, withComments } from "./comments.ts";
import type { Context } from "./context.ts";
import { printElement, printObject } from "./passing.ts";
import { printToken, printType, typedArrayOf } from "./types.ts";
import { exact, printWhole } from "./whole-numbers.ts";

/** An index in this range is outside every array whether it wraps round or not. */
const HARMLESS = between(-(2 ** 32) + 2 ** 26, 2 ** 32 - 1);

export function printIndexing({ array, index }: NodeOf<"element">, cx: Context): string {
  cx.module.checksArrays = true;
  const holder = printObject(array, cx);
  const stepped = cx.substitutes.has(index) ? null : printSteppedIndex(index, cx);
  if (stepped || cx.substitutes.has(index)) return `${holder}[${stepped ?? cx.value(index)}]`;
  const whole = printWhole(index, cx);
  return `${holder}[${(isWithin(whole.range, HARMLESS) ? whole : exact(whole, "int", cx)).text}]`;
}

export function printNewArray(node: NodeOf<"newArray">, cx: Context): string {
  const lengths = node.lengths.map((each) => cx.value(each));
  const typed = typedArrayOf(node.type);
  if (typed) return `new ${typed}(${lengths[0]})`;
  const row = lengths.slice(1).reduce<Type>((type) => (type as ArrayType).element, node.type) as ArrayType;
  const leaf = typedArrayOf(row) ?? (row.element === "boolean" ? "false" : []);
  const element = printType((node.type as ArrayType).element, node.at, cx);
  const args = [lengths.length > 1 ? `[${lengths.join(", ")}]` : lengths[0], leaf].flat();
  return withClass(`${cx.api("newArray")}<${element}>(${args.join(", ")})`, node, cx);
}

export function printArray(node: NodeOf<"array">, cx: Context): string {
  const { element } = node.type as ArrayType;
  const { children, closing = [] } = node.at;
  const items = node.elements.map((each, i) => {
    const text = `${printElement(element, each, cx)},`;
    return children[i].comments ? withComments(text, children[i].comments) : text;
  });
  const list = `[${items.map((each, i) => (children[i].comments?.leading.length ? `\n${each}` : each)).join(" ")}${closing.length > 0 ? `\n${printComments(closing)}` : ""}]`;
  const typed = typedArrayOf(node.type);
  return typed ? `new ${typed}(${list})` : withClass(list, node, cx);
}

function withClass(array: string, { type, at }: NodeOf<"array" | "newArray">, cx: Context): string {
  const isTold = cx.known.reflection.tellsArrays && isArray(type) && isPlainArray(type);
  if (!isTold) return array;
  return `${cx.api("arrayOf")}<${printType(type, at, cx)}>(${[array, ...printToken(type, at, cx)].join(", ")})`;
}
