/** Translates the instructions that make objects, test their types and use their fields. */
import { FormatError } from "../../formats/format-error.ts";
import { dotted, kindOf } from "../classfile/descriptor.ts";
import * as Op from "../classfile/opcodes.ts";
import { Unresolved } from "../linker/unresolved.ts";
import { InstantiationError } from "../machine/errors.ts";
import type { JavaClass } from "../machine/java-class.ts";
import { badCast, isInstance } from "../machine/types.ts";
import { derived, fromHeap, HEAP, literal, type Value } from "./operands.ts";
import type { Writer } from "./writer.ts";

/** Initialises a class before its first use. A method's own class has at least begun to be. */
export function requireInitialized(w: Writer, type: JavaClass): void {
  const isOwn = type === w.method.owner || (!type.isInterface && w.method.owner.isSubtypeOf(type));
  if (type.ready || isOwn) return;
  w.protect(HEAP);
  w.emit(`if(${w.use(type)}.pending){${w.giveFuel}${w.use(type)}.initialize();${w.isQuiet ? w.takeFuel : ""}}`);
}

export function translateField(w: Writer, op: number, index: number): void {
  const reference = w.pool.member(index, false);
  const isStatic = op <= Op.PUTSTATIC;
  const field = w.loader.resolveField(reference, isStatic);
  const kind = kindOf(reference.descriptor);
  if (isStatic) requireInitialized(w, field.owner);
  const value = op === Op.PUTSTATIC || op === Op.PUTFIELD ? w.pop(kind) : null;
  if (value && field.isConstant) throw new FormatError("it assigns to a constant of the API");
  const object = field.holder ? w.object(field.holder()) : w.popObject();
  store(w, value, fromHeap(kind, `${object.code}.${field.property}`, [object], `${object.code}.${field.property}High`));
}

/** Writes a value to a field or an element, or pushes what is there if the value is null. */
export function store(w: Writer, value: Value | null, place: Value): void {
  if (!value) {
    w.push(place);
    return;
  }
  const safe = value.kind === "J" && value.reads.includes(HEAP) ? w.temporary(value) : value;
  w.protect(HEAP);
  w.emit(`${place.code}=${safe.code};${safe.kind === "J" ? `${place.high}=${safe.high};` : ""}`);
}

export function translateNew(w: Writer, index: number): void {
  const type = w.loader.load(w.pool.className(index));
  if (!type.isConcrete) throw new Unresolved(InstantiationError, dotted(type.name));
  requireInitialized(w, type);
  w.emit(`${w.cpu}.allocated+=${type.instanceBytes};`);
  pushNew(w, `new ${w.use(type.allocator)}`);
}

/** Pushes the result of an allocation, which happens now. */
export function pushNew(w: Writer, code: string, length?: number): void {
  const object = w.temporary(derived("A", code, []));
  w.nonNull.add(object.code);
  w.push({ ...object, length });
}

/** `checkcast` and `instanceof`. Null passes both even if the class is absent. */
export function translateTypeTest(w: Writer, op: number, index: number): void {
  const object = w.popSimple("A");
  const type = w.loader.find(w.pool.className(index));
  if (type instanceof Unresolved) {
    w.raiseIf(`${object.code}!==null`, `${w.use(type)}.throwable()`);
    w.push(op === Op.CHECKCAST ? object : literal("I", 0));
    return;
  }
  const byPrototype = type.parent && !type.isInterface && !type.element;
  const test = byPrototype
    ? `${object.code} instanceof ${w.use(type.allocator)}`
    : w.call(isInstance, object.code, w.use(type));
  if (op === Op.CHECKCAST) {
    w.raiseIf(`${object.code}!==null&&!(${test})`, w.call(badCast, object.code, w.use(type)));
    w.push(object);
  } else w.push(derived("I", `(${test}?1:0)`, [object]));
}
