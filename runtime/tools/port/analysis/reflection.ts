/** Finds how much a game asks about classes at run time, so that only such a game's classes carry names and interfaces. */
import type { Expression, Node, Program } from "../model/tree.ts";
import {
  type ClassType,
  extendsNamed,
  type GameClass,
  innermost,
  isArray,
  isGame,
  isObject,
  isReference,
  isSubtype,
  supertypes,
  type Type,
} from "../model/types.ts";
import { nodesOf, ofKind } from "../model/walk.ts";

/** Whether its arrays are JavaScript's plain ones, which do not know their class. */
export function isPlainArray(type: Type): boolean {
  return isArray(type) && (isReference(type.element) || type.element === "boolean");
}

/** Whether a resource's name is sure to start with a slash. */
export function isRooted(name: Expression): boolean {
  return `${(name.kind === "concat" ? name.parts[0] : name).constant}`.startsWith("/");
}

export function folderOf({ packageName }: ClassType): string {
  return packageName ? `${packageName.replaceAll(".", "/")}/` : "";
}

export function hasResourcesBeside(type: ClassType, resources: ReadonlySet<string>): boolean {
  const folder = folderOf(type);
  return folder !== "" && [...resources].some((path) => path.startsWith(folder));
}

export class Reflection {
  /** Whether `Class.forName` may ask for any of the game's classes. */
  readonly findsByName: boolean;
  /** Whether it can tell one plain array's class from another's. */
  readonly tellsArrays: boolean;
  /** The strings that may be given to `Class.forName`. */
  readonly strings: ReadonlySet<string>;
  /** The classes of the API whose names it may read. */
  readonly shownOfApi: readonly ClassType[];
  readonly #tested = new Set<Type>();
  /** The types whose instances may have their class's name read. */
  readonly #shown: ReadonlySet<Type>;

  constructor(program: Program, resources: ReadonlySet<string>) {
    const nodes = program.routines.flatMap(nodesOf);
    const calls = ofKind(nodes, "call").filter(({ method }) => method.owner.packageName.startsWith("java."));
    const named = (pattern: RegExp): typeof calls => calls.filter(({ method }) => pattern.test(method.name));
    const readers = named(/^getResourceAsStream$/);
    const unread = new Set<Node | null>([
      ...readers.map(({ target }) => target),
      ...ofKind(nodes, "synchronized").map(({ lock }) => lock),
    ]);
    const asked = named(/^getClass$/).flatMap((call) => (unread.has(call) ? [] : (call.target as Expression).type));
    const lookups = named(/^forName$/).map(({ args }) => args[0].constant);
    const texts = lookups.includes(undefined) ? ofKind(nodes, "literal").map(({ constant }) => constant) : [];
    this.strings = new Set([...lookups, ...texts].filter((each) => typeof each === "string"));
    this.findsByName =
      lookups.includes(undefined) || program.classes.some(({ fullName }) => this.strings.has(fullName));

    const printed = [
      ...ofKind(nodes, "concat").flatMap(({ parts }) => parts),
      ...named(/^(print|println|append|insert|valueOf)$/).flatMap(({ args }) => args),
      ...named(/^toString$/).flatMap(({ target }) => target ?? []),
    ];
    const literals = ofKind(nodes, "class").flatMap((node) => (unread.has(node) ? [] : node.of));
    // A resource's name may count from the package of the class that asks.
    const mayBeRelative = readers.some(({ args: [name] }) => name.constant === undefined && !isRooted(name));
    const placed = program.classes.filter((type) => mayBeRelative && hasResourcesBeside(type, resources));
    this.#shown = new Set([...printed.map(({ type }) => type), ...asked, ...literals, ...placed]);

    const made = new Set(ofKind(nodes, "new").map(({ type }) => type as ClassType));
    this.shownOfApi = [...made].filter((type) => !isGame(type) && asked.some((each) => isSubtype(type, each)));

    const tests = ofKind(nodes, "instanceof").map(({ tested }) => tested);
    const caught = ofKind(nodes, "try").flatMap(({ catches }) => catches.map(({ type }) => type.name));
    const casts = ofKind(nodes, "cast").flatMap(({ type, operand }) => (isSubtype(operand.type, type) ? [] : type));
    const filled = named(/^copyInto$/).map(({ args }) => args[0].type);
    for (const type of [...tests, ...casts.filter(isGame), ...literals, ...filled]) this.#tested.add(innermost(type));
    // An array that is seen as one of a wider class may refuse what is stored in it.
    const widens = ofKind(nodes, "declare").some(
      ({ variable, value }) => value && isArray(variable.type) && isArray(value.type) && value.type !== variable.type,
    );
    this.tellsArrays =
      widens ||
      tests.some(isPlainArray) ||
      asked.some((type) => isArray(type) || isObject(type)) ||
      caught.includes("ArrayStoreException") ||
      (caught.includes("ClassCastException") && casts.some(isPlainArray));
  }

  /** Whether a class must know its name in Java. An exception shows it in its text. */
  needsName(type: GameClass): boolean {
    if (this.findsByName || this.tellsArrays || extendsNamed(type, "java.lang.Throwable")) return true;
    return type.isInterface ? this.#tested.has(type) : supertypes(type).some((each) => this.#shown.has(each));
  }

  /** Those of a class's interfaces that something tests for. An interface is one of its own. */
  interfacesOf(type: GameClass): ClassType[] {
    const isAsked = (each: ClassType): boolean => this.findsByName || this.tellsArrays || this.#tested.has(each);
    return supertypes(type).filter((each) => each.isInterface && isAsked(each));
  }
}
