/** Bounds a game's memory. After much has been allocated, what is still reachable is counted. */

import { perPhone } from "../../kernel/phone.ts";
import { OutOfMemoryError } from "../../kernel/throwable.ts";
import type { Image } from "../../midp/lcdui/image.ts";
import type { Surface } from "../../raster/surface.ts";
import { cpu } from "./cpu.ts";
import { exception } from "./throwing.ts";

export const HEAP_BYTES = 64 << 20;
/** An object's size beyond its contents, and that of a field or a reference. */
const HEADER_BYTES = 32;
const SLOT_BYTES = 8;
/** Clearing memory takes a bytecode's time for this many bytes. */
const BYTES_PER_FUEL = 64;

const heap = perPhone(() => ({
  /** What the last census found, plus all that was allocated since. */
  used: 0,
  nextCensus: HEAP_BYTES,
  full: false,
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

/** Accounts for `bytes` that are about to be taken, or throws OutOfMemoryError. */
export function reserve(bytes: number): void {
  const state = heap();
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
  const state = heap();
  if (state.used < state.nextCensus) return;
  const seen = new Set<object>(state.roots);
  for (const stack of state.stacks) for (const { values } of stack) seen.add(values);
  let used = 0;
  for (const object of seen) {
    used += HEADER_BYTES;
    if (ArrayBuffer.isView(object)) used += object.byteLength;
    else {
      for (const value of Array.isArray(object) ? object : javaFields(object)) {
        used += SLOT_BYTES + (typeof value === "string" ? value.length : 0);
        if (typeof value === "object" && value !== null) seen.add(value);
      }
    }
  }
  state.used = used;
  state.full = used > HEAP_BYTES;
  state.nextCensus = Math.max(HEAP_BYTES, used * 1.5);
}

/** Library objects say what they hold. Of the API's state, which differs from build to build, only pixels count. */
function javaFields(object: { _contents?(): unknown[]; _surface?: Surface }): unknown[] {
  const fields = Object.entries(object).filter(([name]) => name.startsWith("f$"));
  return [
    ...fields.map(([, value]) => value),
    ...(object._contents?.() ?? (object._surface ? [object._surface.rgba] : [])),
  ];
}
