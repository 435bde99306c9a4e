/** Prints Java's types as TypeScript's, and classes as values. */
import { type Slot, typeOfSlot } from "../analysis/flows.ts";
import type { Exported } from "../model/library.ts";
import { type ClassType, innermost, isArray, isClass, isGame, isObject, isString, type Type } from "../model/types.ts";
import { type Place, Refusal } from "../syntax/source.ts";
import type { Context } from "./context.ts";

const TYPED_ARRAYS: Readonly<Record<string, string>> = {
  byte: "Int8Array",
  short: "Int16Array",
  char: "Uint16Array",
  int: "Int32Array",
  long: "BigInt64Array",
  float: "Float32Array",
  double: "Float64Array",
};

/** The class of typed array that a type becomes, if it is an array of numbers. */
export function typedArrayOf(type: Type): string | undefined {
  return isArray(type) && typeof type.element === "string" ? TYPED_ARRAYS[type.element] : undefined;
}

export function exportOf(type: ClassType, at: Place, cx: Context): Exported {
  const exported = cx.known.library.exportOf(type);
  if (exported) return exported;
  throw new Refusal(at, `${type.fullName} cannot be used from TypeScript: "candybar" does not export it.`);
}

export function printType(type: Type, at: Place, cx: Context): string {
  if (typeof type === "string")
    return /^(boolean|void|null)$/.test(type) ? type : type === "long" ? "bigint" : "number";
  if (isArray(type)) return typedArrayOf(type) ?? `${printType(type.element, at, cx)}[]`;
  if (isString(type)) return "string";
  if (isObject(type)) return "unknown";
  if (!isGame(type)) return cx.module.api(exportOf(type, at, cx).name, false);
  return type.name ? cx.module.game(type, false) : printType(type.interfaces[0] ?? (type.superclass as Type), at, cx);
}

export function printSlotType(slot: Slot, at: Place, cx: Context): string {
  const type = typeOfSlot(slot);
  if (type === "long") return cx.known.ranges.isBig(slot) ? "bigint" : "number";
  return printType(type, at, cx) + (cx.known.nulls.has(slot) ? " | null" : "");
}

/** A class by its name, as for `new` or a static member. */
export function printClass(type: ClassType, at: Place, cx: Context): string {
  return isGame(type) ? cx.module.game(type) : cx.api(exportOf(type, at, cx).name);
}

/** Whether `instanceof` can test for it. */
export function isJavaScriptClass(type: Type, cx: Context): boolean {
  if (!isClass(type)) return !!typedArrayOf(type);
  return isGame(type) ? !type.isInterface : !!cx.known.library.exportOf(type)?.isClass;
}

/** What `candybar`'s `Class.of` takes for a type: the class of its elements, and the dimensions that it has beyond that. */
export function printToken(type: Type, at: Place, cx: Context): string[] {
  let [leaf, dimensions] = [type, 0];
  while (isArray(leaf) && !typedArrayOf(leaf)) [leaf, dimensions] = [leaf.element, dimensions + 1];
  const element = innermost(leaf);
  const token = (): string => {
    if (!isClass(element)) return typedArrayOf(leaf) ?? `"boolean"`;
    if (isString(element) || isObject(element)) return element.name;
    return isGame(element) || isJavaScriptClass(element, cx) ? printClass(element, at, cx) : `"${element.fullName}"`;
  };
  return dimensions > 0 ? [token(), `${dimensions}`] : [token()];
}

/** The value that Java gives a field which has no other. */
export function printZero(slot: Slot, cx: Context): string {
  const type = typeOfSlot(slot);
  if (typeof type === "object") return isObject(type) || cx.known.nulls.has(slot) ? "null" : "null!";
  return type === "boolean" ? "false" : type === "long" && cx.known.ranges.isBig(slot) ? "0n" : "0";
}
