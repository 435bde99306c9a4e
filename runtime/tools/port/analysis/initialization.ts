/**
 * Plans how each class gets its first values. JavaScript sets a static when its file loads, and a field straight after
 * `super()`, even one with no initialiser. Java sets statics at a class's first use, and zeroes every field before any
 * constructor runs. An initialiser stays where it was written wherever the two cannot be told apart.
 */
import type { Expression, Node, Program, Statement } from "../model/tree.ts";
import {
  constructorsOf,
  extendsNamed,
  type Field,
  type GameClass,
  isGame,
  isLocal,
  isObject,
  isStatic,
  supertypes,
  type Type,
} from "../model/types.ts";
import { nodesIn, nodesOf, ofKind } from "../model/walk.ts";
import type { Calls } from "./calls.ts";
import type { Waits } from "./waits.ts";

/** Making one of these changes nothing, and does not depend on when it is done. */
const INERT = /^(Object|String|StringBuffer|Vector|Stack|Hashtable|Command|Integer|Long|Short|Byte|Boolean|Character)$/;

export class Initialization {
  /** Fields whose initialisers move to the constructor, or to the class's first use. */
  readonly moved = new Set<Field>();
  /** Fields that a superclass's constructor may reach. They have their zero on the prototype. */
  readonly exposed = new Set<Field>();
  /** Fields that the constructor sets before anything can look, so they need no zero. */
  readonly assignedFirst = new Set<Field>();
  readonly #lazy = new Set<GameClass>();
  readonly #calls: Calls;

