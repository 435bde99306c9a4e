/**
 * Decides which slots are typed `| null`: those that the game sets to null or tests for it, and the variables that take
 * their values. Elsewhere the port takes Java's word, with `!`, and a null fails where it did in Java.
 */
import type { Library } from "../model/library.ts";
import type { Expression, Program } from "../model/tree.ts";
import { isClass, isGame, isObject, isReference } from "../model/types.ts";
import { nodesOf, ofKind } from "../model/walk.ts";
import { type Flows, type Slot, typeOfSlot } from "./flows.ts";

export class Nulls {
  readonly #nullable = new Set<Slot>();
  readonly #flows: Flows;
  readonly #library: Library;

  constructor(program: Program, flows: Flows, library: Library) {
    this.#flows = flows;
    this.#library = library;
    const locals = new Set<Slot>();
    for (const nodes of program.routines.map(nodesOf)) {
      for (const { variable } of ofKind(nodes, "declare")) locals.add(variable);
      for (const { left, right } of ofKind(nodes, "binary")) {
        const tested = left.kind === "null" ? right : right.kind === "null" ? left : null;
        this.#add(tested && flows.readBy(tested.kind === "assign" ? tested.target : tested));
      }
    }
    const references = flows.all.filter(({ type }) => isReference(type));
    for (let size = -1; size !== this.#nullable.size; ) {
      size = this.#nullable.size;
      for (const { to, value } of references) {
        if (!to || to.kind === "elementOf") continue;
        if (isWrittenNull(value) || (locals.has(to) && this.mayBeNull(value))) this.#add(to);
      }
    }
  }

  has(slot: Slot): boolean {
    return this.#nullable.has(slot);
  }

  /** Whether the type of an expression has null in it. `isNarrowed` tells where TypeScript knows better. */
  mayBeNull(node: Expression, isNarrowed: (node: Expression) => boolean = () => false): boolean {
    const check = (part: Expression): boolean => this.mayBeNull(part, isNarrowed);
    if (node.kind === "null") return true;
    if (node.kind === "conditional") return check(node.whenTrue) || check(node.whenFalse);
    if (node.kind === "sequence") return check(node.second);
    if (node.kind === "cast") return check(node.operand);
    if (node.kind === "assign") return check(node.value) && (isObject(node.type) || this.mayBeNull(node.target));
    if (!isReference(node.type) || isObject(node.type)) return false;
    if (node.kind === "call" && !isGame(node.method.owner)) {
      const through = node.target && isClass(node.target.type) ? node.target.type : undefined;
      return this.#library.mayReturnNull(node.method, through);
    }
    const slot = this.#flows.readBy(node);
    return !!slot && this.has(slot) && !isNarrowed(node);
  }

  #add(slot: Slot | null): void {
    // An override may not widen the result that the API declares.
    if (slot?.kind === "family" && slot.overridden.some((method) => !this.#library.mayReturnNull(method))) return;
    if (slot && !isObject(typeOfSlot(slot))) this.#nullable.add(slot);
  }
}

function isWrittenNull(node: Expression): boolean {
  if (node.kind === "conditional") return isWrittenNull(node.whenTrue) || isWrittenNull(node.whenFalse);
  if (node.kind === "assign") return isWrittenNull(node.value);
  return node.kind === "cast" ? isWrittenNull(node.operand) : node.kind === "null";
}
