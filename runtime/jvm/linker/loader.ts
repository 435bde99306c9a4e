/** Loads a suite's classes on demand, and resolves what they refer to. */

import { FormatError } from "../../formats/format-error.ts";
import { perPhone } from "../../kernel/phone.ts";
import type { Setup } from "../../kernel/setup.ts";
import { type Api, existsOn, loadedApis } from "../bindings/api.ts";
import type { ApiClass } from "../bindings/api-class.ts";
import { apiSubtypesOf, methodKey } from "../bindings/registry.ts";
import type { MemberReference } from "../classfile/constant-pool.ts";
import { dotted, FIELD_DESCRIPTOR } from "../classfile/descriptor.ts";
import { type ClassSource, classNames, MAX_SUPERTYPES, readClass } from "../classfile/suite-classes.ts";
import {
  ClassFormatError,
  IncompatibleClassChangeError,
  NoClassDefFoundError,
  NoSuchFieldError,
  NoSuchMethodError,
} from "../machine/errors.ts";
import type { JavaClass } from "../machine/java-class.ts";
import type { Field, Method } from "../machine/members.ts";
import { apiClasses, arrayClassOf, type Primitive, primitiveArrayClass } from "../machine/types.ts";
import { GameClass } from "./game-class.ts";
import { Unresolved } from "./unresolved.ts";

/** The loader of the phone that is running. */
export const running = perPhone(() => ({ loader: null as unknown as Loader }));

export class Loader {
  /** How many fields have been given a property. */
  fieldCount = 0;
  /** The methods that have been compiled. */
  readonly compiled: Method[] = [];
  /** The optional APIs that the handset has. */
  readonly apis: readonly Api[];
  readonly #source: ClassSource;
  readonly #setup: Setup;
  #streamsWait: boolean | undefined;
  readonly #classes = new Map<string, JavaClass | Unresolved>();
  readonly #loading = new Set<string>();
  readonly #implementations = new Map<JavaClass, Map<string, Method[]>>();
  #instantiable: Map<JavaClass, JavaClass[]> | null = null;

  constructor(source: ClassSource, setup: Setup) {
    this.#source = source;
    this.#setup = setup;
    this.apis = loadedApis.filter((api) => existsOn(setup, api));
  }

