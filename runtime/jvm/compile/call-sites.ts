/** A suite is a closed world. This finds the methods that a call can reach, and whether any of them can suspend. */

import { FormatError } from "../../formats/format-error.ts";
import { NullPointerException } from "../../java/lang/throwable.ts";
import { SYNCHRONIZED } from "../classfile/class-file.ts";
import { decode, type Instruction, isInvoke } from "../classfile/instructions.ts";
import * as Op from "../classfile/opcodes.ts";
import type { GameClass } from "../linker/game-class.ts";
import { running } from "../linker/loader.ts";
import { Unresolved } from "../linker/unresolved.ts";
import type { Method } from "../machine/members.ts";
import { mayLoop } from "./flow.ts";

/** Beyond this depth of calls a method is taken to suspend, which is always safe. */
const MAX_SEARCH_DEPTH = 24;

export interface CallSite {
  /** The method that the instruction names. */
  readonly declared: Method;
  /** The methods that may run. There is at least one. */
  readonly targets: readonly Method[];
}

export function resolveCall(caller: Method, { op, operand }: Instruction): CallSite {
  const { loader, file, parent } = caller.owner as GameClass;
  const reference = file.pool.member(operand, true);
  const owner = loader.find(reference.owner);
  if (op === Op.INVOKEINTERFACE && owner instanceof Unresolved && owner.missing) {
    // Nothing can implement an absent interface, so the receiver is null. Games catch that, as when `getControl` fails.
    throw new Unresolved(NullPointerException, owner.message, owner.missing);
  }
  const declared = loader.resolveMethod(reference, op === Op.INVOKESTATIC);
  if (!declared.isVirtual) return { declared, targets: [declared] };
  const named = loader.load(reference.owner);
  if (op !== Op.INVOKESPECIAL) return { declared, targets: loader.implementations(named, declared) };
  // `super.method()` starts from the direct superclass, whichever ancestor the compiler named.
  const isSuper = parent?.isSubtypeOf(named) && !named.isInterface;
  return { declared, targets: [isSuper ? (parent?.select(declared) as Method) : declared] };
}

/** Asks something of a list of targets once, since a thousand call sites may share a list of a thousand. */
function askOnce(
  ask: (targets: readonly Method[], depth: number) => boolean,
): (site: CallSite, depth?: number) => boolean {
  const answers = new WeakMap<readonly Method[], boolean>();
  return ({ targets }, depth = 0) => {
    if (targets.length === 1) return ask(targets, depth);
    if (!answers.has(targets)) answers.set(targets, ask(targets, depth));
    return answers.get(targets) as boolean;
  };
}

export const callSuspends = askOnce((targets, depth) => targets.some((target) => suspends(target, depth)));

/** Whether every receiver has its method on its prototype, as a game's classes do. */
export const isOnPrototypes = askOnce((targets) => targets.every(({ info, owner }) => info && !owner.isInterface));

function suspends(method: Method, depth: number): boolean {
  if (method.reads) return running().loader.streamsWait;
  if (method.suspends === undefined) {
    // A search that comes back here has found recursion, which must spend fuel as a loop does.
    method.suspends = true;
    if (depth < MAX_SEARCH_DEPTH) method.suspends = search(method, depth + 1);
  }
  return method.suspends;
}

function search(method: Method, depth: number): boolean {
  const code = method.info?.code;
  if (!code) return false;
  if (method.flags & SYNCHRONIZED) return true;
  const instructions = unlessItFails(() => decode(code), []);
  return (
    (instructions.length > 0 && mayLoop(code, instructions)) ||
    instructions.some(({ op }) => op === Op.MONITORENTER) ||
    instructions.some(
      (instruction) =>
        isInvoke(instruction.op) && unlessItFails(() => callSuspends(resolveCall(method, instruction), depth), false),
    )
  );
}

/** Code that is damaged or cannot be linked throws when it is reached, and so never waits. */
function unlessItFails<Result>(action: () => Result, otherwise: Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof FormatError || error instanceof Unresolved) return otherwise;
    throw error;
  }
}
