/** Linked methods and fields, of the game and of the API alike. */

import { type MemberInfo, PRIVATE, PROTECTED, PUBLIC, STATIC, SYNCHRONIZED } from "../classfile/class-file.ts";
import { dotted, parseSignature, type Signature } from "../classfile/descriptor.ts";
import type { FrameLayout, Place } from "../compile/places.ts";
import type { JavaClass } from "./java-class.ts";

/** A method as JavaScript. A `long` is two arguments, low half first; as a result, its high half is in `cpu.high`. */
export type Callable = (this: unknown, ...args: unknown[]) => unknown;

export class Method {
  readonly owner: JavaClass;
  /** Its name and descriptor, in the API tables' spelling: `indexOf(<String>I)I`. */
  readonly key: string;
  readonly flags: number;
  /** Absent for a method of the API. */
  readonly info: MemberInfo | undefined;
  /** Whether it may return early to wait. Unknown until somebody asks. */
  suspends: boolean | undefined;
  /** Whether it reads from a stream, which only in some suites may make it wait. */
  reads = false;
  /** If `code` is a read that may wait: the plain read, for a suite whose streams never do. */
  withoutWaiting: Callable | undefined;
  /** The function, once it has been made. */
  compiled: Callable | undefined;
  /** Set by the compiler, if the function can pause. */
  layout: FrameLayout | undefined;
  /** Where the function must be able to go on, although it might never pause there itself. */
  entry: Place | undefined;
  #signature: Signature | null = null;
  readonly #make: (method: Method) => Callable;

  constructor(owner: JavaClass, key: string, flags: number, make: (method: Method) => Callable, info?: MemberInfo) {
    this.owner = owner;
    this.key = key;
    this.flags = flags;
    this.info = info;
    this.#make = make;
  }

  /** Made on first use, and from then on a constant that the engine can inline. No call site ever sees a stub. */
  get code(): Callable {
    const value = this.#make(this);
    Object.defineProperty(this, "code", { value });
    this.compiled = value;
    return value;
  }

  /** The same method, to be compiled again with one more way in. */
  enteredAt(entry: Place): Method {
    return Object.assign(new Method(this.owner, this.key, this.flags, this.#make, this.info), { entry });
  }

  /** Code does not count against the heap. */
  _contents(): unknown[] {
    return [];
  }

  get name(): string {
    return this.info?.name ?? this.key.slice(0, this.key.indexOf("("));
  }

  get label(): string {
    return `${dotted(this.owner.name)}.${this.name}`;
  }

  get signature(): Signature {
    this.#signature ??= parseSignature(this.info?.descriptor ?? this.key.slice(this.name.length));
    return this.#signature;
  }

  get isStatic(): boolean {
    return (this.flags & STATIC) !== 0;
  }

  get isVirtual(): boolean {
    return !(this.flags & (STATIC | PRIVATE)) && this.name !== "<init>";
  }

  /** Whether it has anything to do when an exception passes through it. */
  get catches(): boolean {
    return (this.flags & SYNCHRONIZED) !== 0 || Boolean(this.info?.code?.handlers.length);
  }

  /** The property that a virtual call reads. A package-private method can be overridden only within its package. */
  get selector(): string {
    return this.flags & (PUBLIC | PROTECTED) ? this.key : `${this.key};${this.owner.packageName}`;
  }
}

export interface Field {
  readonly owner: JavaClass;
  readonly isStatic: boolean;
  /** A name that the runtime chose, safe to write in source. A `long` keeps its other half under this plus `High`. */
  readonly property: string;
  /** Whether it is a static field of the API, all of which are final. */
  readonly isConstant?: boolean;
  /** The object that has a static field. */
  holder?(): object;
}
