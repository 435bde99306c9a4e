/**
 * Some of the API's methods have other types in TypeScript than in Java. A game's override of one keeps Java's types
 * under another name, and a twin beside it has the API's name and converts.
 */
import type { Library } from "../model/library.ts";
import type { Family } from "./calls.ts";

/** `long` is a method that rounds one, whose override takes the name of the exact one. The others have a Date. */
export type Twin = "long" | "getDate" | "setDate";

export function twinOf({ overridden }: Family, library: Library): Twin | undefined {
  if (overridden.some((method) => library.exactName(method) !== method.name)) return "long";
  return overridden.find(({ owner, name }) => owner.name === "DateField" && /^[gs]etDate$/.test(name))?.name as Twin;
}
