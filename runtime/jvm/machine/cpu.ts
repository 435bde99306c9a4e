/** The registers that compiled code shares, and the fuel that turns its work into the phone's time. */

import type { Fiber } from "../../kernel/fiber.ts";
import { Phone } from "../../kernel/phone.ts";
import type { Task } from "../../kernel/task.ts";
import { work } from "../../raster/work.ts";

/** How long a busy thread runs before the others get a turn. */
const SLICE_MS = 20;
/** The bytecodes allowed to code that cannot be pre-empted. With a slice's fuel, it is still a small integer. */
const ATOMIC_FUEL = 4e8;
/** What a wait costs such code, so that one which waits for ever also runs out. */
const ATOMIC_WAIT_FUEL = 1e4;

/** Eight pixels take a bytecode's time, so a full screen takes about a quarter of a millisecond. */
const WORK_PER_FUEL_SHIFT = 3;

/** Only one thread runs at a time in the whole process, and none of this outlives its turn. */
export const cpu = {
  /** The bytecodes that may run before the thread is pre-empted. */
  fuel: 0,
  /** The bytes of small objects that the heap has yet to hear of. */
  allocated: 0,
  /** The upper half of a `long` result. */
  high: 0,
  /** Set while the frames of a thread that must wait are saving themselves and returning. */
  unwinding: false,
  /** The thread that owns the locks which this code takes. */
  fiber: null as Fiber | null,
};

/** What `fuel` was when the clock last caught up with it. */
let granted = 0;
let atomic = false;
let blocker: Task<unknown> | null = null;
const slice = { fiber: null as Fiber | null, ticket: 0, end: 0 };

/** Moves the clock on by the fuel that was spent. Time that passed in other ways shortens the slice. */
export function settle(): void {
  const phone = Phone.current;
  const { pace, instant } = phone.setup;
  if (!instant) phone.now += (granted - cpu.fuel) / pace.bytecodesPerMs;
  if (!atomic && (!instant || isSliceOver()))
    cpu.fuel = Math.max((slice.end - phone.now) * pace.bytecodesPerMs, -1) | 0;
  granted = cpu.fuel;
}

/** Gives the running thread its fuel: a new slice if the scheduler has had a turn, or else the rest of the old one. */
export function refuel(): void {
  const { running: fiber, now } = Phone.current;
  if (slice.fiber !== fiber || slice.ticket !== fiber.ticket) {
    Object.assign(slice, { fiber, ticket: fiber.ticket, end: now + SLICE_MS });
    if (!atomic) fillUp();
    granted = cpu.fuel;
  }
  cpu.fiber = fiber;
  settle();
}

/** Gives the running thread a whole slice's fuel. */
export function fillUp(): void {
  cpu.fuel = SLICE_MS * Phone.current.setup.pace.bytecodesPerMs;
}

/** Has the running code save its frames at the next chance. It keeps the rest of its slice. */
export function pauseSoon(): void {
  if (atomic) return;
  granted -= cpu.fuel + 1;
  cpu.fuel = -1;
}

export function isSliceOver(): boolean {
  return Phone.current.now >= slice.end;
}

/** Runs Java code for the API, which may call at any time and on any thread, and wants its answer at once. */
export function answer<Result>(action: () => Result): Result {
  const { fiber } = cpu;
  cpu.fiber = Phone.current.fiber;
  try {
    return atomically(action);
  } finally {
    cpu.fiber = fiber;
    settle();
  }
}

/** Spends fuel for the pixels and bytes that the API has handled since `work` was cleared, and passes `result` on. */
export function charge<Result>(result: Result): Result {
  cpu.fuel -= work.done >> WORK_PER_FUEL_SHIFT;
  return result;
}

/** Spends fuel for a loop of the library's own, which takes a bytecode's time for every four elements. */
export function spendOn(elements: number): void {
  cpu.fuel -= elements >> 2;
}

export function isAtomic(): boolean {
  return atomic;
}

/** Runs Java code that must answer at once, with no switch of thread. */
export function atomically<Result>(action: () => Result): Result {
  if (atomic) return action();
  atomic = true;
  cpu.fuel += ATOMIC_FUEL;
  granted += ATOMIC_FUEL;
  try {
    return action();
  } finally {
    atomic = false;
    cpu.fuel -= ATOMIC_FUEL;
    granted -= ATOMIC_FUEL;
  }
}

/**
 * Makes the calling Java code wait for `task`, and take its result. A native method returns what this returns.
 * Code that must answer at once cannot let others run, so its waits only pass the time.
 */
export function block(task: Task<unknown>): unknown {
  if (!atomic) {
    cpu.unwinding = true;
    blocker = task;
    return null;
  }
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    if (step.value < Infinity) Phone.current.now += step.value;
    cpu.fuel -= ATOMIC_WAIT_FUEL;
    granted -= ATOMIC_WAIT_FUEL;
  }
}

/** Ends an unwinding, and returns what it was for: a task, or null if the fuel ran out. */
export function takeBlocker(): Task<unknown> | null {
  const task = blocker;
  cpu.unwinding = false;
  blocker = null;
  return task;
}
