/**
 * Waiting where Java could and a generator cannot by itself: in a busy loop, and in a constructor.
 * @unsaved Only cartridges use it.
 */
import type { Fiber } from "../../kernel/fiber.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import type { Callback, Task } from "../../kernel/task.ts";
import { Monitors } from "../lang/monitors.ts";

/** How long a busy thread runs before the others get a turn, as in the JVM. */
const SLICE_MS = 20;
/** A loop that has gone round so often with no pause is waiting for something. */
const SPINS = 100_000;
/** After that, each pause comes sooner, so that a long wait costs little. */
const SPINS_AFTER_A_PAUSE = 1000;

const turn = perPhone(() => ({ fiber: null as Fiber | null, ticket: 0, start: 0, left: 0 }));
const unfinished = new WeakMap<object, (() => Task)[]>();

/** Goes at the top of a loop that may be waiting for another thread or for the clock. It pauses only if the loop spins. */
export function* giveWay(): Task {
  const [{ running: fiber, now }, state] = [Phone.current, turn()];
  if (state.fiber !== fiber || state.ticket !== fiber.ticket) {
    Object.assign(state, { fiber, ticket: fiber.ticket, start: now, left: SPINS });
  }
  if (now - state.start >= SLICE_MS) {
    yield 0;
  } else if (--state.left === 0) {
    yield SLICE_MS;
    Object.assign(state, { fiber, ticket: fiber.ticket, start: Phone.current.now, left: SPINS_AFTER_A_PAUSE });
  }
}

/** Leaves the rest of a constructor, which may wait, for `constructed` to run. */
export function constructLater<Made extends object>(object: Made, rest: (this: Made) => Task): void {
  unfinished.set(object, [...(unfinished.get(object) ?? []), () => rest.call(object)]);
}

/** Runs what an object's constructors left for later, and gives the object: `yield* constructed(new Level(1))`. */
export function* constructed<Made>(object: Made): Task<Made> {
  const parts = unfinished.get(object as object) ?? [];
  unfinished.delete(object as object);
  for (const part of parts) yield* part();
  return object;
}

/** Runs a callback that may be a generator to its end: `yield* completed(runnable.run())`. */
export function* completed(callback: Callback): Task {
  if (callback) yield* callback;
}

/** Waits until no other thread holds the object's lock, and gives the object. */
export function* whenUnlocked<Locked>(object: Locked): Task<Locked> {
  yield* Monitors.enter(object);
  Monitors.exit(object);
  return object;
}

/** Treats a MIDlet as a `.jar` with an empty `pauseApp` is: it is hidden and shown, and `startApp` is called only once. */
export function neverPause(midlet: object): void {
  (midlet as { _pauses: boolean })._pauses = false;
}
