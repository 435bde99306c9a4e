/** Builds the nodes of Java's operators, with the conversions that Java implies and the value of each constant. */
import type { Expression } from "../model/tree.ts";
import {
  isFloating,
  isIntegral,
  isReference,
  isString,
  isSubtype,
  promote,
  type Type,
  typeName,
} from "../model/types.ts";
import type { Syntax } from "../syntax/parse.ts";
import { Refusal } from "../syntax/source.ts";
import { constantText, convertConstant, foldBinary, foldUnary } from "./constants.ts";

const COMPARISON = /^([<>]=?|[=!]=)$/;
const isNumeric = (type: Type): boolean => isIntegral(type) || isFloating(type);

/** The value as one of another type, as in an assignment. */
export function convert(operand: Expression, type: Type, at = operand.at): Expression {
  if (isReference(type) ? isSubtype(operand.type, type) : operand.type === type) return operand;
  if (!isNumeric(type) || !isNumeric(operand.type)) {
    throw new Refusal(at, `${typeName(operand.type)} cannot be used as ${typeName(type)}.`);
  }
  const constant = operand.constant === undefined ? undefined : convertConstant(operand.constant, operand.type, type);
  return { kind: "convert", at, type, operand, constant };
}

export function cast(operand: Expression, type: Type, at: Syntax): Expression {
  if (!isReference(type)) return convert(operand, type, at);
  return { kind: "cast", at, type, operand, constant: isString(type) ? operand.constant : undefined };
}

export function unary(operator: string, value: Expression, at: Syntax): Expression {
  const operand = convert(value, operator === "!" ? "boolean" : promote(value.type));
  if (operator === "+") return operand;
  const constant = operand.constant === undefined ? undefined : foldUnary(operator, operand.constant, operand.type);
  return { kind: "unary", at, type: operand.type, operator, operand, constant };
}

export function binary(operator: string, a: Expression, b: Expression, at: Syntax): Expression {
  if (operator === "+" && (isString(a.type) || isString(b.type))) return concat(a, b, at);
  const isShift = /^(<<|>>>?)$/.test(operator);
  const isComparison = COMPARISON.test(operator);
  const asItIs = isReference(a.type) && isReference(b.type) && operator.endsWith("=");
  const common = a.type === "boolean" ? "boolean" : isShift ? promote(a.type) : promote(a.type, b.type);
  const left = asItIs ? a : convert(a, common);
  // Only the lowest bits of a shift's distance count, so an `int` holds enough of it.
  const right = asItIs ? b : convert(b, isShift ? "int" : common);
  const constant =
    left.constant === undefined || right.constant === undefined
      ? undefined
      : foldBinary(operator, left.constant, right.constant, left.type);
  return { kind: "binary", at, type: isComparison ? "boolean" : common, operator, left, right, constant };
}

function concat(a: Expression, b: Expression, at: Syntax): Expression {
  const constant =
    a.constant === undefined || b.constant === undefined
      ? undefined
      : constantText(a.constant, a.type) + constantText(b.constant, b.type);
  const parts = [a, b].flatMap((each) => (each.kind === "concat" ? each.parts : each));
  return { kind: "concat", at, type: isString(a.type) ? a.type : b.type, parts, constant };
}

export function conditional(test: Expression, a: Expression, b: Expression, object: Type, at: Syntax): Expression {
  const type = commonType(a, b) ?? commonType(b, a) ?? (isNumeric(a.type) ? promote(a.type, b.type) : object);
  const [whenTrue, whenFalse] = [convert(a, type), convert(b, type)];
  const isConstant = [test, whenTrue, whenFalse].every(({ constant }) => constant !== undefined);
  const constant = isConstant ? (test.constant ? whenTrue : whenFalse).constant : undefined;
  return { kind: "conditional", at, type, test: convert(test, "boolean"), whenTrue, whenFalse, constant };
}

/** The type of `a`, if the other branch of a conditional gives way to it. */
function commonType(a: Expression, b: Expression): Type | undefined {
  if (isSubtype(b.type, a.type) || (a.type === "short" && b.type === "byte")) return a.type;
  const isNarrow = a.type === "byte" || a.type === "short" || a.type === "char";
  if (!isNarrow || b.type !== "int" || b.constant === undefined) return undefined;
  return convertConstant(b.constant, "int", a.type) === b.constant ? a.type : undefined;
}

/** `operator` is `=`, or one such as `+=`. */
export function assign(
  operator: string,
  target: Expression,
  operand: Expression,
  at: Syntax,
  form: "compound" | "prefix" | "postfix" = "compound",
): Expression {
  if (!/^(variable|field|element)$/.test(target.kind)) throw new Refusal(at, "this cannot be assigned to.");
  const { type } = target;
  if (operator === "=") return { kind: "assign", at, type, target, value: convert(operand, type), form: "plain" };
  return {
    kind: "assign",
    at,
    type,
    target,
    value: convert(binary(operator.slice(0, -1), target, operand, at), type),
    form,
  };
}
