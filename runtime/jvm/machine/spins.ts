/**
 * In an instant run, computing takes no time and no thread is pre-empted, as in a TypeScript game. A thread that waits by
 * spinning would then stop the clock for ever, so this tells spinning from computing. Only Node loads it.
 */
import type { Fiber } from "../../kernel/fiber.ts";
import { Phone } from "../../kernel/phone.ts";
import type { Pause } from "../../kernel/task.ts";
import { fillUp, isSliceOver } from "./cpu.ts";
import { type Frame, instantRule } from "./frames.ts";

/** How long a spinning thread pauses, each time that it has spent a slice's fuel. */
const SPIN_PAUSE_MS = 20;
/** A thread spins if its variables stay the same for this many slices: 20 million bytecodes. */
const IDLE_SLICES = 50;
/** A loop that counts its turns may be either, so it gets 400 million bytecodes to come to an end. */
const BUSY_SLICES = 1000;
/** Of the places that such a thread has been, only the recent ones are part of the spin. */
const RECENT_SLICES = BUSY_SLICES / 4;

/** What has been seen of a thread since it last paused. */
class Turn {
  slices = 0;
  idleSlices = 0;
  /** The last sighting at each place. */
  readonly sightings = new Map<string, { slice: number; values: readonly unknown[] }>();

  constructor(
    readonly fiber: Fiber,
    readonly ticket: number,
  ) {}
}

/** Each phone's turn in hand, and the places that are known to spin. A place is a whole stack, so a shared helper is none. */
const watches = new WeakMap<Phone, { turn?: Turn; readonly spins: Set<string> }>();

instantRule.pause = (stack: readonly Frame[]): Pause | null => {
  // The time of a whole slice has passed, which only a thread that keeps reading the clock brings about.
  if (isSliceOver()) return 0;
  if (isSpinning(stack)) return SPIN_PAUSE_MS;
  fillUp();
  return null;
};

function isSpinning(stack: readonly Frame[]): boolean {
  const phone = Phone.current;
  const watch = watches.get(phone) ?? { spins: new Set<string>() };
  watches.set(phone, watch);
  const place = stack.map(({ method, site }) => `${method.label}@${site}`).join();
  if (watch.spins.has(place)) return true;

  const fiber = phone.running;
  if (watch.turn?.fiber !== fiber || watch.turn.ticket !== fiber.ticket) watch.turn = new Turn(fiber, fiber.ticket);
  const { turn } = watch;
  const values = stack.flatMap((frame) => frame.values);
  const isUnchanged = turn.sightings.get(place)?.values.every((value, at) => Object.is(value, values[at]));
  turn.idleSlices = isUnchanged ? turn.idleSlices + 1 : 0;
  turn.sightings.set(place, { slice: ++turn.slices, values });
  if (turn.idleSlices < IDLE_SLICES && turn.slices < BUSY_SLICES) return false;

  const since = turn.slices - (turn.slices < BUSY_SLICES ? IDLE_SLICES : RECENT_SLICES);
  for (const [seen, { slice }] of turn.sightings) if (slice > since) watch.spins.add(seen);
  return true;
}
