/**
 * Follows what TypeScript will believe about each variable and field, since it narrows their types by tests and
 * assignments. Where it knows that a value is not null, no `!` is needed. And where it wrongly believes that a field
 * still has the value which it had before some call, the port must widen the type again, or it would not compile.
 */
import type { Constant, Expression, Node, Program, Statement } from "../model/tree.ts";
import { isReference, type Method } from "../model/types.ts";
import { assignedIn, bare, childrenOf, nodesIn, nodesOf, ofKind } from "../model/walk.ts";
import type { Flows } from "./flows.ts";
import type { Nulls } from "./nulls.ts";

type Values = readonly (Constant | null)[];

interface Belief {
  readonly notNull?: boolean;
  /** The only values that it can have. */
  readonly only?: Values;
}

/** By the path of a reference. Null where the code cannot be reached. */
type Beliefs = ReadonlyMap<string, Belief> | null;

interface Jumps {
  readonly label: string | null;
  readonly kind: string;
  break: Beliefs;
  continue: Beliefs;
}

export class Narrowing {
  readonly #beliefs = new Map<Node, Belief>();
  readonly #ids = new Map<object, string>();
  readonly #jumps: Jumps[] = [];
  readonly #nulls: Nulls;
  readonly #flows: Flows;
  #reassigned = assignedIn([]);

  constructor(program: Program, flows: Flows, nulls: Nulls) {
    this.#nulls = nulls;
    this.#flows = flows;
    for (const routine of program.routines) this.#follow(routine);
  }

  /** Whether the expression's type has null in it, here. */
  mayBeNull(node: Expression): boolean {
    return this.#nulls.mayBeNull(node, (read) => !!this.#beliefs.get(read)?.notNull);
  }

  /** The only values that TypeScript may allow it, if its type is that narrow. */
  valuesOf(node: Expression): Values | undefined {
    const inner = bare(node);
    if (inner.kind === "null") return [null];
    if (node.constant !== undefined) return [typeof node.constant === "bigint" ? Number(node.constant) : node.constant];
    if (inner.kind === "assign" && inner.form === "plain") return this.valuesOf(inner.value);
    if (inner.kind === "unary" && inner.operator === "!") return this.valuesOf(inner.operand)?.map((value) => !value);
    if (inner.kind !== "conditional") return this.#beliefs.get(inner)?.only;
    const [a, b] = [this.valuesOf(inner.whenTrue), this.valuesOf(inner.whenFalse)];
    return a && b && [...a, ...b];
  }

