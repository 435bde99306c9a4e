/** Cuts a method into basic blocks, puts them in an order in which loops are intervals, and prices the loops. */
import { FormatError } from "../../formats/format-error.ts";
import type { Code } from "../classfile/class-file.ts";
import { decode, fallsThrough, type Instruction, isInvoke } from "../classfile/instructions.ts";
import * as Op from "../classfile/opcodes.ts";

/** A call counts as this many bytecodes, since a callee that cannot suspend spends no fuel of its own. */
const CALL_COST = 12;

export interface Block {
  readonly pc: number;
  readonly instructions: Instruction[];
  /** Where its last instruction goes: the jump targets in order, and then the next block if it can fall through. */
  successors: Block[];
  /** The handlers that cover it, in the order in which they are tried. */
  catches: Catch[];
  /** Its place in the order. */
  index: number;
  /** How many ways lead into it, counting the method's entry and exceptions. */
  entries: number;
  /** The fuel that a pass costs if it heads a loop, or else 0. */
  fuel: number;
}

export interface Catch {
  readonly type: string | null;
  readonly block: Block;
}

export interface Flow {
  /** The reachable blocks, in reverse postorder. */
  readonly blocks: readonly Block[];
  /** The bytecodes of a typical pass through the method. */
  readonly cost: number;
}

export function analyseFlow(code: Code): Flow {
  const blocks = orderBlocks(splitBlocks(code));
  return { blocks, cost: priceLoops(blocks) };
}

/** Whether a method may have a cycle. Every cycle has an edge that leads back in the code. */
export function mayLoop(code: Code, instructions: readonly Instruction[]): boolean {
  return (
    code.handlers.some(({ end, target }) => target < end) ||
    instructions.some(({ op, pc, targets }) => op === Op.RET || targets.some((target) => target <= pc))
  );
}

function splitBlocks(code: Code): Block {
  const instructions = decode(code);
  const starts = new Set(code.handlers.flatMap(({ start, end, target }) => [start, end, target]));
  for (const { targets } of instructions) for (const target of targets) starts.add(target);

  const blocks: Block[] = [];
  let ended = true;
  for (const instruction of instructions) {
    const { pc, op, targets } = instruction;
    if (ended || starts.has(pc)) {
      blocks.push({ pc, instructions: [], successors: [], catches: [], index: -1, entries: 0, fuel: 0 });
    }
    blocks[blocks.length - 1].instructions.push(instruction);
    ended = targets.length > 0 || !fallsThrough(op);
  }

  const byPc = new Map(blocks.map((block) => [block.pc, block]));
  const at = (pc: number): Block => byPc.get(pc) as Block;
  /** The block that each `jsr` returns to. */
  const returns = new Map<Block, Block>();
  blocks.forEach((block, i) => {
    const { op, targets } = last(block);
    block.successors = targets.map(at);
    if (fallsThrough(op)) block.successors.push(blocks[i + 1]);
    if (op === Op.JSR && blocks[i + 1]) returns.set(block, blocks[i + 1]);
    block.catches = code.handlers
      .filter(({ start, end }) => start <= block.pc && block.pc < end)
      .map(({ type, target }) => ({ type, block: at(target) }));
  });
  if (returns.size > 0) linkSubroutines(blocks, returns);
  return blocks[0];
}

/** A return address is a number, and `ret` a switch over the calls that may have left one in its slot. */
function linkSubroutines(blocks: readonly Block[], returns: ReadonlyMap<Block, Block>): void {
  const bodies = new Map<Block, Set<Block>>();
  for (const {
    successors: [entry],
  } of returns.keys()) {
    if (bodies.has(entry)) continue;
    const body = new Set([entry]);
    for (const block of body) {
      for (const next of edges(block)) body.add(next === block.successors[0] ? (returns.get(block) ?? next) : next);
    }
    bodies.set(entry, body);
  }
  for (const block of blocks.filter((one) => last(one).op === Op.RET)) {
    const keepsSlot = ({ instructions: [first] }: Block): boolean =>
      first.op !== Op.ASTORE || first.operand === last(block).operand;
    const calls = [...returns].filter(([call]) => keepsSlot(call.successors[0]));
    const own = calls.filter(([call]) => bodies.get(call.successors[0])?.has(block));
    // A `ret` that is in none of them leaves two subroutines at once.
    block.successors = (own.length > 0 ? own : calls).map(([, back]) => back);
  }
}

function last({ instructions }: Block): Instruction {
  return instructions[instructions.length - 1];
}

function edges(block: Block): Block[] {
  if (block.successors.some((next) => !next)) throw new FormatError("it runs off the end of a method");
  return [...block.successors, ...block.catches.map((handler) => handler.block)];
}

/** The later of two successors is visited first, so that it ends up later, and a loop's exit follows its body. */
function orderBlocks(entry: Block): Block[] {
  const finished: Block[] = [];
  const path: [Block, Block[]][] = [];
  const visit = (block: Block): void => {
    if (block.entries++ === 0) path.push([block, edges(block).sort((a, b) => a.pc - b.pc)]);
  };
  for (visit(entry); path.length > 0; ) {
    const [block, unvisited] = path[path.length - 1];
    const next = unvisited.pop();
    if (next) visit(next);
    else {
      finished.push(block);
      path.pop();
    }
  }
  finished.reverse().forEach((block, index) => {
    block.index = index;
  });
  return finished;
}

/** A loop costs the mean length of the paths round it. Returns the same for the whole method. */
function priceLoops(blocks: readonly Block[]): number {
  const sums = blocks.map(() => 0);
  const counts = blocks.map(() => 0);
  const before = ({ index }: Block): number => sums[index] / (counts[index] || 1);
  let after = 0;
  for (const block of blocks) {
    const size = block.instructions.reduce((sum, { op }) => sum + (isInvoke(op) ? CALL_COST : 1), 0);
    after = before(block) + size;
    for (const next of edges(block)) {
      if (next.index <= block.index) next.fuel = Math.round(Math.max(next.fuel, after - before(next), size));
      else if (block.successors.includes(next) || counts[next.index] === 0) {
        sums[next.index] += after;
        counts[next.index]++;
      }
    }
  }
  return Math.round(after);
}
