/** A class of the API, as Java sees it. */

import { JavaObject } from "../../java/lang/object.ts";
import { ABSTRACT, INTERFACE, PUBLIC, STATIC } from "../classfile/class-file.ts";
import { Unresolved } from "../linker/unresolved.ts";
import { cpu } from "../machine/cpu.ts";
import { AbstractMethodError } from "../machine/errors.ts";
import { type Allocator, JavaClass } from "../machine/java-class.ts";
import { type Callable, type Field, Method } from "../machine/members.ts";
import type { Api } from "./api.ts";
import { bindMethod } from "./bind-method.ts";
import type { Described } from "./class-table.ts";
import { converterToJava } from "./convert.ts";
import { shorten } from "./registry.ts";
import { type ClassSpec, words } from "./spec.ts";
import { waiting } from "./waiting-reads.ts";

export class ApiClass extends JavaClass {
  readonly spec: ClassSpec;
  readonly api: Api;
  /** Rewrites text of its description as keys spell it. */
  readonly #qualify: (text: string) => string;
  /** The methods through which the API calls a game, each with whether it is driven as a Task. */
  readonly hooks = new Map<Method, boolean>();
  #allocator: Allocator | null = null;

  constructor(
    { name, api, spec }: Described,
    qualify: (text: string) => string,
    parent: JavaClass | null,
    interfaces: readonly JavaClass[],
  ) {
    const flags = spec.kind === "interface" ? INTERFACE | ABSTRACT : spec.kind === "abstract" ? ABSTRACT : 0;
    super(name, PUBLIC | flags, parent, interfaces);
    this.spec = spec;
    this.api = api;
    this.#qualify = qualify;
    const reads = words(spec.reads);
    const blocking = words(spec.blocking);
    const add = (key: string, modifiers: number, make: (method: Method) => Callable): Method => {
      const method = new Method(this, qualify(key), PUBLIC | modifiers, reads.includes(key) ? waiting(make) : make);
      method.suspends = blocking.includes(key);
      method.reads = reads.includes(key);
      this.methods.set(method.key, method);
      return method;
    };
    const bound = (method: Method): Callable =>
      spec.bind?.(method, spec) ?? bindMethod(method, spec, this.hooks.has(method));
    for (const key of words(spec.methods)) add(key, 0, bound);
    for (const key of words(spec.statics)) add(key, STATIC, bound);
    for (const key of words(spec.hooks)) this.hooks.set(add(key, 0, bound), false);
    for (const key of words(spec.callbacks)) this.hooks.set(add(key, 0, bound), true);
    for (const key of words(spec.abstracts)) {
      add(key, ABSTRACT, ({ label }) => new Unresolved(AbstractMethodError, label).thrower());
    }
    for (const source of [...lineage(spec.type, parent), spec.extras] as ({ prototype?: object } | undefined)[]) {
      for (const [key, code] of keyedMethods(source)) add(key, STATIC, () => code);
      for (const [key, code] of keyedMethods(source?.prototype)) add(key, 0, () => code);
    }
  }

  get allocator(): Allocator {
    if (!this.#allocator) {
      const type = this.spec.type as Allocator;
      // The JVM's own classes leave everything to `<init>`. The others' constructors must wait for their arguments.
      const isOwn = !(type.prototype instanceof JavaObject || type.prototype instanceof Error);
      this.#allocator = isOwn ? type : blankAllocator(type.prototype);
    }
    return this.#allocator;
  }

  override get isExtensible(): boolean {
    return super.isExtensible && this.spec.kind !== "final";
  }

  protected ownField(name: string, descriptor: string): Field | undefined {
    for (const field of words(this.spec.fields)) {
      const [fieldName, type, property = fieldName] = this.#qualify(field).split(":");
      if (fieldName === name && type === shorten(descriptor)) return { owner: this, isStatic: false, property };
    }
    const constants = (this.spec.constants ?? this.spec.type ?? {}) as Record<string, unknown>;
    if (!Object.keys(constants).includes(name) || !/^([A-Z]|out$|err$)/.test(name)) return undefined;
    const holder = (): object => ({
      value: converterToJava(shorten(descriptor), true)(constants[name]),
      valueHigh: cpu.high,
    });
    return { owner: this, isStatic: true, isConstant: true, property: "value", holder };
  }
}

/** A TypeScript class after those of its ancestors that Java does not know, whose methods count as its own. */
function lineage(type: object | undefined, parent: JavaClass | null): object[] {
  if (!type || type === Function.prototype || type === (parent as ApiClass | null)?.spec.type) return [];
  return [...lineage(Object.getPrototypeOf(type), parent), type];
}

function keyedMethods(object: object = {}): [string, Callable][] {
  const keys = Object.getOwnPropertyNames(object).filter((key) => key.includes("("));
  return keys.map((key) => [key, (object as Record<string, Callable>)[key]]);
}

function blankAllocator(prototype: object): Allocator {
  function Blank(): void {}
  Blank.prototype = prototype;
  return Blank as unknown as Allocator;
}