  constructor(program: Program, calls: Calls, waits: Waits) {
    this.#calls = calls;
    for (const type of program.classes) {
      this.#findExposed(type);
      this.#plan(type, true, (value, field) => isInert(value, (other) => this.#isSetBefore(other, field)));
      if (this.laterCode(type, true).length > 0) this.#lazy.add(type);
      const defers = waits.inConstruction(type);
      // Without a `super()` to come before, nothing in a constructor runs ahead of the fields.
      const isEarly = this.#lazy.has(type) && isObject(type.superclass as Type);
      this.#plan(type, false, (value, field) =>
        defers || isEarly ? isInert(value, () => false) && !this.exposed.has(field) : this.#canStay(value, field, type),
      );
      if (!defers) this.#findAssignedFirst(type, waits);
    }
  }

  /** The initialisers and blocks that do not stay in place, in order. */
  laterCode(type: GameClass, statics: boolean): Statement[] {
    return ((statics ? type.staticInit : type.instanceInit).body ?? []).filter((statement) => {
      const field = fieldSetBy(statement);
      return !field || this.moved.has(field);
    });
  }

  /** Whether the class, or one above it, has code to run at its first use. */
  isLazy(type: GameClass): boolean {
    return this.#lazy.has(type) || (!!type.superclass && isGame(type.superclass) && this.isLazy(type.superclass));
  }

  #fieldsIn(nodes: readonly Node[]): Field[] {
    return ofKind(this.#calls.reach(nodes), "field").map(({ field }) => field);
  }

  #plan(type: GameClass, statics: boolean, canStay: (value: Expression, field: Field) => boolean): void {
    const seen = new Set<Field>();
    const loaded = new Set([type]);
    let isMoving = false;
    for (const statement of (statics ? type.staticInit : type.instanceInit).body ?? []) {
      const field = fieldSetBy(statement);
      const value = field?.initializer;
      if (field && value) {
        if (field.constant !== undefined) continue;
        const isFree = isMoving ? isInert(value, () => false) && !seen.has(field) : canStay(value, field);
        if (isFree && !this.#readsAhead(value, field)) continue;
        this.moved.add(field);
      }
      isMoving = true;
      for (const each of this.#fieldsIn(nodesIn(statement))) seen.add(each);
      // Another class's initialiser may run in between, and look back.
      for (const each of statics ? seen : []) {
        if (!isGame(each.owner) || loaded.has(each.owner)) continue;
        loaded.add(each.owner);
        for (const other of this.#fieldsIn(nodesOf(each.owner.staticInit))) seen.add(other);
      }
    }
  }

  #isSetBefore(field: Field, reader: Field): boolean {
    return field.owner === reader.owner && (field.at?.from as number) < (reader.at?.from as number);
  }

  /** Java lets an initialiser name a static that is declared below it, and TypeScript does not. */
  #readsAhead(value: Expression, field: Field): boolean {
    const reads = ofKind(nodesIn(value), "field").map((node) => node.field);
    return reads.some((other) => other.owner === field.owner && !this.#isSetBefore(other, field));
  }

  #canStay(value: Expression, field: Field, type: GameClass): boolean {
    const nodes = nodesIn(value);
    const needsAlias = ofKind(nodes, "new").some((it) => isGame(it.type) && isLocal(it.type) && it.type.usesOuter);
    const needsOuter = !isLocal(type) && ofKind(nodes, "this").some(({ of }) => of !== type);
    if (needsAlias || needsOuter || nodes.some(({ kind }) => kind === "assign")) return false;
    const isLater = (other: Field): boolean =>
      other.owner === type && !isStatic(other) && !this.#isSetBefore(other, field);
    return !this.#fieldsIn(nodes).some(isLater);
  }

  #findExposed(type: GameClass): void {
    const above = supertypes(type).filter(isGame).slice(1);
    // Of the API's constructors, only Random's calls a method that a game can override.
    const seeding = extendsNamed(type, "java.util.Random") ? type.methods.filter(({ name }) => name === "setSeed") : [];
    const code = [...seeding, ...above.flatMap((each) => [...constructorsOf(each), each.instanceInit])].flatMap(
      nodesOf,
    );
    for (const field of this.#fieldsIn(code)) if (field.owner === type && !isStatic(field)) this.exposed.add(field);
  }

  #findAssignedFirst(type: GameClass, waits: Waits): void {
    const [only, other] = constructorsOf(type);
    if (!only || other) return;
    const seen = new Set<Field>(this.exposed);
    const look = (nodes: readonly Node[]): void => {
      for (const field of this.#fieldsIn(nodes)) seen.add(field);
    };
    // The API may call `toString`, a comparator and their like in the middle of the constructor.
    const hooks = type.methods.filter((method) => waits.mustAnswerAtOnce(method));
    look([type.instanceInit, ...hooks].flatMap(nodesOf));
    for (const statement of only.body?.slice(1) ?? []) {
      const nodes = nodesIn(statement);
      if (nodes.some(({ kind }) => kind === "return")) return;
      const assign = statement.kind === "expression" ? statement.expression : null;
      if (assign?.kind !== "assign" || assign.form !== "plain") {
        look(nodes);
        continue;
      }
      const { target, value } = assign;
      look(nodesIn(value));
      const isOwn = target.kind === "field" && target.target?.kind === "this" && target.target.of === type;
      if (isOwn && target.field.owner === type && !seen.has(target.field)) this.assignedFirst.add(target.field);
      look(nodesIn(target));
    }
  }
}

/** The field whose initialiser a statement of `staticInit` or `instanceInit` is. */
export function fieldSetBy(statement: Statement): Field | null {
  const assign = statement.kind === "expression" ? statement.expression : null;
  return assign?.kind === "assign" && assign.target.kind === "field" ? assign.target.field : null;
}

/** Whether it has no effect, cannot fail, and reads only constants and the fields that `isReady` allows. */
function isInert(value: Expression, isReady: (field: Field) => boolean): boolean {
  const check = (part: Expression): boolean => isInert(part, isReady);
  if (value.constant !== undefined) return true;
  switch (value.kind) {
    case "null":
      return true;
    case "field":
      return !value.target && (!isGame(value.field.owner) || isReady(value.field));
    case "length":
      return check(value.array);
    case "array":
      return value.elements.every(check);
    case "newArray":
      return value.lengths.every(check);
    case "new":
      return !isGame(value.type) && INERT.test(value.method.owner.name) && value.args.every(check);
    case "call":
      return /^javax?\..*\.(Font|Math)$/.test(value.method.owner.fullName) && !value.target && value.args.every(check);
    case "unary":
    case "convert":
      return check(value.operand);
    case "binary":
      return check(value.left) && (/[/%]/.test(value.operator) ? !!value.right.constant : check(value.right));
    default:
      return false;
  }
}
