/** Finds the comparisons that hold where a number is read: in `if (n > 0) n--`, that `n` cannot wrap round. */
import type { Expression, Node, Program } from "../model/tree.ts";
import { type Field, isIntegral, type Variable } from "../model/types.ts";
import { nodesIn, nodesOf, symbolOf } from "../model/walk.ts";

/** The value is known to be `operator limit`, as in `< 10`. */
export interface Guard {
  readonly operator: string;
  readonly limit: Expression;
}

const OPPOSITE: Readonly<Record<string, string>> = { "<": ">=", "<=": ">", ">": "<=", ">=": "<" };
const MIRRORED: Readonly<Record<string, string>> = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" };

export function findGuards(program: Program): Map<Node, Guard[]> {
  const guards = new Map<Node, Guard[]>();
  const guard = (test: Expression, truth: boolean, ...guarded: (Node | null)[]): void => {
    const found = comparisons(test, truth);
    if (found.length === 0) return;
    const [tested, nodes] = [nodesIn(test), nodesIn(...guarded)];
    for (const [symbol, each] of found) {
      if (tested.some((node) => disturbs(node, symbol))) continue;
      for (const read of undisturbedReads(nodes, symbol)) guards.set(read, [...(guards.get(read) ?? []), each]);
    }
  };
  for (const node of program.routines.flatMap(nodesOf)) {
    if (node.kind === "if" || node.kind === "conditional") {
      guard(node.test, true, node.whenTrue);
      guard(node.test, false, node.whenFalse);
    } else if (node.kind === "loop" && node.form !== "do" && node.test) {
      guard(node.test, true, node.body, ...node.update);
    }
  }
  return guards;
}

function comparisons(test: Expression, truth: boolean): [Variable | Field, Guard][] {
  if (test.kind === "unary") return comparisons(test.operand, !truth);
  if (test.kind !== "binary") return [];
  const { left, right } = test;
  if (test.operator === (truth ? "&&" : "||")) return [...comparisons(left, truth), ...comparisons(right, truth)];
  const operator = truth ? test.operator : OPPOSITE[test.operator];
  if (!MIRRORED[operator] || !isIntegral(left.type)) return [];
  const side = (value: Expression, guard: Guard): [Variable | Field, Guard][] => {
    const symbol = ownSymbol(value.kind === "convert" && value.at === value.operand.at ? value.operand : value);
    return symbol && value.constant === undefined ? [[symbol, guard]] : [];
  };
  return [...side(left, { operator, limit: right }), ...side(right, { operator: MIRRORED[operator], limit: left })];
}

/** A variable, a static field, or a field of `this`. */
function ownSymbol(node: Node): Variable | Field | null {
  return node.kind === "field" && node.target && node.target.kind !== "this" ? null : symbolOf(node);
}

function disturbs(node: Node, symbol: Variable | Field): boolean {
  if (node.kind === "assign") return symbolOf(node.target) === symbol;
  return symbol.kind === "field" && (node.kind === "call" || node.kind === "new" || node.kind === "synchronized");
}

function undisturbedReads(nodes: readonly Node[], symbol: Variable | Field): Node[] {
  const reads: Node[] = [];
  const isQuiet = (inner: readonly Node[]): boolean => !inner.some((node) => disturbs(node, symbol));
  for (const node of nodes) {
    if (node.kind === "loop" && !isQuiet(nodesIn(node))) break;
    if (disturbs(node, symbol)) {
      // Its operands are read first.
      const operands = node.kind === "synchronized" ? [] : nodesIn(node).slice(1);
      if (isQuiet(operands)) reads.push(...operands.filter((each) => ownSymbol(each) === symbol));
      break;
    }
    if (ownSymbol(node) === symbol) reads.push(node);
  }
  return reads;
}
