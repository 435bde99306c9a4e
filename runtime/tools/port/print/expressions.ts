/** Prints any expression, as its exact value. */
import type { Expression } from "../model/tree.ts";
import { isFloating } from "../model/types.ts";
import { printArray, printIndexing, printNewArray } from "./arrays.ts";
import { printAssignment } from "./assignments.ts";
import { printCall, printNew } from "./calls.ts";
import type { Context } from "./context.ts";
import { printField } from "./fields.ts";
import { printFloating } from "./floating.ts";
import { printObject } from "./passing.ts";
import { printCast, printInstanceof, printTest } from "./tests.ts";
import { printConcatenation, quote } from "./text.ts";
import { printToken } from "./types.ts";
import { exact, isArithmetic, printWhole } from "./whole-numbers.ts";

export function printExpression(node: Expression, cx: Context): string {
  const given = cx.substitutes.get(node) ?? (isFloating(node.type) ? printFloating(node, cx) : null);
  if (given !== null) return given;
  if (isArithmetic(node)) return exact(printWhole(node, cx), node.type, cx).text;
  switch (node.kind) {
    case "literal":
      return typeof node.constant === "string" ? quote(node.constant) : node.text;
    case "null":
      return "null";
    case "this":
      return cx.instance(node.of);
    case "variable":
      return cx.known.names.local(node.variable.name);
    case "field":
      return printField(node, cx);
    case "element":
      return printIndexing(node, cx);
    case "length":
      return `${printObject(node.array, cx)}.length`;
    case "call":
      return printCall(node, cx);
    case "new":
      return printNew(node, cx);
    case "newArray":
      return printNewArray(node, cx);
    case "array":
      return printArray(node, cx);
    case "unary":
      return `(!${cx.value(node.operand)})`;
    case "binary":
      return printTest(node, cx);
    case "concat":
      return printConcatenation(node.parts, cx);
    case "assign":
      return printAssignment(node, cx, true);
    case "conditional":
      return `(${cx.value(node.test)} ? ${cx.value(node.whenTrue)} : ${cx.value(node.whenFalse)})`;
    case "cast":
      return printCast(node, cx);
    case "instanceof":
      return printInstanceof(node, cx);
    case "class":
      return `${cx.api("Class")}.of(${printToken(node.of, node.at, cx).join(", ")})`;
    case "sequence":
      return `(void ${cx.value(node.first)}, ${cx.value(node.second)})`;
    default:
      throw new Error(`A node of the kind ${node.kind} is not printed by itself.`);
  }
}

/** An expression whose value is not used. */
export function printEffect(node: Expression, cx: Context): string {
  return node.kind === "assign" ? printAssignment(node, cx, false) : cx.value(node);
}
