/** Bounds a game's memory. After much has been allocated, what is still reachable is counted. */

import { OutOfMemoryError } from "../../java/lang/throwable.ts";
import { perPhone } from "../../kernel/phone.ts";
import type { Image } from "../../midp/lcdui/image.ts";
import type { Surface } from "../../raster/surface.ts";
import { cpu, isAtomic } from "./cpu.ts";
import { exception } from "./throwing.ts";

export const HEAP_BYTES = 64 << 20;
/** A census waits for this much, so that a game which lives near the limit does not need one after another. */
const CENSUS_BYTES = 96 << 20;
/** What an engine takes beyond the contents of an object and of a typed array, and for a field or a reference. */
export const HEADER_BYTES = 40;
export const TYPED_ARRAY_BYTES = 200;
export const SLOT_BYTES = 8;
/** Clearing memory takes a bytecode's time for this many bytes. */
const BYTES_PER_FUEL = 64;

export const heapUse = perPhone(() => ({
  /** What the last census found, plus all that was allocated since. */
  used: 0,
  full: false,
}));

/** Where a census starts. */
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

/** Accounts for the pixels of a new image, and passes it on. */
export function reserveImage(image: Image): Image {
  reserve(image._surface.rgba.byteLength);
  return image;
}

/** Like `reserve`, for memory that takes time to clear. */
export function allocate(bytes: number): void {
  reserve(bytes);
  cpu.fuel -= (bytes / BYTES_PER_FUEL) | 0;
}

/** Call this when every thread's variables are in saved frames, where they can be seen. */
export function takeCensusIfDue(): void {
  const state = heapUse();
  state.used += cpu.allocated;
  cpu.allocated = 0;
  if (state.used < CENSUS_BYTES) return;
  const seen = new Set<object>(heap().roots);
  for (const stack of heap().stacks) for (const { values } of stack) seen.add(values);
  let used = 0;
  for (const object of seen) {
    if (ArrayBuffer.isView(object)) used += TYPED_ARRAY_BYTES + object.byteLength;
    else {
      for (const value of Array.isArray(object) ? object : contentsOf(object)) {
        used += SLOT_BYTES + (typeof value === "string" ? value.length : 0);
        // The count stops at the limit, since it takes memory itself.
        if (typeof value === "object" && value && used + seen.size * HEADER_BYTES <= HEAP_BYTES) seen.add(value);
      }
    }
  }
  state.used = used + seen.size * HEADER_BYTES;
  state.full = state.used > HEAP_BYTES;
}

/** Library objects say what they hold. Of the API's state, which differs from build to build, only pixels count. */
function contentsOf(object: { _contents?(): unknown[]; _surface?: Surface }): unknown[] {
  const contents = object._contents?.() ?? (object._surface ? [object._surface.rgba] : []);
  for (const name of Object.keys(object)) if (name.startsWith("f$")) contents.push(Reflect.get(object, name));
  return contents;
}
