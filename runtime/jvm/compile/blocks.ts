/** Translates a method's blocks and the jumps between them. */
import { FormatError } from "../../formats/format-error.ts";
import { KINDS, type Kind } from "../classfile/descriptor.ts";
import { fallsThrough, type Instruction } from "../classfile/instructions.ts";
import * as Op from "../classfile/opcodes.ts";
import { Unresolved } from "../linker/unresolved.ts";
import { VerifyError } from "../machine/errors.ts";
import { translateReturn } from "./calls.ts";
import type { Block } from "./flow.ts";
import { stackSlot, variable } from "./operands.ts";
import type { Jump, Piece } from "./structure.ts";
import { translate } from "./translate.ts";
import type { Writer } from "./writer.ts";

const RELATIONS = ["===", "!==", "<", ">=", ">", "<="];

/** What is known where a block starts. */
interface Start {
  readonly pieces: Piece[];
  readonly kinds: readonly Kind[];
  readonly nonNull: ReadonlySet<string>;
  /** The value that `region` is sure to have, if any. */
  readonly region: number | undefined;
}

export class Blocks {
  /** The code that picks a handler for the exception `e`, with the value of `region` that asks for it. */
  readonly regions = new Map<string, number>([["", 0]]);
  readonly #w: Writer;
  readonly #starts = new Map<Block, Start>();
  /** The references that are never null anywhere in the method. */
  readonly #neverNull: ReadonlySet<string>;
  readonly #quiet: ReadonlySet<Block>;
  #region: number | undefined = 0;

  constructor(w: Writer, neverNull: readonly string[], quiet: ReadonlySet<Block>) {
    this.#quiet = quiet;
    this.#w = w;
    this.#neverNull = new Set(neverNull);
  }

  /** A jump to a block with these kinds on the stack. The first one queues the block for translation. */
  jumpTo(block: Block, kinds: readonly Kind[], isHandler = false): Jump {
    const isOnlyWay = block.entries === 1 && !isHandler;
    const start = this.#starts.get(block) ?? {
      pieces: [this.#w.newPiece()],
      kinds,
      nonNull: isOnlyWay ? new Set(this.#w.nonNull) : this.#neverNull,
      region: isOnlyWay ? this.#region : undefined,
    };
    this.#starts.set(block, start);
    if (`${start.kinds}` !== `${kinds}`) throw new FormatError("two paths meet with different stacks");
    const { isQuiet, takeFuel, giveFuel } = this.#w;
    return { to: start.pieces[0], via: this.#quiet.has(block) ? (isQuiet ? "" : takeFuel) : giveFuel };
  }

  /** Translates the queued blocks and all that they lead to. Returns their pieces in order. */
  translateAll(blocks: readonly Block[]): Piece[] {
    const guards = blocks.some((block) => block.catches.length > 0);
    for (const [block, start] of this.#starts) this.#translate(block, start, guards);
    return blocks.flatMap((block) => this.#starts.get(block)?.pieces ?? []);
  }

  #translate(block: Block, start: Start, guards: boolean): void {
    const w = this.#w;
    w.pieces = start.pieces;
    w.stack = start.kinds.map((kind, depth) => variable(stackSlot(kind, depth)));
    w.nonNull = new Set(start.nonNull);
    w.region = 0;
    w.offset = block.pc;
    w.isQuiet = this.#quiet.has(block);
    try {
      const region = this.#regionOf(block);
      if (guards && region !== start.region) w.emit(`region=${region};`);
      this.#region = region;
      w.region = region;
      if (block.fuel) w.spend("before", block.fuel);
      else if (w.isEntry("before")) w.admit("before");
      for (const instruction of block.instructions) {
        w.beginInstruction();
        w.offset = instruction.pc;
        if (instruction.targets.length > 0 || !fallsThrough(instruction.op)) {
          this.#leave(block, instruction);
          return;
        }
        translate(w, instruction);
      }
      w.emit(this.jumpTo(block.successors[0], w.passOn(0)));
    } catch (error) {
      // What cannot be linked or makes no sense fails only if it is reached.
      w.emit(w.raise(`${w.use(asUnresolved(error, w.method.label))}.throwable()`));
    }
  }

  #regionOf({ catches }: Block): number {
    const w = this.#w;
    const clauses = catches.map(({ type, block }) => {
      const caught = type === null ? null : w.loader.find(type);
      if (caught instanceof Unresolved) return "";
      const { to } = this.jumpTo(block, ["A"], true);
      to.isEntry = true;
      w.variables.add(stackSlot("A", 0));
      const test = caught?.parent ? `if(e instanceof ${w.use(caught.allocator)})` : "";
      return `${test}{${stackSlot("A", 0)}=e;pc=${to.id};continue}`;
    });
    const code = clauses.join("");
    if (!this.regions.has(code)) this.regions.set(code, this.regions.size);
    return this.regions.get(code) as number;
  }

  /** Translates the instruction that ends a block. Nothing is written until all of it is known to be sound. */
  #leave({ successors }: Block, { op, operand, keys }: Instruction): void {
    const w = this.#w;
    const write = (...parts: Piece["parts"]): void => {
      for (const part of parts) w.emit(part);
    };
    const choose = (value: string, cases: readonly number[], jumps: readonly Jump[]): void => {
      write(`switch(${value}){`);
      for (const [i, key] of cases.entries())
        write(`case ${key}:`, jumps[i].to === jumps[i + 1].to && i + 1 < cases.length ? "" : jumps[i]);
      write("}", jumps[cases.length]);
    };
    if (op === Op.ATHROW) write(w.raise(w.popObject().code));
    else if (op >= Op.IRETURN && op <= Op.RETURN) translateReturn(w, KINDS[op - Op.IRETURN]);
    else if (op === Op.RET) {
      const kinds = w.passOn(0);
      const fitting = successors.filter((block) => `${this.#starts.get(block)?.kinds ?? kinds}` === `${kinds}`);
      for (const block of fitting) {
        write(`if(${w.local("A", operand).code}===${block.pc}){`, this.jumpTo(block, kinds), "}");
      }
      throw new FormatError("a subroutine has nowhere to return to");
    } else {
      if (op === Op.JSR) w.push({ kind: "A", code: `${operand}`, reads: [], simple: true });
      const isComparison = op >= Op.IF_ICMPEQ && op < Op.GOTO;
      const kinds = w.passOn(op === Op.GOTO || op === Op.JSR ? 0 : isComparison ? 2 : 1);
      const jumps = successors.map((block) => this.jumpTo(block, kinds));
      if (op === Op.LOOKUPSWITCH) choose(w.pop("I").code, keys, jumps);
      else if (jumps.length === 1) write(jumps[0]);
      else write(`if(${condition(w, op)}){`, jumps[0], "}", jumps[1]);
    }
  }
}

function condition(w: Writer, op: number): string {
  if (op >= Op.IFNULL) return `${w.pop("A").code}${RELATIONS[op - Op.IFNULL]}null`;
  const relation = RELATIONS[(op - Op.IFEQ) % RELATIONS.length];
  if (op < Op.IF_ICMPEQ) {
    const value = w.pop("I");
    return value.test?.(relation) ?? `${value.code}${relation}0`;
  }
  const kind = op < Op.IF_ACMPEQ ? "I" : "A";
  const b = w.pop(kind);
  return w.pop(kind).code + relation + b.code;
}

export function asUnresolved(error: unknown, label: string): Unresolved {
  if (error instanceof FormatError) return new Unresolved(VerifyError, `${label} is damaged: ${error.message}`);
  if (error instanceof Unresolved) return error;
  throw error;
}
