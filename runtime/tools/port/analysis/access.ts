/** Decides how private each member can stay. TypeScript has no packages, and a nested class gets a file of its own. */
import type { Library } from "../model/library.ts";
import type { Node, Program } from "../model/tree.ts";
import {
  CONSTRUCTOR,
  type Field,
  type GameClass,
  isGame,
  isLocal,
  isMidlet,
  isStatic,
  isSubtype,
  type Method,
} from "../model/types.ts";
import { nodesOf } from "../model/walk.ts";
import type { Calls } from "./calls.ts";

export class Access {
  /** Those that code outside their class's braces uses. */
  readonly #shared = new Set<Field | Method>();
  /** Those that are used other than by a subclass on itself. */
  readonly #open = new Set<Field | Method>();
  readonly #calls: Calls;
  readonly #library: Library;

  constructor(program: Program, calls: Calls, library: Library) {
    this.#calls = calls;
    this.#library = library;
    for (const routine of program.routines) {
      for (const node of nodesOf(routine)) this.#note(node, routine.owner as GameClass);
    }
  }

  isShared(member: Field | Method): boolean {
    return this.#shared.has(member);
  }

  modifierOf(member: Field | Method): "private" | "protected" | "" {
    const isConstructor = member.name === CONSTRUCTOR;
    if (isConstructor && isMidlet(member.owner)) return "";
    if (member.modifiers.has("private")) return this.#shared.has(member) ? "" : "private";
    if (isConstructor) return "";
    const family = member.kind === "method" ? this.#calls.familyOf(member) : { methods: [member], overridden: [] };
    const isProtected =
      family.methods.every((each) => each.modifiers.has("protected") && !this.#open.has(each)) &&
      family.overridden.every((each) => this.#library.overloads(each).every(({ access }) => access === "protected"));
    return isProtected ? "protected" : "";
  }

  #note(node: Node, user: GameClass): void {
    const member = node.kind === "field" ? node.field : "method" in node ? node.method : null;
    if (!member || !isGame(member.owner)) return;
    if (!isWithin(user, member.owner) || (node.kind === "new" && node.type !== member.owner)) this.#shared.add(member);
    const target = "target" in node ? node.target : null;
    const isSuper = node.kind === "call" && node.isSuper;
    const onItself = isStatic(member) || isSuper || (target?.kind === "this" && target.of === user);
    if (user !== member.owner && !(onItself && isSubtype(user, member.owner))) this.#open.add(member);
  }
}

function isWithin(user: GameClass, owner: GameClass): boolean {
  return user === owner || (isLocal(user) && !isSubtype(user, owner) && isWithin(user.outer as GameClass, owner));
}
