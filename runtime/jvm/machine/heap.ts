/** Bounds a game's memory. After much has been allocated, what is still reachable is counted. */

import { JavaObject } from "../../java/lang/object.ts";
import { OutOfMemoryError } from "../../java/lang/throwable.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import { cpu, isAtomic, pauseSoon } from "./cpu.ts";
import { exception } from "./throwing.ts";
import { HEADER_BYTES, TYPED_ARRAY_BYTES, weigh } from "./weigh.ts";

export { HEADER_BYTES, SLOT_BYTES, TYPED_ARRAY_BYTES } from "./weigh.ts";

export const HEAP_BYTES = 64 << 20;
/** A census waits for this much, so that a game which lives near the limit does not need one after another. */
const CENSUS_BYTES = 96 << 20;
/** A thread has a stack. This also bounds their number, which the scheduler's time grows with. */
const THREAD_BYTES = 64 << 10;
/** What the API may keep when it is handed a string, such as an item to show it, and for any other object. */
export const KEPT_FOR_STRING = 512;
export const KEPT_FOR_OBJECT = 64;
/** So much of a new object of the API is weighed. Past it only its arrays count, which is where the bulk is. */
const NEW_OBJECT_BYTES = 8 << 10;
/** Clearing memory takes a bytecode's time for this many bytes. */
const BYTES_PER_FUEL = 64;

export const heapUse = perPhone(() => ({
  /** What the last census found, plus all that was allocated since. */
  used: 0,
  full: false,
  /** How many threads that census counted. */
  threads: 0,
}));

/** What a census finds of the game's own. It starts from every `perPhone` value, and from the threads. */
export const heap = perPhone(() => ({
  stacks: new Set<readonly { values: readonly unknown[] }[]>(),
  roots: [] as object[],
}));

/** The saved stacks of the threads that are in Java code. */
export function threadStacks(): Set<readonly { values: readonly unknown[] }[]> {
  return heap().stacks;
}

/** Counts what an object holds as alive for as long as the game runs. */
export function addRoot(root: object): void {
  heap().roots.push(root);
}

/** Whether the next `reserve` will throw. */
export function isHeapFull(): boolean {
  return heapUse().full;
}

/** Accounts for `bytes` that are about to be taken, or throws OutOfMemoryError. */
export function reserve(bytes: number): void {
  const state = heapUse();
  // Code that cannot be paused hides its variables, but what it keeps in static fields can still be counted.
  if (isAtomic()) takeCensusIfDue();
  if (bytes > HEAP_BYTES || state.full) {
    // A game that catches the error usually lets go of something, so it gets the benefit of the doubt.
    state.full = false;
    throw exception(OutOfMemoryError, "Java heap space");
  }
  state.used += bytes + HEADER_BYTES;
}

/** Accounts for an object that the API has just made from `given`, and passes it on. */
export function reserveNew<Made>(made: Made, given: readonly unknown[]): Made {
  // It may share what they hold, as a sprite shares an image's pixels.
  const held = given.flatMap((object) => (object instanceof JavaObject ? Object.values(object) : []));
  reserve(weigh([made], NEW_OBJECT_BYTES, new Set([...given, ...held])));
  // Making it took little of the slice, in which a loop could otherwise fill the real memory.
  if (heapUse().used > CENSUS_BYTES + HEAP_BYTES) pauseSoon();
  return made;
}

/** Accounts for an array that the API has returned, and passes it on. */
export function reserveArray<Made extends ArrayBufferView | null>(array: Made): Made {
  cpu.allocated += TYPED_ARRAY_BYTES + (array?.byteLength ?? 0);
  if (cpu.allocated > HEAP_BYTES) pauseSoon();
  return array;
}

/** Like `reserve`, for memory that takes time to clear. */
export function allocate(bytes: number): void {
  reserve(bytes);
  cpu.fuel -= (bytes / BYTES_PER_FUEL) | 0;
}

/** Call this when every thread's variables are in saved frames, where they can be seen. */
export function takeCensusIfDue(): void {
  const state = heapUse();
  const { slots, fibers } = Phone.current;

  state.used += cpu.allocated;
  cpu.allocated = 0;
  if (state.used + (fibers.length - state.threads) * THREAD_BYTES < CENSUS_BYTES) return;
  const used = weigh([slots, fibers], HEAP_BYTES) + fibers.length * THREAD_BYTES;
  Object.assign(state, { used: Math.min(used, HEAP_BYTES), full: used > HEAP_BYTES, threads: fibers.length });
}
