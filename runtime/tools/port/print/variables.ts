/** Prints the declarations of local variables. */
import type { Expression, Node, NodeOf } from "../model/tree.ts";
import { type Field, isGame, isObject, isReference, type Variable } from "../model/types.ts";
import { assignedIn, nodesIn, nodesOf, ofKind, symbolOf } from "../model/walk.ts";
import type { Context } from "./context.ts";
import { printFor } from "./passing.ts";
import { printSlotType } from "./types.ts";

const isConstant = ({ variable, value }: NodeOf<"declare">, cx: Context): boolean =>
  !!value && !cx.known.assigned.has(variable);

export function printDeclaration(node: NodeOf<"declare">, cx: Context): string {
  // Java lets a variable be assigned in its own initialiser.
  if (nodesIn(node.value).some((part) => symbolOf(part) === node.variable)) {
    return `let ${printDeclarator({ ...node, value: null }, cx)};\n${printFirstValue(node, cx)}`;
  }
  return `${isConstant(node, cx) ? "const" : "let"} ${printDeclarator(node, cx)};`;
}

export function printDeclarator(node: NodeOf<"declare">, cx: Context): string {
  const { variable, value, at } = node;
  const name = cx.known.names.local(variable.name);
  const type =
    value && isInferred(variable, value, isConstant(node, cx), cx) ? "" : `: ${printSlotType(variable, at, cx)}`;
  if (value) return `${name}${type} = ${printFor(variable, value, cx)}`;
  // Java knows that a branch under a constant is taken, and so that the variable is set. TypeScript does not.
  const isDecided = (part: Node): boolean =>
    part.kind === "if" && nodesIn(part.test).some((it) => it.kind === "field" && typeof it.constant === "boolean");
  const isSetUnseen = nodesOf(cx.routine).some((part) => isDecided(part) && assignedIn(nodesIn(part)).has(variable));
  return name + (isSetUnseen ? "!" : "") + type;
}

/** Whether TypeScript would give a variable or a field the right type by itself. */
export function isInferred(symbol: Variable | Field, value: Expression, isFixed: boolean, cx: Context): boolean {
  if (symbol.constant !== undefined) return true;
  const nodes = nodesIn(value);
  // A constant of one of the API's interfaces has its value for its type, and so has a `const` with a literal.
  const isNarrow = ofKind(nodes, "field").some(({ field }) => field.owner.isInterface && !isGame(field.owner));
  if (isNarrow || (isFixed && (cx.known.narrowing.valuesOf(value) || value.kind === "conditional"))) return false;
  if (!isReference(symbol.type)) return true;
  if (cx.known.nulls.has(symbol) || value.type !== symbol.type || isObject(symbol.type)) return false;
  // The class of a new typed array is narrower than the type that others have.
  if (value.kind === "newArray") return isFixed;
  if (value.kind === "cast") return isObject(value.operand.type);
  if (value.kind === "call")
    return isFixed && !value.target && symbol.kind === "variable" && !isGame(value.method.owner);
  return value.kind === "new" || value.kind === "concat" || value.kind === "literal";
}

/** For a variable that is declared further up. */
export function printFirstValue({ variable, value }: NodeOf<"declare">, cx: Context): string {
  return value ? `${cx.known.names.local(variable.name)} = ${printFor(variable, value, cx)};` : "";
}
