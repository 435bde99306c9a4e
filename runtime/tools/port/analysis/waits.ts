/**
 * Decides which methods become generators: those that may wait. Threads switch only at a wait, so a lock is kept only
 * if some thread may wait while it holds it.
 */
import type { Library } from "../model/library.ts";
import type { Expression, Node, NodeOf, Program } from "../model/tree.ts";
import {
  type ClassType,
  CONSTRUCTOR,
  type GameClass,
  isClass,
  isGame,
  isMidlet,
  isStatic,
  isSubtype,
  type Method,
} from "../model/types.ts";
import { nodesIn, nodesOf, ofKind } from "../model/walk.ts";
import type { Calls, Family } from "./calls.ts";
import type { Flows } from "./flows.ts";
import { Locks } from "./locks.ts";
import { findSpins, findUnpacedRepaints } from "./spins.ts";
import type { Streams } from "./streams.ts";

/** The methods that wait for their collection's lock. */
const CHANGES = /^(Vector|Stack|Hashtable)\.(add|insert|remove|set|put|clear|push|pop|trim|ensure)/;

export class Waits {
  readonly unpacedRepaints: ReadonlySet<Node>;
  readonly #waiting = new Set<Family>();
  readonly #constructing = new Set<ClassType>();
  /** The `synchronized` blocks that are kept, and the calls that change a collection which one of them may hold. */
  readonly #locking = new Set<Node>();
  readonly #spins: Set<Node>;
  readonly #calls: Calls;
  readonly #streams: Streams;
  readonly #library: Library;

  constructor(program: Program, calls: Calls, flows: Flows, streams: Streams, library: Library) {
    this.#calls = calls;
    this.#streams = streams;
    this.#library = library;
    const free = program.routines.filter((routine) => !this.mustAnswerAtOnce(routine));
    this.#spins = findSpins(free, calls, streams);
    this.unpacedRepaints = findUnpacedRepaints(this.#spins, calls);
    const nodes = program.routines.flatMap(nodesOf);
    const locks = new Locks(flows);
    const regions = ofKind(nodes, "synchronized").map((node) => ({ node, inner: nodesIn(node.body) }));
    const apiCalls = ofKind(nodes, "call").filter(({ method, target }) => target && !isGame(method.owner));
    const signals = apiCalls.filter(({ method }) => /^(wait|notify(All)?)$/.test(method.name));
    const changes = apiCalls.filter(({ method }) => CHANGES.test(`${method.owner.name}.${method.name}`));
    for (const family of calls.families) {
      if (family.overridden.some((method) => library.waits(method))) this.#waiting.add(family);
    }
    const pauses = (node: Node): boolean => this.at(node) && !signals.includes(node as NodeOf<"call">);

    for (let size = -1; size !== this.#size(); ) {
      size = this.#size();
      for (const routine of free) this.#review(routine);
      // `wait` lets go of the lock, so it alone keeps no one from a collection.
      const held = regions.filter(({ inner }) => inner.some(pauses)).map(({ node }) => node.lock);
      const aroundWait = regions.filter(({ inner }) => inner.some((it) => this.at(it))).map(({ node }) => node.lock);
      const contended = [...aroundWait, ...signals.map(({ target }) => target as Expression)];
      for (const { node } of regions) {
        if (contended.some((other) => locks.mayBeSame(node.lock, other))) this.#locking.add(node);
      }
      for (const call of changes) {
        if (held.some((lock) => locks.mayBeSame(lock, call.target as Expression))) this.#locking.add(call);
      }
    }
  }

  isGenerator(method: Method): boolean {
    return this.#waiting.has(this.#calls.familyOf(method));
  }

  /** Whether making an instance may wait. */
  inConstruction(type: ClassType): boolean {
    return this.#constructing.has(type);
  }

  /** Whether it is the `startApp` of a MIDlet whose construction may wait, and so has to finish that first. */
  isStartOfConstruction({ name, owner, parameters }: Method): boolean {
    const finishes = (type: ClassType): boolean => isMidlet(type) && isSubtype(type, owner);
    return name === "startApp" && parameters.length === 0 && [...this.#constructing].some(finishes);
  }

  /** Whether the API or the class loader wants its answer with no switch of thread. */
  mustAnswerAtOnce(routine: Method): boolean {
    if (routine.name[0] === "<") return isStatic(routine);
    const mayWait = (method: Method): boolean => this.#library.isCallback(method) || this.#library.waits(method);
    return !this.#calls.familyOf(routine).overridden.every(mayWait);
  }

  /** Whether this node itself may wait, whatever its children do. */
  at(node: Node): boolean {
    if (node.kind === "new") return this.inConstruction(node.type as ClassType);
    return this.takesLock(node) || this.#spins.has(node) || (node.kind === "call" && this.callWaits(node));
  }

  takesLock(node: Node): boolean {
    return this.#locking.has(node);
  }

  callWaits(call: NodeOf<"call">): boolean {
    const { method, target } = call;
    if (isGame(method.owner)) return this.isGenerator(method);
    if (this.#streams.blocks(call)) return true;
    if (method.name === "newInstance") return [...this.#constructing].some((type) => !isMidlet(type));
    const through = target && isClass(target.type) ? target.type : undefined;
    return this.#library.waits(method, through) || this.#calls.targetsOf(call).some((it) => this.isGenerator(it));
  }

  #review(routine: Method): void {
    const owner = routine.owner as GameClass;
    const constructs = routine.name === CONSTRUCTOR || routine === owner.instanceInit;
    if (constructs ? this.inConstruction(owner) : this.isGenerator(routine)) return;
    const waits = this.isStartOfConstruction(routine) || nodesOf(routine).some((node) => this.at(node));
    if (constructs && (waits || this.inConstruction(owner.superclass as ClassType))) this.#constructing.add(owner);
    else if (waits) this.#waiting.add(this.#calls.familyOf(routine));
  }

  #size(): number {
    return this.#waiting.size + this.#constructing.size + this.#locking.size;
  }
}
