/** Converts values between Java's forms and those of the TypeScript API. */

import { Long } from "../../java/lang/long.ts";
import { toLong } from "../machine/numbers.ts";
import { intern, JavaString } from "./java/string.ts";
import { classNamed } from "./registry.ts";

export type Converter = (value: never) => unknown;

const HOLDS_OBJECTS = /^\[[<L]/;

export const unchanged = (value: unknown): unknown => value;

function orNull<From>(convert: (value: From) => unknown): (value: From | null | undefined) => unknown {
  return (value) => (value == null ? null : convert(value));
}

/** For any type but `long`, whose halves are joined by `longToDouble`. */
export function converterFromJava(type: string): (value: unknown) => unknown {
  let convert: Converter = unchanged;
  if (type === "Z") convert = Boolean;
  else if (type === "<String>") convert = (value: JavaString | null) => value?.text ?? null;
  else if (HOLDS_OBJECTS.test(type))
    convert = orNull((items: unknown[]) => items.map(converterFromJava(type.slice(1))));
  return convert as typeof unchanged;
}

/**
 * On a phone, the API hands back the very strings that it was given, and its own are literals. Games compare both with
 * `==`, so they are interned. Text that was read from a stream is new.
 */
export function converterToJava(type: string, interns: boolean): (value: unknown) => unknown {
  const string = interns ? intern : (text: string): JavaString => new JavaString(text);
  let convert: Converter = orNull(unchanged);
  if (type === "J") convert = toLong;
  else if (type === "F" || type === "D") convert = Number;
  else if (type.length === 1) convert = (value: number) => value | 0;
  else if (type === "<String>") convert = orNull(string);
  else if (type === "<Object>") convert = orNull((value) => (typeof value === "number" ? new Long(value) : value));
  else if (HOLDS_OBJECTS.test(type)) {
    const item = converterToJava(type.slice(1), interns);
    convert = orNull((items: unknown[]) => Object.assign(items.map(item), { $class: classNamed(type) }));
  }
  return convert as typeof unchanged;
}
