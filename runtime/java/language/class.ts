/**
 * java.lang.Class, casts and tests of type, for ported code.
 * @unsaved Only cartridges use it.
 */
import { Phone, perPhone } from "../../kernel/phone.ts";
import type { InputStream } from "../io/input-stream.ts";
import { nonNull } from "../lang/client.ts";
import { ClassCastException, ClassNotFoundException, InstantiationException } from "../lang/exceptions.ts";
import { className } from "../lang/object-methods.ts";
import { getResourceAsStream } from "../lang/resources.ts";
import { initialize } from "./statics.ts";

interface Constructor {
  readonly name: string;
  readonly prototype: unknown;
  readonly javaName?: string;
  /** The full names of the interfaces that it implements. One that stands for an interface lists itself. */
  readonly javaInterfaces?: readonly string[];
}

/** A class, `String`, `Object`, a class of typed array, "boolean", or the full name of one of the API's interfaces. */
export type Type = Constructor | string;

/** Java's names for what JavaScript has of its own. */
const NAMES: Readonly<Record<string, string>> = {
  Object: "java.lang.Object",
  String: "java.lang.String",
  Int8Array: "[B",
  Int16Array: "[S",
  Uint16Array: "[C",
  Int32Array: "[I",
  BigInt64Array: "[J",
  Float32Array: "[F",
  Float64Array: "[D",
};

const classes = new WeakMap<object, Class[]>();
const named = new Map<string, Class[]>();
const arrayClasses = new WeakMap<object, Class>();
const registeredNames = new WeakMap<object, string>();
const registered = perPhone(() => new Map<string, { type: Type; canMake: boolean }>());

/** A class, an interface or a type of array. There is one object for each. */
export class Class {
  readonly #type: Type;
  readonly #dimensions: number;

  private constructor(type: Type, dimensions: number) {
    this.#type = type;
    this.#dimensions = dimensions;
  }

  /** `Type.class`, or with `dimensions`, the class of arrays of that type. */
  static of(type: Type, dimensions = 0): Class {
    const known = (typeof type === "string" ? named.get(type) : classes.get(type)) ?? [];
    if (typeof type === "string") named.set(type, known);
    else classes.set(type, known);
    known[dimensions] ??= new Class(type, dimensions);
    return known[dimensions];
  }

  /** Names classes for `forName` and `getName`: those that `newInstance` can make, and the others. */
  static register(makeable: Readonly<Record<string, Type>>, others: Readonly<Record<string, Type>> = {}): void {
    for (const table of [makeable, others]) {
      for (const [name, type] of Object.entries(table)) {
        registered().set(name, { type, canMake: table === makeable });
        if (typeof type !== "string") registeredNames.set(type, name);
      }
    }
  }

