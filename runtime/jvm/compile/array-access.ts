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
  const check = (outside: string): void => {
    // An initialiser is a long run of stores into an array that has just been made.
    if (index.constant !== undefined && index.constant >>> 0 < (array.length ?? 0)) return;
    w.raiseIf(w.nonNull.has(a) ? outside : `${a}===null||${outside}`, w.call(badIndex, a, i));
    w.nonNull.add(a);
  };
  if (kind === "J") {
    check(`${i}>>>0>=${a}.length`);
    store(w, value, fromHeap(kind, `${a}.words[2*${i}]`, [array, index], `${a}.words[2*${i}+1]`));
    return;
  }
  // No element is undefined, and the engine has to check the index anyway.
  const element = fromHeap(kind, `${a}[${i}]`, [array, index]);
  if (value) {
    check(`${element.code}===undefined`);
    if (kind === "A" && value.code !== "null")
      w.raiseIf(`!${w.call(canStore, a, value.code)}`, w.call(badStore, value.code));
    store(w, value, element);
    return;
  }
  w.checkNotNull(array);
  const loaded = w.temporary(element);
  check(`${loaded.code}===undefined`);
  // References are not verified, so an element is made an int: nothing else may ever be used as an index.
  w.push(kind === "I" ? derived(kind, `(${loaded.code}|0)`, [loaded]) : loaded);
}

export function translateLength(w: Writer): void {
  const array = w.popObject();
  w.push(derived("I", `${array.code}.length`, [array]));
}

export function translateNewArray(w: Writer, { op, operand, count }: Instruction): void {
  const length = w.stack[w.stack.length - 1]?.constant;
  if (op === Op.NEWARRAY) {
    const type = Object.values(PRIMITIVE_ARRAYS)[operand - Op.FIRST_ARRAY_TYPE];
    if (!type) throw new FormatError("it makes an array of an unknown type");
    pushNew(w, w.call(newPrimitiveArray, w.use(type), w.pop("I").code), length);
    return;
  }
  const type = w.loader.load(w.pool.className(operand));
  if (op === Op.ANEWARRAY) {
    pushNew(w, w.call(newReferenceArray, w.use(arrayClassOf(type)), w.pop("I").code), length);
    return;
  }
  if (count < 1 || !type.name.startsWith("[".repeat(count))) throw new FormatError("an array has too many dimensions");
  const lengths = Array.from({ length: count }, () => w.pop("I").code).reverse();
  pushNew(w, w.call(newNestedArray, w.use(type), `[${lengths}]`));
}
