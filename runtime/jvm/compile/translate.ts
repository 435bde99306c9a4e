/** Translates one instruction that goes on to the next: constants, locals and the stack here, the rest by family. */

import { classObject } from "../bindings/java/class.ts";
import { intern } from "../bindings/java/string.ts";
import type { Constant } from "../classfile/constant-pool.ts";
import { KINDS } from "../classfile/descriptor.ts";
import type { Instruction } from "../classfile/instructions.ts";
import * as Op from "../classfile/opcodes.ts";
import { translateArithmetic } from "./arithmetic.ts";
import { translateElement, translateLength, translateNewArray } from "./array-access.ts";
import { translateCall, translateMonitor } from "./calls.ts";
import { translateField, translateNew, translateTypeTest } from "./objects.ts";
import { derived, literal, type Value } from "./operands.ts";
import type { Writer } from "./writer.ts";

export function translate(w: Writer, instruction: Instruction): void {
  const { op, operand, count } = instruction;
  if (op === Op.NOP) return;
  if (op <= Op.LDC) w.push(constant(w, instruction));
  else if (op <= Op.ALOAD) w.push(w.local(KINDS[op - Op.ILOAD], operand));
  else if (op <= Op.SALOAD) translateElement(w, op);
  else if (op <= Op.ASTORE) w.assign(KINDS[op - Op.ISTORE] + operand, w.pop(KINDS[op - Op.ISTORE]));
  else if (op <= Op.SASTORE) translateElement(w, op);
  else if (op <= Op.SWAP) shuffle(w, op);
  else if (op === Op.IINC) w.assign(`I${operand}`, derived("I", `I${operand}+${literal("I", count).code}|0`, []));
  else if (op < Op.IFEQ) translateArithmetic(w, op);
  else if (op <= Op.PUTFIELD) translateField(w, op, operand);
  else if (op <= Op.INVOKEINTERFACE) translateCall(w, instruction);
  else if (op === Op.NEW) translateNew(w, operand);
  else if (op <= Op.ANEWARRAY || op === Op.MULTIANEWARRAY) translateNewArray(w, instruction);
  else if (op === Op.ARRAYLENGTH) translateLength(w);
  else if (op <= Op.INSTANCEOF) translateTypeTest(w, op, operand);
  else translateMonitor(w, op === Op.MONITORENTER);
}

function constant(w: Writer, { op, operand }: Instruction): Value {
  if (op === Op.ACONST_NULL) return { kind: "A", code: "null", reads: [], simple: true };
  if (op === Op.SIPUSH) return literal("I", operand);
  if (op === Op.LDC) return fromPool(w, w.pool.constant(operand));
  if (op < Op.FCONST_0) return literal("J", op - Op.LCONST_0);
  return op < Op.DCONST_0 ? literal("F", op - Op.FCONST_0) : literal("D", op - Op.DCONST_0);
}

function fromPool(w: Writer, entry: Constant): Value {
  switch (entry.kind) {
    case "string":
      return w.object(intern(entry.value));
    case "class":
      return w.object(classObject(w.loader.load(entry.value)));
    case "J":
      return literal("J", entry.value, entry.high);
    default:
      return literal(entry.kind, entry.value);
  }
}

/** `pop`, `swap` and the six kinds of `dup`, which count slots and not values. */
function shuffle(w: Writer, op: number): void {
  if (op <= Op.POP2) {
    w.popSlots(op - Op.POP + 1);
    return;
  }
  const isSwap = op === Op.SWAP;
  const top = w.popSlots(!isSwap && op - Op.DUP >= 3 ? 2 : 1).map((value) => w.simplify(value));
  const under = w.popSlots(isSwap ? 1 : (op - Op.DUP) % 3);
  w.stack.push(...top, ...under, ...(isSwap ? [] : top));
}