  #follow(routine: Method): void {
    this.#reassigned = assignedIn(nodesOf(routine));
    const body = routine.body ?? [];
    // The statements of an initialiser may be printed apart from each other.
    const pieces = /^<(clinit|fields)>$/.test(routine.name) ? body.map((each) => [each]) : [body];
    for (const piece of pieces) this.#runAll(piece, new Map());
  }

  #idOf(symbol: object): string {
    if (!this.#ids.has(symbol)) this.#ids.set(symbol, `${this.#ids.size}.`);
    return this.#ids.get(symbol) as string;
  }

  #pathOf(node: Expression): string | null {
    const after = (base: Expression | null, step: string): string | null => {
      const path = base ? this.#pathOf(base) : "";
      return path === null ? null : path + step;
    };
    if (node.kind === "variable") return this.#idOf(node.variable);
    if (node.kind === "this") return this.#idOf(node.of);
    if (node.kind === "field") return after(node.target, this.#idOf(node.field));
    if (node.kind === "length") return after(node.array, "length.");
    if (node.kind === "call" && node.method.name === "length") return after(node.target, "length.");
    if (node.kind === "assign" && node.form === "plain") return this.#pathOf(node.target);
    if (node.kind === "convert") return this.#pathOf(node.operand);
    if (node.kind !== "element") return null;
    const index = bare(node.index);
    if (index.constant !== undefined) return after(node.array, `[${index.constant}].`);
    const isSteady = index.kind === "variable" && !this.#reassigned.has(index.variable);
    return isSteady ? after(node.array, this.#idOf(index.variable)) : null;
  }

  #believe(state: Beliefs, node: Expression, belief: Belief): Beliefs {
    const path = this.#pathOf(node);
    if (!state || path === null || node.constant !== undefined) return state;
    // Whether TypeScript follows an index depends on how it is written, so only the doubts are kept.
    const isSure = nodesIn(node.kind === "assign" ? node.target : node).every(({ kind }) => kind !== "element");
    return new Map(state).set(path, isSure ? belief : { only: belief.only });
  }

  #forget(state: Beliefs, targets: readonly Expression[]): Beliefs {
    if (!state?.size) return state;
    const paths = targets.flatMap((target) => this.#pathOf(target) ?? []);
    return new Map([...state].filter(([known]) => !paths.some((path) => known.startsWith(path))));
  }

  #forgetAssigned(state: Beliefs, ...code: (Node | null)[]): Beliefs {
    const targets = state?.size ? ofKind(nodesIn(...code), "assign").map(({ target }) => target) : [];
    return this.#forget(state, targets);
  }

  #assign(state: Beliefs, target: Expression, value: Expression): Beliefs {
    const slot = this.#flows.readBy(target);
    const rest = this.#forget(state, [target]);
    const only = this.valuesOf(value);
    if (target.type === "boolean") return only ? this.#believe(rest, target, { only }) : rest;
    if (!slot || !this.#nulls.has(slot)) return rest;
    const isNull = only?.every((each) => each === null);
    return this.#believe(rest, target, isNull ? { only: [null] } : { notNull: !this.mayBeNull(value) });
  }

  #evaluate(node: Expression | null, before: Beliefs): Beliefs {
    if (!node) return before;
    if (node.kind === "binary" && isLogical(node.operator)) return merge(...this.#branch(node, before));
    if (node.kind === "conditional") {
      const [whenTrue, whenFalse] = this.#branch(node.test, before);
      return merge(this.#evaluate(node.whenTrue, whenTrue), this.#evaluate(node.whenFalse, whenFalse));
    }
    const state = childrenOf(node).reduce((it, child) => this.#evaluate(child as Expression | null, it), before);
    if (node.kind === "assign") return this.#assign(state, node.target, node.value);
    const belief = state?.size ? state.get(this.#pathOf(node) ?? "") : undefined;
    if (belief) this.#beliefs.set(node, belief);
    return state;
  }

  /** The beliefs if a test is true, and those if it is false. */
  #branch(test: Expression | null, before: Beliefs): [Beliefs, Beliefs] {
    if (!test || test.kind === "literal") return test?.constant === false ? [null, before] : [before, null];
    if (test.kind === "unary") return this.#branch(test.operand, before).toReversed() as [Beliefs, Beliefs];
    if (test.kind === "binary" && isLogical(test.operator)) {
      const [whenTrue, whenFalse] = this.#branch(test.left, before);
      const right = this.#branch(test.right, test.operator === "&&" ? whenTrue : whenFalse);
      return test.operator === "&&" ? [right[0], merge(whenFalse, right[1])] : [merge(whenTrue, right[0]), right[1]];
    }
    const state = this.#evaluate(test, before);
    if (test.kind !== "binary") {
      return [this.#believe(state, test, { only: [true] }), this.#believe(state, test, { only: [false] })];
    }
    if (test.operator !== "==" && test.operator !== "!=") return [state, state];
    let [equal, unequal] = [state, state];
    for (const node of [test.left, test.right]) {
      const other = node === test.left ? test.right : test.left;
      const values = this.valuesOf(other);
      if (!values) continue;
      const known = this.#beliefs.get(bare(node));
      const possible = known?.only ?? (node.type === "boolean" ? [true, false] : undefined);
      const only = values.length === 1 ? possible?.filter((value) => value !== values[0]) : possible;
      const notNull = isReference(node.type) && (other.kind === "null" || known?.notNull);
      equal = this.#believe(equal, node, { only: values });
      unequal = this.#believe(unequal, node, { only, notNull });
    }
    return test.operator === "==" ? [equal, unequal] : [unequal, equal];
  }

  #runAll(statements: readonly Statement[], state: Beliefs): Beliefs {
    return statements.reduce((it, statement) => this.#run(statement, it), state);
  }

  /** Runs a statement that `break` can leave. */
  #enclose(kind: string, label: string | null, run: (jumps: Jumps) => Beliefs): Beliefs {
    const jumps: Jumps = { kind, label, break: null, continue: null };
    this.#jumps.push(jumps);
    const state = run(jumps);
    this.#jumps.pop();
    return merge(state, jumps.break);
  }

  #run(node: Statement | null, state: Beliefs): Beliefs {
    switch (node?.kind) {
      case "block":
        return this.#runAll(node.body, state);
      case "declare": {
        const { variable, value, at } = node;
        const target = { kind: "variable", at, type: variable.type, variable } as const;
        return value ? this.#assign(this.#evaluate(value, state), target, value) : state;
      }
      case "expression":
        return this.#evaluate(node.expression, state);
      case "if": {
        const [whenTrue, whenFalse] = this.#branch(node.test, state);
        return merge(this.#run(node.whenTrue, whenTrue), this.#run(node.whenFalse, whenFalse));
      }
      case "loop":
        return this.#enclose("loop", null, (jumps) => {
          const entry = this.#forgetAssigned(this.#runAll(node.init, state), node.test, node.body, ...node.update);
          const [inside, outside] = node.form === "do" ? [entry, null] : this.#branch(node.test, entry);
          const end = merge(this.#run(node.body, inside), jumps.continue);
          node.update.reduce((it, each) => this.#evaluate(each, it), end);
          return node.form === "do" ? this.#branch(node.test, end)[1] : outside;
        });
      case "switch":
        return this.#enclose("switch", null, () => {
          const entry = this.#evaluate(node.subject, state);
          const end = node.cases.reduce<Beliefs>((above, { label, body }) => {
            const chosen = label ? this.#believe(entry, node.subject, { only: this.valuesOf(label) }) : entry;
            return this.#runAll(body, merge(above, chosen));
          }, null);
          return node.cases.some(({ label }) => !label) ? end : merge(end, entry);
        });
      case "labeled":
        return this.#enclose("labeled", node.label, () => this.#run(node.body, state));
      case "break":
      case "continue": {
        const isTarget = ({ kind, label }: Jumps): boolean =>
          node.label ? label === node.label : kind === "loop" || (kind === "switch" && node.kind === "break");
        const index = this.#jumps.findLastIndex(isTarget);
        const jumps = this.#jumps[node.label && node.kind === "continue" ? index + 1 : index];
        if (jumps) jumps[node.kind] = merge(jumps[node.kind], state);
        return null;
      }
      case "return":
      case "throw":
        this.#evaluate(node.value, state);
        return null;
      case "synchronized":
        return this.#run(node.body, this.#evaluate(node.lock, state));
      case "try": {
        const handlers = node.catches.map(({ body }) => body);
        const thrown = this.#forgetAssigned(state, node.body);
        const end = handlers.reduce((it, body) => merge(it, this.#run(body, thrown)), this.#run(node.body, state));
        const cleaned = this.#run(node.cleanup, this.#forgetAssigned(thrown, ...handlers));
        return cleaned && this.#forgetAssigned(end, node.cleanup);
      }
      default:
        return state;
    }
  }
}

const isLogical = (operator: string): boolean => operator === "&&" || operator === "||";

/** What holds on both of two ways to one place. */
function merge(a: Beliefs, b: Beliefs): Beliefs {
  if (!a || !b || a === b) return a ?? b;
  const both = new Map<string, Belief>();
  for (const [path, first] of a) {
    const second = b.get(path);
    const only = first.only && second?.only && [...new Set([...first.only, ...second.only])];
    const notNull = first.notNull && second?.notNull;
    if (only || notNull) both.set(path, { notNull, only });
  }
  return both;
}
