/** Decodes a method's code, folding each short, wide or indexed form of an instruction into its plain one. */
import { FormatError } from "../../formats/format-error.ts";
import { ByteReader } from "./byte-reader.ts";
import type { Code } from "./class-file.ts";
import * as Op from "./opcodes.ts";

export interface Instruction {
  readonly pc: number;
  op: number;
  /** A local's slot, a constant's index, an immediate value, an array's type or a subroutine's return address. */
  operand: number;
  /** What `iinc` adds, or how many dimensions `multianewarray` makes. */
  count: number;
  /** Where it may jump. A switch's default comes last. */
  targets: readonly number[];
  /** A switch's values, one for each target but the last. */
  keys: readonly number[];
}

const NONE: readonly number[] = [];

/** The instructions in order. Every jump and every handler is checked to land on one of them. */
export function decode({ bytes, handlers }: Code): Instruction[] {
  const reader = new ByteReader(bytes);
  const instructions: Instruction[] = [];
  const starts = new Uint8Array(bytes.length);
  while (reader.at < bytes.length) {
    starts[reader.at] = 1;
    instructions.push(decodeOne(reader));
  }
  const lands = (pc: number): boolean => starts[pc] === 1;
  const valid =
    instructions.every(({ targets }) => targets.every(lands)) &&
    handlers.every(({ start, end, target }) => lands(start) && lands(target) && (end === bytes.length || lands(end)));
  if (!valid) throw new FormatError("it jumps to where there is no instruction");
  return instructions;
}

/** Whether the next instruction can run straight after this one. */
export function fallsThrough(op: number): boolean {
  return (op < Op.GOTO || op > Op.RETURN) && op !== Op.ATHROW;
}

export function isInvoke(op: number): boolean {
  return op >= Op.INVOKEVIRTUAL && op <= Op.INVOKEINTERFACE;
}

function decodeOne(reader: ByteReader): Instruction {
  const pc = reader.at;
  const first = reader.u1();
  const wide = first === Op.WIDE;
  const op = wide ? reader.u1() : first;
  const within = (low: number, high: number): boolean => op >= low && op <= high;
  const result: Instruction = { pc, op, operand: 0, count: 0, targets: NONE, keys: NONE };
  const become = (plain: number, operand: number): void => {
    result.op = plain;
    result.operand = operand;
  };

  if (within(Op.ILOAD, Op.ALOAD) || within(Op.ISTORE, Op.ASTORE) || op === Op.RET || op === Op.IINC) {
    result.operand = wide ? reader.u2() : reader.u1();
    if (op === Op.IINC) result.count = wide ? reader.s2() : reader.s1();
  } else if (wide || op > Op.JSR_W || op === Op.INVOKEDYNAMIC) {
    throw new FormatError(`it has the unknown instruction ${op}`);
  } else if (within(Op.ILOAD_0, Op.IALOAD - 1)) become(Op.ILOAD + ((op - Op.ILOAD_0) >> 2), (op - Op.ILOAD_0) & 3);
  else if (within(Op.ISTORE_0, Op.IASTORE - 1)) become(Op.ISTORE + ((op - Op.ISTORE_0) >> 2), (op - Op.ISTORE_0) & 3);
  else if (within(Op.ACONST_NULL + 1, Op.ICONST_5)) become(Op.SIPUSH, op - Op.ICONST_0);
  else if (within(Op.BIPUSH, Op.SIPUSH)) become(Op.SIPUSH, op === Op.BIPUSH ? reader.s1() : reader.s2());
  else if (within(Op.LDC, Op.LDC2_W)) become(Op.LDC, op === Op.LDC ? reader.u1() : reader.u2());
  else if (within(Op.IFEQ, Op.JSR) || within(Op.IFNULL, Op.IFNONNULL)) result.targets = [pc + reader.s2()];
  else if (op >= Op.GOTO_W) {
    result.op = op - Op.GOTO_W + Op.GOTO;
    result.targets = [pc + reader.s4()];
  } else if (within(Op.TABLESWITCH, Op.LOOKUPSWITCH)) decodeSwitch(reader, result);
  else if (op === Op.NEWARRAY) result.operand = reader.u1();
  else if (within(Op.GETSTATIC, Op.ANEWARRAY) || within(Op.CHECKCAST, Op.INSTANCEOF) || op === Op.MULTIANEWARRAY) {
    result.operand = reader.u2();
    if (op === Op.INVOKEINTERFACE) reader.skip(2);
    if (op === Op.MULTIANEWARRAY) result.count = reader.u1();
  }
  if (result.op === Op.JSR) result.operand = reader.at;
  return result;
}

function decodeSwitch(reader: ByteReader, result: Instruction): void {
  reader.skip(-reader.at & 3);
  const fallback = result.pc + reader.s4();
  const isTable = result.op === Op.TABLESWITCH;
  const low = isTable ? reader.s4() : 1;
  const count = reader.s4() - low + 1;
  const cases = reader.list((index) => [isTable ? low + index : reader.s4(), result.pc + reader.s4()], count);
  result.op = Op.LOOKUPSWITCH;
  result.keys = cases.map(([key]) => key);
  result.targets = [...cases.map(([, target]) => target), fallback];
}
