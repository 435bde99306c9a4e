/** Translates the instructions that make arrays and use their elements. */
import { FormatError } from "../../formats/format-error.ts";
import type { Kind } from "../classfile/descriptor.ts";
import type { Instruction } from "../classfile/instructions.ts";
import * as Op from "../classfile/opcodes.ts";
import {
  badIndex,
  badStore,
  canStore,
  newNestedArray,
  newPrimitiveArray,
  newReferenceArray,
} from "../machine/arrays.ts";
import { arrayClassOf, PRIMITIVE_ARRAYS } from "../machine/types.ts";
import { pushNew, store } from "./objects.ts";
import { derived, fromHeap } from "./operands.ts";
import type { Writer } from "./writer.ts";

const ELEMENT_KINDS = "IJFDAIII";

/** Any instruction from `iaload` to `saload`, or from `iastore` to `sastore`. */
export function translateElement(w: Writer, op: number): void {
  const isStore = op >= Op.IASTORE;
  const kind = ELEMENT_KINDS[op - (isStore ? Op.IASTORE : Op.IALOAD)] as Kind;
  let value = isStore ? w.pop(kind) : null;
  if (value && kind === "A") value = w.simplify(value);
  const index = w.popSimple("I");
  const array = w.popSimple("A");
  const [a, i] = [array.code, index.code];
  const outside = `${index.constant !== undefined && index.constant >= 0 ? i : `${i}>>>0`}>=${a}.length`;
  w.raiseIf(w.nonNull.has(a) ? outside : `${a}===null||${outside}`, w.call(badIndex, a, i));
  w.nonNull.add(a);
  if (value && kind === "A" && value.code !== "null") {
    w.raiseIf(`!${w.call(canStore, a, value.code)}`, w.call(badStore, value.code));
  }
  // Code is not verified, so an element is made an int: nothing else may ever be used as an index.
  const element = kind === "J" ? [`${a}.words[2*${i}]`, `${a}.words[2*${i}+1]`] : [`${a}[${i}]`];
  if (kind === "I" && !isStore) element[0] = `(${element[0]}|0)`;
  store(w, value, fromHeap(kind, element[0], [array, index], element[1]));
}

export function translateLength(w: Writer): void {
  const array = w.popObject();
  w.push(derived("I", `${array.code}.length`, [array]));
}

export function translateNewArray(w: Writer, { op, operand, count }: Instruction): void {
  if (op === Op.NEWARRAY) {
    const type = Object.values(PRIMITIVE_ARRAYS)[operand - Op.FIRST_ARRAY_TYPE];
    if (!type) throw new FormatError("it makes an array of an unknown type");
    pushNew(w, w.call(newPrimitiveArray, w.use(type), w.pop("I").code));
    return;
  }
  const type = w.loader.load(w.pool.className(operand));
  if (op === Op.ANEWARRAY) {
    pushNew(w, w.call(newReferenceArray, w.use(arrayClassOf(type)), w.pop("I").code));
    return;
  }
  if (count < 1 || !type.name.startsWith("[".repeat(count))) throw new FormatError("an array has too many dimensions");
  const lengths = Array.from({ length: count }, () => w.pop("I").code).reverse();
  pushNew(w, w.call(newNestedArray, w.use(type), `[${lengths}]`));
}
