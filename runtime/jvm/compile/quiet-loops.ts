/**
 * Finds the loops in which nothing but the loop itself spends fuel or looks at it. Such a loop counts its fuel in a local
 * variable, which an engine keeps in a register, and hands it back on every way out.
 */
import { isInvoke } from "../classfile/instructions.ts";
import * as Op from "../classfile/opcodes.ts";
import type { Block } from "./flow.ts";

const NOISY: readonly number[] = [
  Op.NEWARRAY,
  Op.ANEWARRAY,
  Op.MULTIANEWARRAY,
  Op.MONITORENTER,
  Op.MONITOREXIT,
  Op.RET,
];

/** The blocks of those loops. */
export function findQuietLoops(blocks: readonly Block[]): Set<Block> {
  const before = new Map<Block, Block[]>(blocks.map((block) => [block, []]));
  for (const block of blocks) for (const next of block.successors) before.get(next)?.push(block);
  const handlers = new Set(blocks.flatMap(({ catches }) => catches.map(({ block }) => block)));
  const isQuiet = (block: Block): boolean =>
    !handlers.has(block) && !block.instructions.some(({ op }) => isInvoke(op) || NOISY.includes(op));

  const quiet = new Set<Block>();
  for (const head of blocks.filter((block) => block.fuel > 0 && isQuiet(block))) {
    if (quiet.has(head)) continue;
    const body = new Set(before.get(head)?.filter(({ index }) => index >= head.index));
    let isSound = body.size > 0;
    for (const block of body) {
      isSound &&= block.index >= head.index && isQuiet(block);
      if (!isSound) break;
      if (block !== head) for (const earlier of before.get(block) ?? []) body.add(earlier);
    }
    if (isSound) for (const block of body.add(head)) quiet.add(block);
  }
  return quiet;
}
