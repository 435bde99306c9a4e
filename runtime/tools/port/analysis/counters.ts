/**
 * The one thing that the translator assumes about numbers, or every `lives--` would have to be wrapped: a counter, which
 * only ever moves by small steps, takes no more than `STEPS` of them in one direction. That is six days of frames.
 */
import type { Expression, Node } from "../model/tree.ts";
import type { Field, Variable } from "../model/types.ts";
import { assignedIn, nodesIn, ofKind, symbolOf } from "../model/walk.ts";

export const STEPS = 2 ** 24;

/** What is assigned in loops that plainly turn more than `STEPS` times, or that run until it wraps round. */
export function steppedTooOften(nodes: readonly Node[]): Set<Variable | Field> {
  const found = new Set<Variable | Field>();
  const visit = (loop: Node, outer: number): void => {
    if (loop.kind !== "loop") return;
    const turns = Math.max(loop.test?.kind === "binary" ? Number(loop.test.right.constant) || 1 : 1, 1);
    const inner = nodesIn(loop.body, ...loop.update);
    if (outer * turns > STEPS || runsUntilItWraps(loop.test, inner))
      for (const each of assignedIn(inner)) found.add(each);
    else if (turns > 1) for (const each of ofKind(inner, "loop")) visit(each, outer * turns);
  };
  for (const node of nodes) visit(node, 1);
  return found;
}

/** As in `while (n > 0) n += 100`. */
function runsUntilItWraps(test: Expression | null, inner: readonly Node[]): boolean {
  if (test?.kind !== "binary" || !/^[<>]=?$/.test(test.operator) || test.left.kind !== "variable") return false;
  const steps = ofKind(inner, "assign").filter(({ target }) => symbolOf(target) === symbolOf(test.left));
  const away = test.operator[0] === ">" ? "+" : "-";
  const movesAway = ({ value }: { value: Expression }): boolean =>
    value.kind === "binary" && value.operator === away && Number(value.right.constant) > 0;
  return test.right.constant !== undefined && steps.length > 0 && steps.every(movesAway);
}
