/** A class of the suite: its JavaScript class, its fields' storage, and its methods, each compiled on first use. */
import { installBridges } from "../bindings/bridges.ts";
import { intern } from "../bindings/java/string.ts";
import { methodKey } from "../bindings/registry.ts";
import { ABSTRACT, type ClassFile, type MemberInfo, STATIC, SYNCHRONIZED } from "../classfile/class-file.ts";
import { dotted, kindOf } from "../classfile/descriptor.ts";
import { compileMethod } from "../compile/compile-method.ts";
import { AbstractMethodError, UnsatisfiedLinkError } from "../machine/errors.ts";
import { generate } from "../machine/generate.ts";
import { addRoot, SLOT_BYTES } from "../machine/heap.ts";
import { type Allocator, JavaClass, selectorsOf } from "../machine/java-class.ts";
import { type Callable, type Field, Method } from "../machine/members.ts";
import type { Loader } from "./loader.ts";
import { Unresolved } from "./unresolved.ts";

/** Engines turn an object with many more properties into a slow dictionary, and obfuscated games have hundreds. */
const STATICS_PER_HOLDER = 48;

export type GameField = Field & { readonly info: MemberInfo };

export class GameClass extends JavaClass {
  readonly loader: Loader;
  readonly file: ClassFile;
  /** By name and descriptor. */
  readonly fields = new Map<string, GameField>();
  #allocator: Allocator | null = null;

  constructor(loader: Loader, file: ClassFile, parent: JavaClass, interfaces: readonly JavaClass[]) {
    super(file.name, file.flags, parent, interfaces);
    this.loader = loader;
    this.file = file;
    for (const info of file.methods) {
      const key = methodKey(info.name, info.descriptor);
      // Old compilers left out the flag on an initialiser.
      const flags = info.name === "<clinit>" ? STATIC : info.flags;
      this.methods.set(key, new Method(this, key, flags, makeCode, info));
    }
    this.pending = this.methods.has("<clinit>()") || (!this.isInterface && !parent.ready);
    this.ready = !this.pending;

    this.instanceBytes = parent.instanceBytes;
    let group = new Statics();
    for (const info of file.fields) {
      const isStatic = (info.flags & STATIC) !== 0;
      if (isStatic && group.fields.length === STATICS_PER_HOLDER) group = new Statics();
      const holder = isStatic ? group.holder : undefined;
      const field = { owner: this, info, isStatic, property: `f$${loader.fieldCount++}`, holder };
      if (isStatic) group.fields.push(field);
      else this.instanceBytes += SLOT_BYTES * (info.descriptor === "J" ? 2 : 1);
      this.fields.set(`${info.name};${info.descriptor}`, field);
    }
  }

  get allocator(): Allocator {
    this.#allocator ??= this.#makeAllocator();
    return this.#allocator;
  }

  protected ownField(name: string, descriptor: string): Field | undefined {
    return this.fields.get(`${name};${descriptor}`);
  }

  #makeAllocator(): Allocator {
    const methods = [...this.methods.values()];
    const fields = [...this.fields.values()].filter(({ isStatic }) => !isStatic);
    const locks = methods.some(({ flags }) => (flags & (SYNCHRONIZED | STATIC)) === SYNCHRONIZED);
    const source = `class extends parent{constructor(){super();${locks ? "this.$monitor=null;" : ""}${zeroes(fields)}}}`;
    const type = generate<Allocator>(source, new Map([[this.parent?.allocator, "parent"]]));
    Object.assign(type, { _className: dotted(this.name) });
    const { prototype } = type;
    prototype.$class = this;
    for (const method of methods.filter(({ isVirtual }) => isVirtual)) {
      for (const selector of selectorsOf(method)) {
        const get = (): Callable => {
          const value = method.code;
          // Redefining the getter in place would leave the prototype a slow dictionary, and no call could be inlined.
          delete prototype[selector];
          return Object.defineProperty(prototype, selector, { value })[selector];
        };
        Object.defineProperty(prototype, selector, { get, configurable: true });
      }
    }
    installBridges(this, prototype);
    return type;
  }
}

/** Static fields that share an object, which is made when code first refers to one of them. */
class Statics {
  readonly fields: GameField[] = [];
  #object: Record<string, unknown> | null = null;

  readonly holder = (): object => {
    if (this.#object) return this.#object;
    const object = generate<Record<string, unknown>>(`new function(){${zeroes(this.fields)}}`);
    for (const { info, property } of this.fields) {
      const { constant, descriptor } = info;
      if (constant?.kind === "string" && kindOf(descriptor) === "A") object[property] = intern(constant.value);
      else if (constant?.kind === kindOf(descriptor)) object[property] = constant.value;
      if (constant?.kind === "J" && descriptor === "J") object[`${property}High`] = constant.high;
    }
    addRoot(object);
    this.#object = object;
    return object;
  };
}

/** Statements that give fields their default values. */
function zeroes(fields: readonly GameField[]): string {
  const statements = fields.map(({ info, property }) => {
    const kind = kindOf(info.descriptor);
    return `this.${property}=${kind === "A" ? null : 0};${kind === "J" ? `this.${property}High=0;` : ""}`;
  });
  return statements.join("");
}

function makeCode(method: Method): Callable {
  if (method.info?.code) return compileMethod(method);
  return new Unresolved(method.flags & ABSTRACT ? AbstractMethodError : UnsatisfiedLinkError, method.label).thrower();
}
