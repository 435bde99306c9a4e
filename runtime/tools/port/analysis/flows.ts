/** Lists where each value of a program goes. The analyses of nulls and of ranges both follow these flows. */
import type { Expression, Node, Program } from "../model/tree.ts";
import { type ArrayType, type Field, isGame, type Method, type Type, type Variable } from "../model/types.ts";
import { nodesOf, symbolOf } from "../model/walk.ts";
import type { Calls, Family } from "./calls.ts";

/** What has one declared type in TypeScript. A family stands for its result. */
export type Slot = Variable | Field | Family;

export interface Flow {
  readonly value: Expression;
  /** A slot, or an array whose element it becomes. Null if it goes to the API. */
  readonly to: Slot | { readonly kind: "elementOf"; readonly array: Expression } | null;
  readonly type: Type;
}

export const typeOfSlot = (slot: Slot): Type => (slot.kind === "family" ? slot.methods[0].result : slot.type);

export class Flows {
  readonly all: readonly Flow[];
  readonly #calls: Calls;
  readonly #shared = new Map<Variable, Variable>();

  constructor(program: Program, calls: Calls) {
    this.#calls = calls;
    for (const { methods } of calls.families) {
      for (const { parameters } of methods) {
        for (const [i, parameter] of parameters.entries()) this.#shared.set(parameter, methods[0].parameters[i]);
      }
    }
    this.all = program.routines.flatMap((routine) => nodesOf(routine).flatMap((node) => this.#flowsAt(node, routine)));
  }

  /** The methods of a family share their parameters' slots. */
  slotOf(symbol: Variable | Field | Method): Slot {
    if (symbol.kind === "method") return this.#calls.familyOf(symbol);
    return symbol.kind === "variable" ? (this.#shared.get(symbol) ?? symbol) : symbol;
  }

  /** The game's own slot that an expression reads, if it does nothing more. */
  readBy(node: Node): Slot | null {
    const symbol = node.kind === "call" ? node.method : symbolOf(node);
    return symbol && (symbol.kind === "variable" || isGame(symbol.owner)) ? this.slotOf(symbol) : null;
  }

  #flowsAt(node: Node, routine: Method): Flow[] {
    switch (node.kind) {
      case "declare":
        return node.value ? [{ value: node.value, to: node.variable, type: node.variable.type }] : [];
      case "return":
        return node.value ? [{ value: node.value, to: this.slotOf(routine), type: routine.result }] : [];
      case "assign": {
        const { target, value, type } = node;
        const to = target.kind === "element" ? ({ kind: "elementOf", array: target.array } as const) : null;
        return [{ value, type, to: to ?? this.readBy(target) }];
      }
      case "array": {
        const { element } = node.type as ArrayType;
        return node.elements.map((value) => ({ value, to: { kind: "elementOf", array: node }, type: element }));
      }
      case "call":
      case "new":
      case "chain": {
        const { method } = node;
        const overriders = this.#calls.overridersOf(method).map(({ methods }) => methods[0]);
        return [method, ...overriders].flatMap(({ owner, parameters }) =>
          parameters.map((each, i) => ({
            value: node.args[i],
            to: isGame(owner) ? this.slotOf(each) : null,
            type: each.type,
          })),
        );
      }
      default:
        return [];
    }
  }
}