  /**
   * Whether the suite names a class or a scheme of an API whose streams make a reader wait. Any read is then a place to pause, which
   * costs time. So this rests on the suite alone, and not on which parts a host has loaded.
   */
  get streamsWait(): boolean {
    this.#streamsWait ??=
      this.apis.some(({ streamsWait }) => streamsWait) &&
      classNames(this.#source).some((name) => this.#namesWaitingApi(name));
    return this.#streamsWait;
  }

  /** A class by its name with slashes, or an array's by its descriptor. The API's classes hide a suite's own copies. */
  find(name: string): JavaClass | Unresolved {
    let type = this.#apiClass(name) ?? this.#classes.get(name);
    if (!type) {
      type = name[0] === "[" ? this.#findArray(name) : this.#define(name);
      this.#classes.set(name, type);
    }
    return type;
  }

  /** Code does not count against the heap. */
  _contents(): unknown[] {
    return [];
  }

  /** The suite's classes that have been loaded. */
  get loaded(): GameClass[] {
    return [...this.#classes.values()].filter((type) => type instanceof GameClass);
  }

  /** Whether a package's folder, or one below it, holds anything but classes. */
  hasResourcesIn(folder: string): boolean {
    return this.#source.entries.some((path) => path.startsWith(folder) && !path.endsWith(".class"));
  }

  /** Like `find`, but throws the Unresolved. */
  load(name: string): JavaClass {
    const type = this.find(name);
    if (type instanceof Unresolved) throw type;
    return type;
  }

  resolveMethod({ owner, name, descriptor }: MemberReference, isStatic: boolean): Method {
    const method = this.load(owner).findMethod(methodKey(name, descriptor));
    const label = `${dotted(owner)}.${name}${descriptor}`;
    if (!method || name === "<clinit>") throw new Unresolved(NoSuchMethodError, label, label);
    if (method.isStatic !== isStatic) throw new Unresolved(IncompatibleClassChangeError, label);
    return method;
  }

  resolveField({ owner, name, descriptor }: MemberReference, isStatic: boolean): Field {
    const field = this.load(owner).findField(name, descriptor);
    const label = `${dotted(owner)}.${name}`;
    if (!field) throw new Unresolved(NoSuchFieldError, label, label);
    if (field.isStatic !== isStatic) throw new Unresolved(IncompatibleClassChangeError, label);
    return field;
  }

  /** Every method that a virtual call of `declared` can reach on an instance of `type`. */
  implementations(type: JavaClass, declared: Method): readonly Method[] {
    const known = this.#implementations.get(type) ?? new Map<string, Method[]>();
    this.#implementations.set(type, known);
    if (!known.has(declared.selector)) {
      const subtypes = [...(type instanceof GameClass ? [] : apiSubtypesOf(type)), ...this.instantiable(type)];
      const methods = new Set(subtypes.map((subtype) => subtype.select(declared)));
      known.set(declared.selector, methods.size > 0 ? [...methods] : [declared]);
    }
    return known.get(declared.selector) as Method[];
  }

  /** The suite's concrete classes that are a `type`. The first call loads them all, and runs none of their code. */
  instantiable(type: JavaClass): readonly JavaClass[] {
    if (!this.#instantiable) {
      const index = new Map<JavaClass, JavaClass[]>();
      for (const name of classNames(this.#source)) {
        const found = this.find(name);
        if (!(found instanceof GameClass && found.isConcrete)) continue;
        for (const supertype of found.supertypes) if (!index.get(supertype)?.push(found)) index.set(supertype, [found]);
      }
      this.#instantiable = index;
    }
    return this.#instantiable.get(type) ?? [];
  }

  #apiClass(name: string): ApiClass | undefined {
    const type = apiClasses.get(name) as ApiClass | undefined;
    return type && existsOn(this.#setup, type.api) ? type : undefined;
  }

  #namesWaitingApi(name: string): boolean {
    const type = this.find(name);
    const schemes = this.apis.flatMap((api) => (api.streamsWait ? Object.keys(api.schemes ?? {}) : []));
    try {
      const { classes = [], strings = [] } = type instanceof GameClass ? type.file.pool.references() : {};
      return (
        classes.some((other) => this.#apiClass(other)?.api.streamsWait) ||
        strings.some((text) => schemes.some((scheme) => text.toLowerCase().startsWith(`${scheme}://`)))
      );
    } catch (error) {
      if (error instanceof FormatError) return false;
      throw error;
    }
  }

  #findArray(name: string): JavaClass | Unresolved {
    if (!FIELD_DESCRIPTOR.test(name)) return new Unresolved(NoClassDefFoundError, name);
    if (name.length === 2) return primitiveArrayClass(name[1] as Primitive);
    const element = this.find(name[1] === "[" ? name.slice(1) : name.slice(2, -1));
    return element instanceof Unresolved ? element : arrayClassOf(element);
  }

  #define(name: string): JavaClass | Unresolved {
    const damaged = (problem: string): Unresolved =>
      new Unresolved(ClassFormatError, `${dotted(name)} is damaged: ${problem}`);
    if (this.#loading.has(name) || this.#loading.size > MAX_SUPERTYPES) return damaged("its superclasses never end");
    this.#loading.add(name);
    try {
      const file = readClass(this.#source, name);
      if (!file) return new Unresolved(NoClassDefFoundError, name, dotted(name));
      const parent = this.load(file.parent);
      const interfaces = file.interfaces.map((implemented) => this.load(implemented));
      if (!parent.isExtensible || !interfaces.every(({ isInterface }) => isInterface)) {
        return damaged("it extends what cannot be extended");
      }
      const type = new GameClass(this, file, parent, interfaces);
      return type.supertypes.size > MAX_SUPERTYPES ? damaged("its superclasses never end") : type;
    } catch (error) {
      if (error instanceof FormatError) return damaged(error.message);
      if (error instanceof Unresolved) return error;
      throw error;
    } finally {
      this.#loading.delete(name);
    }
  }
}
