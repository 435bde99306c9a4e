/** Visits the nodes of resolved code. The members of a local or anonymous class are routines of their own. */
import type { Expression, Node, NodeOf, Statement } from "./tree.ts";
import type { Field, Method, Variable } from "./types.ts";

/** In the order in which they first run. */
export function childrenOf(node: Node): readonly (Node | null)[] {
  switch (node.kind) {
    case "field":
      return [node.target];
    case "element":
      return [node.array, node.index];
    case "length":
      return [node.array];
    case "call":
      return [node.target, ...node.args];
    case "new":
    case "chain":
      return [node.outer, ...node.args];
    case "newArray":
      return node.lengths;
    case "array":
      return node.elements;
    case "unary":
    case "convert":
    case "cast":
    case "instanceof":
      return [node.operand];
    case "binary":
      return [node.left, node.right];
    case "concat":
      return node.parts;
    case "assign":
      return node.form === "plain" ? [node.target, node.value] : [node.value];
    case "conditional":
    case "if":
      return [node.test, node.whenTrue, node.whenFalse];
    case "sequence":
      return [node.first, node.second];
    case "block":
      return node.body;
    case "declare":
    case "return":
    case "throw":
      return [node.value];
    case "expression":
      return [node.expression];
    case "loop":
      return node.form === "do" ? [node.body, node.test] : [...node.init, node.test, node.body, ...node.update];
    case "switch":
      return [node.subject, ...node.cases.flatMap(({ label, body }) => [label, ...body])];
    case "labeled":
      return [node.body];
    case "try":
      return [node.body, ...node.catches.map(({ body }) => body), node.cleanup];
    case "synchronized":
      return [node.lock, node.body];
    default:
      return [];
  }
}

/** The given nodes and all that they hold, each before its children. */
export function nodesIn(...roots: readonly (Node | null | undefined)[]): Node[] {
  const found: Node[] = [];
  const visit = (node: Node | null | undefined): void => {
    if (!node) return;
    found.push(node);
    childrenOf(node).forEach(visit);
  };
  roots.forEach(visit);
  return found;
}

const bodies = new WeakMap<Method, Node[]>();

/** Every node of a routine that has been resolved. */
export function nodesOf(routine: Method): readonly Node[] {
  const nodes = bodies.get(routine) ?? nodesIn(...(routine.body ?? []));
  bodies.set(routine, nodes);
  return nodes;
}

export function ofKind<Kind extends Node["kind"]>(nodes: readonly Node[], kind: Kind): NodeOf<Kind>[] {
  return nodes.filter((node): node is NodeOf<Kind> => node.kind === kind);
}

/** The variable or field that a node names, if it is such a name. */
export function symbolOf(node: Node): Variable | Field | null {
  return node.kind === "variable" ? node.variable : node.kind === "field" ? node.field : null;
}

/** The variables and fields that these nodes assign. */
export function assignedIn(nodes: readonly Node[]): Set<Variable | Field> {
  return new Set(ofKind(nodes, "assign").flatMap(({ target }) => symbolOf(target) ?? []));
}

/** Whether evaluating it twice could differ from evaluating it once. */
export function hasEffects(expression: Expression): boolean {
  return nodesIn(expression).some(({ kind }) => kind === "call" || kind === "new" || kind === "assign");
}

/** An expression without the conversions and casts round it. */
export function bare(expression: Expression): Expression {
  return expression.kind === "convert" || expression.kind === "cast" ? bare(expression.operand) : expression;
}

export function isStatement(node: Node): node is Statement {
  return !("type" in node);
}
