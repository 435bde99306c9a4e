/** java.lang.Class. */

import { u32be } from "../../../formats/bytes.ts";
import type { InputStream } from "../../../java/io/input-stream.ts";
import { getResourceAsStream } from "../../../java/lang/resources.ts";
import { Phone, perPhone } from "../../../kernel/phone.ts";
import { call, inOrder, Outcome } from "../../../kernel/routine.ts";
import type { Task } from "../../../kernel/task.ts";
import { work } from "../../../raster/work.ts";
import { PRIVATE, PUBLIC } from "../../classfile/class-file.ts";
import { dotted } from "../../classfile/descriptor.ts";
import type { GameClass } from "../../linker/game-class.ts";
import { running } from "../../linker/loader.ts";
import { Unresolved } from "../../linker/unresolved.ts";
import { block, charge, isAtomic } from "../../machine/cpu.ts";
import { ClassNotFoundException, IllegalAccessException, InstantiationException } from "../../machine/errors.ts";
import { runMethod, savedCallers } from "../../machine/frames.ts";
import { reserveNew } from "../../machine/heap.ts";
import type { JavaClass } from "../../machine/java-class.ts";
import type { Method } from "../../machine/members.ts";
import { exception } from "../../machine/throwing.ts";
import { isInstance, nonNull, type Reference } from "../../machine/types.ts";
import { intern, JavaString } from "./string.ts";

const CLASS_MAGIC = 0xcafebabe;

export const classObjects = perPhone(() => new Map<JavaClass, ClassObject>());

export function classObject(type: JavaClass): ClassObject {
  const known = classObjects();
  if (!known.has(type)) known.set(type, new ClassObject(type));
  return known.get(type) as ClassObject;
}

/** Makes an instance with the constructor that takes no arguments, which may wait. A MIDlet has no caller. */
export function instantiate(type: JavaClass, hasCaller = true): Task<object> {
  // The caller of `newInstance` has saved its frame by now.
  const init = constructorOf(type, () => (hasCaller ? savedCallers().slice(-1)[0]?.method.owner : undefined));
  const object = new type.allocator();
  return inOrder(runMethod(init, object, []), new Outcome(object));
}

/** A private constructor serves only its own class, and only a public one of a public class serves other packages. */
function constructorOf(type: JavaClass, findCaller: () => JavaClass | undefined): Method {
  const init = type.methods.get("<init>()");
  if (!init || !type.isConcrete) throw exception(InstantiationException, dotted(type.name));
  if (!(type.flags & init.flags & PUBLIC)) {
    const caller = findCaller();
    const isStranger = init.flags & PRIVATE ? caller !== type : caller && caller.packageName !== type.packageName;
    if (isStranger) throw exception(IllegalAccessException, dotted(type.name));
  }
  type.initialize();
  return init;
}

export class ClassObject {
  readonly _type: JavaClass;

  constructor(type: JavaClass) {
    this._type = type;
  }

  static "forName(<String>)<Class>"(name: JavaString | null): ClassObject {
    const text = nonNull(name).text;
    if (text.includes("/")) throw exception(ClassNotFoundException, text);
    const type = running().loader.find(text.replace(/\./g, "/"));
    if (type instanceof Unresolved) {
      // A class that is there but lacks its superclass is an error, not an answer of no.
      if (type.missing !== text && text[0] !== "[") throw type.throwable();
      type.report();
      throw exception(ClassNotFoundException, text);
    }
    type.initialize();
    return classObject(type);
  }

  "newInstance()<Object>"(): unknown {
    if (!isAtomic()) return block(inOrder(call(null, instantiate, this._type)));
    // Code that cannot pause saves no frames, so a class that has such a call is taken to be the caller.
    const init = constructorOf(this._type, () =>
      (this._type as GameClass).file.pool.references().members.some(({ name }) => name === "newInstance")
        ? this._type
        : undefined,
    );
    const object = new this._type.allocator();
    init.code.call(object);
    return object;
  }

  "getName()<String>"(): JavaString {
    return intern(dotted(this._type.name));
  }

  "getResourceAsStream(<String>)<InputStream>"(name: JavaString | null): InputStream | null {
    const path = nonNull(name).text;
    const { packageName } = this._type;
    if (/^[/\\]/.test(path)) return openResource(path);
    // Some phones looked from the root. A game that keeps no files beside its classes was written for those.
    return (
      openResource(packageName + path) ?? (running().loader.hasResourcesIn(packageName) ? null : openResource(path))
    );
  }

  "isArray()Z"(): number {
    return +this._type.isArray;
  }

  "isInterface()Z"(): number {
    return +this._type.isInterface;
  }

  "isAssignableFrom(<Class>)Z"(other: ClassObject | null): number {
    return +nonNull(other)._type.isSubtypeOf(this._type);
  }

  "isInstance(<Object>)Z"(object: Reference | null): number {
    return +isInstance(object, this._type);
  }

  "toString()<String>"(): JavaString {
    return new JavaString(`${this._type.isInterface ? "interface" : "class"} ${dotted(this._type.name)}`);
  }
}

function openResource(path: string): InputStream | null {
  work.done = 0;
  // MIDP keeps a suite's code from it. Data that is only named like a class can be read.
  const code = /\.class$/i.test(path) && Phone.current.bundle.resource(path);
  if (code && u32be(code, 0) >>> 0 === CLASS_MAGIC) return null;
  return reserveNew(charge(getResourceAsStream(path)), []);
}
