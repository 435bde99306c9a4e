/** How each of Java's types becomes text, for the many overloads of `valueOf`, `append`, `insert` and `print`. */
import { formatDouble, formatFloat } from "../../../java/lang/format-floating.ts";
import { joinHalves } from "../../../java/lang/halves.ts";
import { charsToText } from "../../../java/lang/text.ts";
import { BYTECODE } from "./client.ts";
import type { JavaString } from "./string.ts";

/** Takes a value, or the two halves of a long. */
type Formatter = (value: never, high: number) => string;

const FORMATTERS: Readonly<Record<string, Formatter>> = {
  Z: (value: number) => (value ? "true" : "false"),
  C: (value: number) => String.fromCharCode(value),
  I: (value: number) => `${value}`,
  J: (low: number, high) => `${joinHalves(low, high)}`,
  F: formatFloat,
  D: formatDouble,
  "[C": (chars: Uint16Array | null) => charsToText(chars),
  "<String>": (string: JavaString | null) => (string ? string.text : "null"),
  "<Object>": BYTECODE.textOf,
};

/** A method for each of the types, or for all of them. The type takes the place of the `*` in `key`. */
export function overloads(key: string, method: (format: Formatter, type: string) => unknown, types?: string): object {
  const chosen = types?.split(" ") ?? Object.keys(FORMATTERS);
  return Object.fromEntries(chosen.map((type) => [key.replace("*", type), method(FORMATTERS[type], type)]));
}
