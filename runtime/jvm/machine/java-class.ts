/** A class at run time: its members, its place in the hierarchy, and its initialisation. */
import { JavaError, type Throwable } from "../../java/lang/throwable.ts";
import { ABSTRACT, INTERFACE } from "../classfile/class-file.ts";
import { dotted } from "../classfile/descriptor.ts";
import { atomically } from "./cpu.ts";
import { ExceptionInInitializerError, NoClassDefFoundError } from "./errors.ts";
import { HEADER_BYTES } from "./heap.ts";
import type { Field, Method } from "./members.ts";
import { caught, exception, nameStack } from "./throwing.ts";

export type Allocator = new () => object;

export abstract class JavaClass {
  /** With slashes, or a descriptor for an array. */
  readonly name: string;
  readonly flags: number;
  readonly parent: JavaClass | null;
  readonly interfaces: readonly JavaClass[];
  /** Its own methods, by key. */
  readonly methods = new Map<string, Method>();
  /** Whether a use must first call `initialize`. */
  pending = false;
  /** Whether that will never again be so. */
  ready = true;
  /** Whether its initialiser threw. */
  failed = false;
  /** What an array holds: null for one of primitives, and for any other class. */
  element: JavaClass | null = null;
  /** The class of arrays of this one, once it has been needed. */
  array: JavaClass | null = null;
  /** Roughly what an instance takes. */
  instanceBytes = HEADER_BYTES;
  #supertypes: Set<JavaClass> | null = null;

  readonly #selected = new Map<string, Method | undefined>();

  constructor(name: string, flags: number, parent: JavaClass | null, interfaces: readonly JavaClass[]) {
    this.name = name;
    this.flags = flags;
    this.parent = parent;
    this.interfaces = interfaces;
  }

  /** Makes an object whose `<init>` has yet to run. Every instance of the class is an `instanceof` it. */
  abstract get allocator(): Allocator;

  protected abstract ownField(name: string, descriptor: string): Field | undefined;

  /** Code does not count against the heap. */
  _contents(): unknown[] {
    return [];
  }

  get isInterface(): boolean {
    return (this.flags & INTERFACE) !== 0;
  }

  get isConcrete(): boolean {
    return !(this.flags & (INTERFACE | ABSTRACT));
  }

  get isExtensible(): boolean {
    return !this.isInterface && !this.isArray;
  }

  get isArray(): boolean {
    return this.name[0] === "[";
  }

  get packageName(): string {
    return this.name.slice(0, this.name.lastIndexOf("/") + 1);
  }

  /** Itself, its superclasses, and then all of their interfaces. */
  get supertypes(): ReadonlySet<JavaClass> {
    if (!this.#supertypes) {
      const types = new Set<JavaClass>();
      for (let type: JavaClass | null = this; type; type = type.parent) types.add(type);
      for (const type of types) for (const implemented of type.interfaces) types.add(implemented);
      this.#supertypes = types;
    }
    return this.#supertypes;
  }

  isSubtypeOf(other: JavaClass): boolean {
    if (this === other) return true;
    return this.element && other.element ? this.element.isSubtypeOf(other.element) : this.supertypes.has(other);
  }

  /** The method that a reference to this class and `key` means. */
  findMethod(key: string): Method | undefined {
    if (key.startsWith("<init>(")) return this.methods.get(key);
    for (const type of this.supertypes) if (type.methods.has(key)) return type.methods.get(key);
    return undefined;
  }

  findField(name: string, descriptor: string): Field | undefined {
    for (let type: JavaClass | null = this; type; type = type.parent) {
      const own = type.ownField(name, descriptor);
      if (own) return own;
      for (const implemented of type.interfaces) {
        const inherited = implemented.findField(name, descriptor);
        if (inherited) return inherited;
      }
    }
    return undefined;
  }

  /** The method that runs when `declared` is called on an instance of this class. */
  select(declared: Method): Method {
    const { key, selector } = declared;
    const known = this.#selected.get(selector);
    if (known) return known;
    if (!this.#selected.has(selector)) {
      const methods = [...this.supertypes].map((type) => type.methods.get(key));
      this.#selected.set(
        selector,
        methods.find((method) => method?.isVirtual && selectorsOf(method).includes(selector)),
      );
    }
    return this.#selected.get(selector) ?? declared;
  }

  /** Runs the static initialisers of its superclasses and then its own, with no switch of thread. */
  initialize(): void {
    if (!this.pending) return;
    if (this.failed) throw exception(NoClassDefFoundError, `Could not initialize class ${dotted(this.name)}`);
    this.pending = false;
    try {
      if (!this.isInterface) this.parent?.initialize();
      atomically(() => this.methods.get("<clinit>()")?.code());
      this.ready = true;
    } catch (error) {
      this.pending = this.failed = true;
      throw initializerError(caught(error));
    }
  }
}

/** The selectors that a virtual method answers to: its own, and those of the methods that it overrides. */
export function selectorsOf(method: Method): string[] {
  const selectors = new Set([method.selector]);
  const packages = new Set([method.owner.packageName]);
  for (let type = method.owner.parent; type; type = type.parent) {
    const inherited = type.methods.get(method.key);
    if (inherited?.isVirtual && (inherited.selector === method.key || packages.has(type.packageName))) {
      selectors.add(inherited.selector);
      // Overriding is transitive: a public method passes on the package-private one that it widened.
      packages.add(type.packageName);
    }
  }
  return [...selectors];
}

/** CLDC's exceptions have no cause, so the error takes over the stack of the one that it stands for. */
function initializerError(cause: Throwable): Throwable {
  if (cause instanceof JavaError) return cause;
  const error = exception(ExceptionInInitializerError);
  nameStack(cause, []);
  nameStack(error, []);
  return Object.defineProperty(error, "stack", { value: `\n    at its cause, ${cause}${cause.stack}` });
}
