/** Finds the class of any value, and makes Java's type checks and virtual calls on it. */
import { NullPointerException, type Throwable } from "../../java/lang/throwable.ts";
import { ABSTRACT, PUBLIC } from "../classfile/class-file.ts";
import { dotted } from "../classfile/descriptor.ts";
import { atomically } from "./cpu.ts";
import { ClassCastException } from "./errors.ts";
import { type Allocator, JavaClass } from "./java-class.ts";
import type { Callable, Method } from "./members.ts";
import { exception } from "./throwing.ts";

/** Any object that Java can hold. An array of references has its own `$class`; other objects inherit theirs. */
export type Reference = object & { $class?: JavaClass };

/** `long[]`: the low half of each element, and then its high half. */
export class LongArray {
  readonly length: number;
  readonly words: Int32Array;

  constructor(length: number) {
    this.length = length;
    this.words = new Int32Array(length * 2);
  }

  _contents(): unknown[] {
    return [this.words];
  }
}

/** The array for each primitive's descriptor, in the order of `newarray`'s operand, from 4. */
export const PRIMITIVE_ARRAYS = {
  Z: Uint8Array,
  C: Uint16Array,
  F: Float32Array,
  D: Float64Array,
  B: Int8Array,
  S: Int16Array,
  I: Int32Array,
  J: LongArray,
};

export type Primitive = keyof typeof PRIMITIVE_ARRAYS;

/** The API's classes by name. They hold no state, so every phone shares them. */
export const apiClasses = new Map<string, JavaClass>();

export function objectClass(): JavaClass {
  return apiClasses.get("java/lang/Object") as JavaClass;
}

class ArrayClass extends JavaClass {
  constructor(name: string, element: JavaClass | null) {
    super(name, PUBLIC | ABSTRACT, objectClass(), []);
    this.element = element;
  }

  get allocator(): Allocator {
    return (this.element ? Array : PRIMITIVE_ARRAYS[this.name[1] as Primitive]) as Allocator;
  }

  protected ownField(): undefined {
    return undefined;
  }
}

const primitiveArrayClasses = new Map<unknown, JavaClass>();

export function primitiveArrayClass(primitive: Primitive): JavaClass {
  const type = PRIMITIVE_ARRAYS[primitive];
  if (!primitiveArrayClasses.has(type)) primitiveArrayClasses.set(type, new ArrayClass(`[${primitive}`, null));
  return primitiveArrayClasses.get(type) as JavaClass;
}

export function arrayClassOf(element: JavaClass): JavaClass {
  element.array ??= new ArrayClass(element.isArray ? `[${element.name}` : `[L${element.name};`, element);
  return element.array;
}

export function classOf(object: Reference): JavaClass {
  return object.$class ?? primitiveArrayClasses.get(object.constructor) ?? classOfStranger(object);
}

function classOfStranger(object: object): JavaClass {
  const primitives = Object.keys(PRIMITIVE_ARRAYS) as Primitive[];
  const primitive = primitives.find((letter) => object instanceof PRIMITIVE_ARRAYS[letter]);
  return primitive ? primitiveArrayClass(primitive) : objectClass();
}

export function isInstance(object: Reference | null, type: JavaClass): boolean {
  return object !== null && classOf(object).isSubtypeOf(type);
}

export function nullPointer(): Throwable {
  return exception(NullPointerException);
}

/** Java's own null check: unlike the API's, it has no message. */
export function nonNull<Value>(value: Value | null): Value {
  if (value === null) throw nullPointer();
  return value;
}

export function badCast(object: Reference, type: JavaClass): Throwable {
  const message = `class ${dotted(classOf(object).name)} cannot be cast to class ${dotted(type.name)}`;
  return exception(ClassCastException, message);
}

/** The slow half of a virtual call, for arrays and the API's objects, whose prototypes have no Java methods. */
export function dispatch(object: Reference, declared: Method): Callable {
  return classOf(object).select(declared).code;
}

/** Calls a public method from the library. A game's override runs to its end, with no switch of thread. */
export function ask<Result>(object: Reference, key: string, ...args: unknown[]): Result {
  const code = (object as Record<string, Callable>)[key] ?? (classOf(object).findMethod(key) as Method).code;
  return atomically(() => code.apply(object, args)) as Result;
}
