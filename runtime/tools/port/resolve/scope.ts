/** What a name means at a place in the code. */
import type { Api } from "../model/api.ts";
import {
  arrayOf,
  type ClassType,
  type Field,
  type GameClass,
  isGame,
  type Method,
  type Primitive,
  supertypes,
  type Type,
  type Variable,
} from "../model/types.ts";
import { childrenOf, nameOf, type Syntax, textOf, tooNew } from "../syntax/parse.ts";
import { Refusal, type Remark } from "../syntax/source.ts";

/** What all the files of a project share. */
export interface World {
  readonly api: Api;
  /** The classes at the top of their files, by their full names. */
  readonly topLevel: Map<string, GameClass>;
  readonly classes: GameClass[];
  readonly refusals: Remark[];
  /** The names of the members and variables whose declarations were refused. Their uses need no remark. */
  readonly lost: Set<string>;
  /** Work that is done when it is first needed: a class's supertypes, or the initialiser of a field. */
  readonly pending: Map<ClassType | Field, () => void>;
  /** For each file, the classes that it names. */
  readonly uses: Map<string, Set<GameClass>>;
  /** Resolves the whole of a class that is declared in code. An anonymous one has a `parent`. */
  declareLocal(at: Syntax, scope: Scope, parent?: ClassType): GameClass;
}

export interface Unit {
  readonly world: World;
  readonly packageName: string;
  /** Full names by simple name. */
  readonly imports: Map<string, string>;
  /** The packages and classes that are imported whole. */
  readonly wildcards: string[];
}

/** Does the work that is pending for a class or a field, once. */
export function complete(world: World, symbol: ClassType | Field): void {
  const work = world.pending.get(symbol);
  world.pending.delete(symbol);
  work?.();
}

/** Notes what a declaration that has been refused would have declared. */
export function lose(declaration: Syntax, { lost }: World): void {
  for (const node of [declaration, ...childrenOf(declaration, "VariableDeclarator")]) {
    for (const name of childrenOf(node, "Definition")) lost.add(textOf(name));
  }
}

export class Scope {
  readonly unit: Unit;
  readonly parent: Scope | null;
  /** Set if this is the scope of that class's members. */
  readonly membersOf: GameClass | null;
  /** The class and the routine that the code is in. */
  readonly owner: GameClass;
  readonly routine: Method;
  readonly variables = new Map<string, Variable>();
  readonly classes = new Map<string, GameClass>();

  constructor(unit: Unit, parent: Scope | null, within: { membersOf?: GameClass; routine?: Method } = {}) {
    this.unit = unit;
    this.parent = parent;
    this.membersOf = within.membersOf ?? null;
    this.owner = (within.membersOf ?? parent?.owner) as GameClass;
    this.routine = (within.routine ?? parent?.routine) as Method;
  }

  get world(): World {
    return this.unit.world;
  }

  nested(within?: { membersOf?: GameClass; routine?: Method }): Scope {
    return new Scope(this.unit, this, within);
  }

  /** A variable, or a field with the enclosing class that has it. */
  findValue(name: string): Variable | { field: Field; holder: GameClass } | undefined {
    const field = this.membersOf && findField(this.membersOf, name, true);
    if (field) return { field, holder: this.membersOf as GameClass };
    return this.variables.get(name) ?? this.parent?.findValue(name);
  }

  /** A class by a name that may have dots in it. */
  findClass(name: string, at: Syntax): ClassType | undefined {
    const [first, ...rest] = name.split(".");
    const start = this.#findSimple(first);
    const found = start ? this.#descend(start, rest) : this.#findQualified(name);
    if (found && isGame(found)) this.world.uses.get(at.source.path)?.add(found);
    return found;
  }

  typeOf(node: Syntax): Type {
    switch (node.kind) {
      case "void":
      case "PrimitiveType":
        return textOf(node) as Primitive;
      case "ArrayType":
        return arrayOf(this.typeOf(node.children[0]), childrenOf(node, "Dimension").length);
      case "TypeName":
      case "ScopedTypeName":
        return this.classOf(node);
      default:
        throw tooNew(node);
    }
  }

  classOf(node: Syntax): ClassType {
    if (node.kind === "GenericType") throw tooNew(node);
    const found = this.findClass(nameOf(node), node);
    if (!found) throw this.missing(nameOf(node), node);
    return found;
  }

  /** Looks for something by its name. If a declaration with that name was refused, a failure needs no message of its own. */
  unlessLost<Found>(name: string, find: () => Found): Found {
    try {
      return find();
    } catch (error) {
      throw error instanceof Refusal && this.world.lost.has(name) ? new Refusal(error.at, "") : error;
    }
  }

  /** The refusal of a name that means nothing here. */
  missing(name: string, at: Syntax): Refusal {
    const [first] = name.split(".");
    if (this.world.lost.has(first)) return new Refusal(at, "");
    const imported = this.unit.imports.get(first) ?? name;
    const { api, topLevel } = this.world;
    const absent = this.unit.wildcards.filter(
      (each) => !api.hasPackage(each) && ![...topLevel.keys()].some((known) => `${known}.`.startsWith(`${each}.`)),
    );
    const origin = imported === name && absent.length > 0 ? ` It may be from ${absent.join(" or ")}.` : "";
    return new Refusal(at, `${imported} is neither in the project's sources nor in this phone's API.${origin}`);
  }

  #findSimple(name: string): ClassType | undefined {
    const found = this.classes.get(name) ?? (this.membersOf && this.#descend(this.membersOf, [name]));
    if (found) return found;
    if (this.parent) return this.parent.#findSimple(name);
    const { imports, packageName, wildcards } = this.unit;
    const imported = imports.get(name);
    if (imported) return this.#findQualified(imported);
    for (const prefix of [packageName, ...wildcards, "java.lang"]) {
      const candidate = this.#findQualified(prefix ? `${prefix}.${name}` : name);
      const isVisible = candidate?.modifiers.has("public") || candidate?.packageName === packageName;
      if (isVisible) return candidate;
    }
    return undefined;
  }

  #findQualified(name: string): ClassType | undefined {
    const parts = name.split(".");
    for (let count = parts.length; count > 0; count--) {
      const fullName = parts.slice(0, count).join(".");
      // A project may carry its own stand-ins for a maker's classes. The phone's are used, as for a .jar.
      const found = this.world.api.find(fullName) ?? this.world.topLevel.get(fullName);
      if (found) return this.#descend(found, parts.slice(count));
    }
    return undefined;
  }

  #descend(type: ClassType, [name, ...rest]: string[]): ClassType | undefined {
    if (name === undefined) return type;
    const own = type.classes.get(name);
    if (!own) complete(this.world, type);
    const member =
      own ??
      supertypes(type)
        .find(({ classes }) => classes.has(name))
        ?.classes.get(name);
    return member && this.#descend(member, rest);
  }
}

/** A class's own or inherited field. A private one of a superclass is not inherited, but hides those above it. */
export function findField(type: ClassType, name: string, inheritedOnly = false): Field | undefined {
  const own = type.fields.get(name);
  if (own) return own;
  for (const parent of [...type.interfaces, type.superclass]) {
    const field = parent && findField(parent, name, true);
    if (field && (isInherited(field, type) || (!inheritedOnly && parent === type.superclass))) return field;
  }
  return undefined;
}

export function isInherited({ modifiers, owner }: Field | Method, by: ClassType): boolean {
  if (modifiers.has("private")) return owner === by;
  return modifiers.has("public") || modifiers.has("protected") || owner.packageName === by.packageName;
}
