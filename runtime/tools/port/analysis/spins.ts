/**
 * Finds the loops that may turn until another thread or the clock ends them. A phone takes such a thread off the
 * processor, but a generator must give way by itself.
 */
import type { Expression, Node, NodeOf, Statement } from "../model/tree.ts";
import { isGame, type Method } from "../model/types.ts";
import { assignedIn, childrenOf, isStatement, nodesIn, nodesOf, ofKind, symbolOf } from "../model/walk.ts";
import type { Calls } from "./calls.ts";
import type { Streams } from "./streams.ts";

/** Calls whose answers change without the caller's doing anything. */
const POLLS = /^(currentTimeMillis|getKeyStates|isAlive|isShown|getCurrent|getState|activeCount|currentThread)$/;
/** Calls whose answers another thread may change. */
const SIZES = /^(isEmpty|empty|size)$/;
const PAUSES = /^(sleep|yield|wait|flushGraphics)$/;

const apiCalls = (nodes: readonly Node[]): string[] =>
  ofKind(nodes, "call").flatMap(({ method }) => (isGame(method.owner) ? [] : method.name));

export function findSpins(routines: readonly Method[], calls: Calls, streams: Streams): Set<Node> {
  const polls = (nodes: readonly Node[]): boolean =>
    apiCalls(nodes).some((name) => POLLS.test(name)) || nodes.some((node) => streams.polls(node));
  const changing = assignedIn(routines.filter(({ name }) => name[0] !== "<").flatMap(nodesOf));

  const maySpin = (loop: NodeOf<"loop">, routine: Method): boolean => {
    const exits = [...(loop.test && loop.test.constant === undefined ? [loop.test] : []), ...exitTests(loop.body)];
    const inner = nodesIn(loop.test, loop.body, ...loop.update);
    // In `done = other.done`, the variable only stands for the field.
    const copies = ofKind(inner, "assign").filter(
      ({ target, value }) => target.kind === "variable" && isOfFields(value, calls),
    );
    const stepped = assignedIn(inner.filter((node) => !copies.includes(node as NodeOf<"assign">)));
    const named = new Set(nodesIn(...exits).map(symbolOf));
    const tested = nodesIn(
      ...exits,
      ...copies.filter(({ target }) => named.has(symbolOf(target))).map(({ value }) => value),
    );
    const counts = tested.some((node) => node.kind === "variable" && stepped.has(node.variable));
    const updated = assignedIn(nodesIn(...loop.update));
    const isCounted =
      (counts && loop.update.length > 0) || ofKind(tested, "field").some(({ field }) => updated.has(field));
    if (isCounted || alwaysPauses(loop.body, calls, new Set())) return false;

    const asked = calls.reach(tested);
    if (polls(asked)) return true;
    const isOutermost =
      routine.name === "run" && !ofKind(nodesOf(routine), "loop").some(({ body }) => nodesIn(body).includes(loop));
    const isMain = isOutermost || nodesIn(loop.test).every((it) => it.kind !== "variable");
    const isFromOutside = (assign: NodeOf<"assign">): boolean => {
      const read = named.has(symbolOf(assign.target)) ? calls.reach(nodesIn(assign)) : [];
      return apiCalls(read).includes("currentTimeMillis") || read.some((node) => streams.polls(node));
    };
    const awaitsBytes = ofKind(inner, "if").some(({ test }) => nodesIn(test).some((node) => streams.polls(node)));
    if (counts && !isMain) return awaitsBytes || ofKind(inner, "assign").some(isFromOutside);
    // A game's main loop may end itself, but first needs its events and its frames.
    const run = calls.reach(inner);
    if (polls(run) || apiCalls(run).some((name) => PAUSES.test(name) || name === "repaint")) return true;
    if (counts) return false;
    if (exits.length === 0) return routine.name === "run";
    if (apiCalls(asked).length > 0) return apiCalls(run).every((name) => SIZES.test(name));
    const written = assignedIn(run);
    const fields = ofKind(asked, "field").map(({ field }) => field);
    if (fields.some((field) => written.has(field))) return isOutermost;
    const writesArrays = ofKind(run, "assign").some(({ target }) => target.kind === "element");
    return asked.some(({ kind }) => kind === "element") ? !writesArrays : fields.some((field) => changing.has(field));
  };

  return new Set(routines.flatMap((routine) => ofKind(nodesOf(routine), "loop").filter((it) => maySpin(it, routine))));
}

/** Whether a value is a boolean that is found by reading fields, and nothing else. */
function isOfFields(value: Expression, calls: Calls): boolean {
  const nodes = value.type === "boolean" ? calls.reach(nodesIn(value)) : [];
  const isPlain = (node: Node): boolean =>
    node.kind !== "assign" && !(node.kind === "variable" && typeof node.type === "string");
  return nodes.some(({ kind }) => kind === "field") && nodes.every(isPlain) && apiCalls(nodes).length === 0;
}

/** The calls of `repaint` in those of the loops that never pause. Only the phone's frames can set their pace. */
export function findUnpacedRepaints(spins: Iterable<Node>, calls: Calls): Set<Node> {
  const runs = [...spins].map((loop) => calls.reach(nodesIn(loop)));
  const unpaced = runs.filter((run) => !apiCalls(run).some((name) => PAUSES.test(name) || name === "serviceRepaints"));
  const isWhole = ({ method, args }: NodeOf<"call">): boolean =>
    method.owner.name === "Canvas" &&
    method.name === "repaint" &&
    args.slice(0, 2).every(({ constant }) => constant === 0);
  return new Set(unpaced.flatMap((run) => ofKind(run, "call").filter(isWhole)));
}

/** The conditions under which a loop's body leaves the loop. */
function exitTests(node: Node | null, isNested = false): Expression[] {
  if (!node || !isStatement(node)) return [];
  const below = childrenOf(node).flatMap((child) => exitTests(child, isNested || takesBreak(node)));
  const test = node.kind === "switch" ? node.subject : node.kind === "if" ? node.test : null;
  return test && leaves(node, isNested) ? [test, ...below] : below;
}

const takesBreak = ({ kind }: Node): boolean => kind === "loop" || kind === "switch";

function leaves(node: Node | null, isNested: boolean): boolean {
  if (!node || !isStatement(node)) return false;
  if (node.kind === "break") return !isNested || node.label !== null;
  if (node.kind === "return" || node.kind === "throw") return true;
  return childrenOf(node).some((child) => leaves(child, isNested || takesBreak(node)));
}

/** Whether every way through a statement lets other threads run. `open` has the methods that led here. */
function alwaysPauses(node: Statement | null, calls: Calls, open: ReadonlySet<Method>): boolean {
  const check = (statement: Statement | null): boolean => alwaysPauses(statement, calls, open);
  switch (node?.kind) {
    case "block": {
      const at = node.body.findIndex(check);
      const skips = ({ kind }: Node): boolean => kind === (open.size > 0 ? "return" : "continue");
      return at >= 0 && !nodesIn(...node.body.slice(0, at)).some(skips);
    }
    case "if":
      return check(node.whenTrue) && check(node.whenFalse);
    case "try":
    case "synchronized":
      return check(node.body);
    case "expression": {
      const call = node.expression;
      if (call.kind !== "call") return false;
      if (!isGame(call.method.owner)) return PAUSES.test(call.method.name);
      const { body } = call.method;
      if (!body || open.has(call.method) || open.size > 2 || calls.targetsOf(call).length > 1) return false;
      return alwaysPauses({ kind: "block", at: node.at, body }, calls, new Set([...open, call.method]));
    }
    default:
      return false;
  }
}
