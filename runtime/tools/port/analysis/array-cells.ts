/** Groups the arrays of whole numbers that may be the same array, so that each group's elements have one range. */
import type { Expression, Program } from "../model/tree.ts";
import { innermost, isArray, isIntegral, type Type } from "../model/types.ts";
import { nodesOf } from "../model/walk.ts";
import type { Calls } from "./calls.ts";
import type { Flows } from "./flows.ts";

/** The group of every array that the API or an `Object` has held. Its elements may be anything. */
export const UNKNOWN = {};

const holdsNumbers = (type: Type): boolean => isArray(type) && isIntegral(innermost(type));

export class ArrayCells {
  readonly #parents = new Map<object, object>();
  readonly #flows: Flows;

  constructor(program: Program, calls: Calls, flows: Flows) {
    this.#flows = flows;
    const copied = new Set<Expression>();
    for (const node of program.routines.flatMap(nodesOf)) {
      if (node.kind === "conditional") {
        for (const branch of [node.whenTrue, node.whenFalse]) this.#flow(branch, node.type, () => node);
      } else if (node.kind === "cast") {
        this.#flow(node.operand, node.type, () => node);
      } else if (node.kind === "call" && node.method.name === "arraycopy" && node.method.owner.name === "System") {
        const [from, , to] = node.args;
        if (from.type !== to.type) continue;
        this.#flow(from, to.type, () => this.cellOf(to));
        copied.add(from).add(to);
      }
    }
    for (const { value, to, type } of flows.all) {
      if (copied.has(value)) continue;
      this.#flow(value, type, () => (to?.kind === "elementOf" ? this.cellOf(to.array) : (to ?? UNKNOWN)));
    }
    for (const family of calls.families.filter(({ overridden }) => overridden.length > 0)) {
      for (const each of [family, ...family.methods[0].parameters]) this.#union(each, UNKNOWN);
    }
  }

  /** The group of an array. All the rows of an array of arrays are in its own group. */
  cellOf(node: Expression): object {
    if (node.kind === "element") return this.cellOf(node.array);
    if (node.kind === "assign") return this.cellOf(node.target);
    if (node.kind === "sequence") return this.cellOf(node.second);
    if (!holdsNumbers(node.type)) return UNKNOWN;
    return this.#find(this.#flows.readBy(node) ?? (node.kind === "call" || node.kind === "field" ? UNKNOWN : node));
  }

  #flow(value: Expression, type: Type, cell: () => object): void {
    if (value.type === "null" || !(holdsNumbers(value.type) || holdsNumbers(type))) return;
    this.#union(this.cellOf(value), holdsNumbers(type) ? cell() : UNKNOWN);
  }

  #union(a: object, b: object): void {
    const [first, second] = [this.#find(a), this.#find(b)];
    if (first === UNKNOWN && second !== UNKNOWN) this.#parents.set(second, first);
    else if (first !== second) this.#parents.set(first, second);
  }

  #find(cell: object): object {
    let root = cell;
    for (let next = this.#parents.get(root); next; next = this.#parents.get(root)) root = next;
    if (root !== cell) this.#parents.set(cell, root);
    return root;
  }
}
