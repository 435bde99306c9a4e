/** Joins the API's two faces: for a class or a member of Java's, what `candybar` exports. */
import type { Declarations, Declared, Signature } from "./declarations.ts";
import {
  type ClassType,
  CONSTRUCTOR,
  type Field,
  isGame,
  isObject,
  isStatic,
  type Method,
  supertypes,
} from "./types.ts";

export interface Exported extends Declared {
  readonly name: string;
}

export class Library {
  readonly #declarations: Declarations;
  readonly #exports = new Map<ClassType, Exported | undefined>();

  constructor(declarations: Declarations) {
    this.#declarations = declarations;
  }

  /** A class whose name JavaScript or MIDP has taken is exported with a prefix, as `JavaDate` or `SiemensSprite`. */
  exportOf(type: ClassType): Exported | undefined {
    if (!this.#exports.has(type)) {
      const names = [...prefixesOf(type), ""].map((prefix) => prefix + type.name);
      const name = isObject(type) ? undefined : names.find((each) => isLike(this.#declarations.find(each), type));
      this.#exports.set(type, name ? { name, ...(this.#declarations.find(name) as Declared) } : undefined);
    }
    return this.#exports.get(type);
  }

  /** The overloads that go by a member's name. `through` is the type that it is reached by, which may know better. */
  overloads(member: Method | Field, through: ClassType = member.owner, name = member.name): readonly Signature[] {
    for (const type of isStatic(member) || name === CONSTRUCTOR ? [member.owner] : supertypes(through)) {
      const exported = isGame(type) ? undefined : this.exportOf(type);
      const table = isStatic(member) ? exported?.statics : exported?.members;
      const found = table?.get(name === CONSTRUCTOR ? "constructor" : name);
      if (found) return found;
    }
    return [];
  }

  /** Those of the overloads that take as many arguments as the method. */
  signatures(method: Method, through?: ClassType): Signature[] {
    const { length } = method.parameters;
    return this.overloads(method, through).filter(
      ({ required, parameters, isOpen }) => required <= length && (isOpen || length <= parameters.length),
    );
  }

  /** Whether a call needs `yield*`. */
  waits(method: Method, through?: ClassType): boolean {
    if (isObject(method.owner)) return method.name === "wait";
    return this.signatures(method, through).some(({ result }) => /^Task\b/.test(result));
  }

  /** Whether a game's override may be a generator or a plain method, as it likes. */
  isCallback(method: Method, through?: ClassType): boolean {
    return this.signatures(method, through).some(({ result }) => result === "Callback");
  }

  /** Whether what it gives also serves `for ... of`, as an override's result then must. */
  givesIterable(method: Method): boolean {
    return this.signatures(method).some(({ result }) => result.includes("& Iterable"));
  }

  /** A member's name in TypeScript. For a method that rounds a `long`, its exact twin's: `readBigLong`. */
  exactName(member: Method | Field): string {
    // A field cannot have the name of a method.
    if (member.kind === "field") return member.name === "mark" ? "markedPos" : member.name;
    const twin = member.name.replace(/Long$/, "BigLong");
    return this.overloads(member, member.owner, twin).length > 0 ? twin : member.name;
  }

  givesBigint(method: Method): boolean {
    return this.overloads(method, method.owner, this.exactName(method)).some(({ result }) => result === "bigint");
  }

  /** Which of `number` and `bigint` a parameter of type `long` takes. */
  longParameter(method: Method, index: number): { takesNumber: boolean; takesBigint: boolean } {
    const types = this.signatures(method).map(({ parameters }) => parameters[index] ?? "");
    const takesBigint = types.some((type) => /bigint|unknown/.test(type));
    return { takesBigint, takesNumber: !takesBigint || types.some((type) => /number|unknown/.test(type)) };
  }

  mayReturnNull(method: Method, through?: ClassType): boolean {
    return this.signatures(method, through).some(({ result }) => allowsNull(result.replace(/^Task<(.*)>$/, "$1")));
  }

  takesNull(method: Method, index: number, through?: ClassType): boolean {
    const signatures = this.signatures(method, through);
    return signatures.length > 0 && signatures.every(({ parameters }) => allowsNull(parameters[index] ?? ""));
  }
}

/** The maker whose API a class belongs to, as handsets name it. */
export function makerOf({ packageName }: ClassType): string | undefined {
  return packageName.startsWith("mmpp") ? "lg" : /^com\.(\w+)/.exec(packageName)?.[1];
}

/** `com.siemens.mp.color_game` gives "SiemensColor" and "Siemens". */
function prefixesOf(type: ClassType): string[] {
  const words = [makerOf(type), /[a-z]+(?=(_\w+)?$)/.exec(type.packageName)?.[0]];
  const [maker, last] = words.map((word = "") => word.replace(/./, (letter) => letter.toUpperCase()));
  return maker ? [maker + last, maker] : type.packageName.startsWith("java.") ? ["Java"] : [];
}

/** Whether an export is this class, and not one of another package that has its name. */
function isLike(declared: Declared | undefined, { methods, packageName }: ClassType): boolean {
  const names = methods.flatMap(({ name }) => (name === CONSTRUCTOR ? [] : name));
  const present = names.filter((name) => declared?.members.has(name) || declared?.statics.has(name));
  return !!declared && (packageName.startsWith("java.") || present.length >= names.length / 2);
}

function allowsNull(type: string): boolean {
  return /^(unknown|[A-Z])$|\| null$|^null\b/.test(type);
}
