/** Prints what makes text: string constants, concatenation, and Java's way of writing each type of value. */
import type { Expression } from "../model/tree.ts";
import {
  extendsNamed,
  isArray,
  isClass,
  isGame,
  isReference,
  isString,
  supertypes,
  type Type,
} from "../model/types.ts";
import { bare } from "../model/walk.ts";
import type { Context } from "./context.ts";

/** The formatter cannot break a line inside a template. */
const LONGEST_TEMPLATE = 80;

/** Text that is written out, or the code of a value. */
interface Piece {
  readonly text?: string;
  readonly code?: string;
}

export function quote(text: string): string {
  const invisible = /[\p{C}\p{Zl}\p{Zp}\u00a0]/gu;
  const hex = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(invisible, (each) => each.split("").map(hex).join(""));
}

/** The text of a string or a character that is written out. */
function literalText(node: Expression): string | null {
  if (node.kind !== "literal") return null;
  return node.type === "char"
    ? String.fromCharCode(node.constant as number)
    : isString(node.type)
      ? `${node.constant}`
      : null;
}

/** Something that JavaScript turns into the text which Java would. */
export function printShowable(node: Expression, cx: Context): string {
  const text = literalText(node);
  if (text !== null) return quote(text);
  if (node.type === "char") return `String.fromCharCode(${cx.value(node)})`;
  if (node.type === "float") return `${cx.api("Float")}.toString(${cx.value(node)})`;
  if (node.type === "double") return `${cx.api("Double")}.toString(${cx.value(node)})`;
  const { type } = isReference(node.type) ? bare(node) : node;
  if (isArray(type)) return cx.helper("arrayText", cx.value(node));
  return hasOwnText(type) ? cx.value(node) : `${cx.api("Strings")}.valueOf(${cx.value(node)})`;
}

function hasOwnText(type: Type): boolean {
  if (!isClass(type)) return typeof type === "string";
  if (isString(type) || extendsNamed(type, "java.lang.Throwable") || type.fullName === "java.lang.StringBuffer")
    return true;
  return supertypes(type).some(
    (each) => isGame(each) && each.methods.some((it) => it.name === "toString" && !it.parameters.length),
  );
}

/** A template, or several joined by `+` where one would be too long for a line. */
export function printConcatenation(parts: readonly Expression[], cx: Context): string {
  const lines: Piece[][] = [];
  let length = Infinity;
  for (const part of parts) {
    const text = literalText(part);
    const piece: Piece = text === null ? { code: printShowable(part, cx) } : { text };
    const size = (piece.code ?? text ?? "").length;
    if (length + size > LONGEST_TEMPLATE) {
      lines.push([]);
      length = 0;
    }
    lines[lines.length - 1].push(piece);
    length += size;
  }
  return `(${lines.map(printTemplate).join(" + ")})`;
}

function printTemplate(pieces: readonly Piece[]): string {
  if (pieces.every(({ code }) => !code)) return quote(pieces.map(({ text }) => text).join(""));
  const escaped = (text: string): string =>
    quote(text)
      .slice(1, -1)
      .replace(/\\.|`/g, (it) => (it === '\\"' ? '"' : it === "`" ? "\\`" : it));
  const body = pieces.map(({ code, text = "" }, i) => {
    if (code) return `\${${code}}`;
    // The next piece of text may supply the brace.
    return escaped(text).replace(pieces[i + 1]?.text === undefined ? /\$(?=\{)/g : /\$(?=\{|$)/g, "\\$");
  });
  return `\`${body.join("")}\``;
}