  /** A class that was registered, or an array of one. A maker's class is found only on that maker's handsets. */
  static forName(name: string): Class {
    const [, brackets, primitive, element] = /^(\[+)(?:([BSCIJFDZ])|L(.*);)$/.exec(nonNull(name)) ?? ["", "", "", name];
    if (primitive === "Z") return Class.of("boolean", brackets.length);
    if (primitive) {
      const array = Object.keys(NAMES).find((key) => NAMES[key] === `[${primitive}`) as string;
      return Class.of((globalThis as unknown as Record<string, Type>)[array], brackets.length - 1);
    }
    const { type } = registered().get(element) ?? {};
    const maker = /^mmpp\./.test(element) ? "lg" : /^com\.(nokia|siemens|samsung|motorola)\./.exec(element)?.[1];
    if (!type || (maker && !Phone.current.setup.handset.makers.includes(maker))) throw new ClassNotFoundException(name);
    if (!brackets && typeof type !== "string") initialize(type);
    return Class.of(type, brackets.length);
  }

  /** The full name, as `java.util.Vector` or `[I`. */
  getName(): string {
    const type = this.#type;
    const isBuiltIn = typeof type !== "string" && type === (globalThis as Record<string, unknown>)[type.name];
    const known = typeof type === "string" ? type : isBuiltIn ? NAMES[type.name] : registeredNames.get(type);
    const name = known ?? className(type as Constructor);
    if (this.#dimensions === 0) return name;
    return "[".repeat(this.#dimensions) + (name === "boolean" ? "Z" : name[0] === "[" ? name : `L${name};`);
  }

  /** Whether its instances are arrays. */
  isArray(): boolean {
    return this.getName()[0] === "[";
  }

  /** Whether it is an interface. */
  isInterface(): boolean {
    const type = this.#type;
    return this.#dimensions === 0 && (typeof type === "string" || !!type.javaInterfaces?.includes(`${type.javaName}`));
  }

  /** Whether every instance of `other` is one of this. */
  isAssignableFrom(other: Class): boolean {
    const [type, from] = [this.#type, nonNull(other).#type];
    const extra = other.#dimensions - this.#dimensions;
    if (type === Object) return extra > 0 || (extra === 0 && from !== "boolean");
    if (extra !== 0 || type === from || typeof from === "string") return extra === 0 && type === from;
    const element = Class.of(type);
    if (element.isInterface()) return !!from.javaInterfaces?.includes(element.getName());
    return Object.prototype.isPrototypeOf.call(type, from);
  }

  /** `object instanceof` this class. */
  isInstance(object: unknown): boolean {
    return object != null && this.isAssignableFrom(getClass(object));
  }

  /** Makes an instance with no arguments. */
  newInstance(): unknown {
    if (registered().get(this.getName())?.canMake === false || this.isArray() || this.isInterface()) {
      throw new InstantiationException(this.getName());
    }
    return this.#type === String ? "" : new (this.#type as new () => unknown)();
  }

  /** A file of the game. A name with no slash in front is sought in the class's package, and then at the root. */
  getResourceAsStream(name: string): InputStream | null {
    const folder = this.getName()
      .replace(/[^.]*$/, "")
      .replace(/\./g, "/");
    return (nonNull(name)[0] === "/" ? null : getResourceAsStream(folder + name)) ?? getResourceAsStream(name);
  }

  /** As `class java.util.Vector`. */
  toString(): string {
    return `${this.isInterface() ? "interface" : "class"} ${this.getName()}`;
  }

  /** @internal The class of the elements of an array of references. */
  get _element(): Class {
    return Class.of(this.#type, this.#dimensions - 1);
  }
}

/** `object.getClass()`. An array that `arrayOf` has not marked is an `Object[]`. */
export function getClass(object: unknown): Class {
  if (Array.isArray(object)) return arrayClasses.get(object) ?? Class.of(Object, 1);
  return Class.of((nonNull(object) as object).constructor);
}

/** Gives an array, and any rows that it has, the class that they had in Java. */
export function arrayOf<Marked extends unknown[]>(array: Marked, type: Type, dimensions: number): Marked {
  if (!arrayClasses.has(array)) arrayClasses.set(array, Class.of(type, dimensions));
  for (const row of dimensions > 1 ? array : []) if (row) arrayOf(row as unknown[], type, dimensions - 1);
  return array;
}

/** @internal Whether `arrayOf` has given an array a class. */
export function isMarked(array: object): boolean {
  return Array.isArray(array) && arrayClasses.has(array);
}

/** `object instanceof` any of these types. */
export function isInstance(object: unknown, ...types: Type[]): boolean {
  return types.some((type) => Class.of(type).isInstance(object));
}

/** `(Type) value`. Null passes, as in Java. Throws ClassCastException for a value of another class. */
export function cast(value: unknown, type: StringConstructor): string;
export function cast<Wanted>(value: unknown, type: { readonly prototype: Wanted } | Class): Wanted;
export function cast(value: unknown, type: unknown): unknown {
  if (value == null || (type === String ? typeof value === "string" : value.constructor === type)) return value;
  const wanted = type instanceof Class ? type : Class.of(type as Type);
  if (wanted.isInstance(value)) return value;
  throw new ClassCastException(`class ${getClass(value).getName()} cannot be cast to class ${wanted.getName()}`);
}
