/** Which methods override each other, and what a call can reach. A game is a closed world, so both are known. */
import type { Node, Program } from "../model/tree.ts";
import {
  type ClassType,
  CONSTRUCTOR,
  type GameClass,
  isClass,
  isGame,
  isStatic,
  isSubtype,
  type Method,
  sameParameters,
  supertypes,
  type Type,
} from "../model/types.ts";
import { nodesOf } from "../model/walk.ts";

/** Methods that override or implement each other. They share a name and a signature in TypeScript. */
export interface Family {
  readonly kind: "family";
  /** The game's own, with those of superclasses first. */
  readonly methods: Method[];
  /** Those of the API that they override. */
  readonly overridden: Method[];
}

export function isVirtual(method: Method): boolean {
  return !isStatic(method) && method.name[0] !== "<" && !method.modifiers.has("private");
}

export class Calls {
  readonly families: readonly Family[];
  readonly #program: Program;
  readonly #families = new Map<Method, Family>();
  readonly #callees = new Map<Method, readonly Method[]>();
  readonly #overriders = new Map<Method, Family[]>();

  constructor(program: Program) {
    this.#program = program;
    const classes = program.classes.toSorted((a, b) => supertypes(a).length - supertypes(b).length);
    for (const type of classes) {
      for (const method of [type.staticInit, type.instanceInit, ...type.methods]) {
        this.#families.set(method, { kind: "family", methods: [method], overridden: [] });
      }
    }
    for (const type of classes) this.#joinIn(type);
    this.families = [...new Set(this.#families.values())];
    for (const family of this.families) {
      for (const method of family.overridden) this.#overriders.set(method, [...this.overridersOf(method), family]);
    }
  }

  familyOf(method: Method): Family {
    return this.#families.get(method) as Family;
  }

  /** The game's families that override a method of the API. */
  overridersOf(method: Method): readonly Family[] {
    return this.#overriders.get(method) ?? [];
  }

  /** The game's routines that a node may run directly. */
  targetsOf(node: Node): readonly Method[] {
    if (node.kind !== "call" && node.kind !== "new" && node.kind !== "chain") return [];
    const { method } = node;
    const own = isGame(method.owner) ? [method] : [];
    if (node.kind === "new" && isGame(node.type)) return [...own, node.type.instanceInit];
    // A Thread runs the Runnable that it was given.
    const isThread = method.owner.fullName === "java.lang.Thread" && method.name === "run";
    if (node.kind !== "call" || (node.isSuper && !isThread) || !isVirtual(method)) return own;
    const called = isThread ? method.owner.interfaces[0].methods[0] : method;
    const receiver = isThread ? called.owner : (node.target?.type as Type);
    const families = isGame(method.owner) ? [this.familyOf(method)] : this.overridersOf(called);
    return families.flatMap(({ methods }) => methods.filter(({ owner }) => this.#mayBeBoth(owner, receiver)));
  }

  calleesOf(routine: Method): readonly Method[] {
    const callees = this.#callees.get(routine) ?? [
      ...new Set(nodesOf(routine).flatMap((node) => this.targetsOf(node))),
      ...(routine.name === CONSTRUCTOR ? [(routine.owner as GameClass).instanceInit] : []),
    ];
    this.#callees.set(routine, callees);
    return callees;
  }

  /** These nodes, and those of all that they may run. */
  reach(nodes: readonly Node[]): Node[] {
    const routines = new Set(nodes.flatMap((node) => this.targetsOf(node)));
    for (const routine of routines) for (const callee of this.calleesOf(routine)) routines.add(callee);
    return nodes.concat(...[...routines].map(nodesOf));
  }

  #mayBeBoth(a: ClassType, b: Type): boolean {
    if (isSubtype(a, b) || isSubtype(b, a)) return true;
    return (
      isClass(b) && b.isInterface && this.#program.classes.some((each) => isSubtype(each, a) && isSubtype(each, b))
    );
  }

  /** Joins all that a class has under one signature. An inherited method may implement an interface of the subclass. */
  #joinIn(type: GameClass): void {
    const byName = new Map<string, Method[]>();
    for (const method of supertypes(type).flatMap(({ methods }) => methods.filter(isVirtual))) {
      const earlier = byName.get(method.name) ?? [];
      const nearer = earlier.find((other) => sameParameters(method, other) && overrides(other, method));
      if (nearer) this.#join(method, nearer);
      else byName.set(method.name, [...earlier, method]);
    }
  }

  #join(a: Method, b: Method): void {
    const [first, second] = [this.#families.get(a), this.#families.get(b)];
    const family = first ?? second;
    if (!family || first === second) return;
    if (first && second) {
      first.methods.push(...second.methods);
      for (const method of second.methods) this.#families.set(method, first);
    }
    const overridden = first && second ? second.overridden : [first ? b : a];
    family.overridden.push(...overridden.filter((method) => !family.overridden.includes(method)));
  }
}

/** A method that is private to its package is not overridden from another. */
function overrides(lower: Method, { modifiers, owner }: Method): boolean {
  return modifiers.has("public") || modifiers.has("protected") || owner.packageName === lower.owner.packageName;
}
