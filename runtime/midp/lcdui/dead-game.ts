/**
 * Ends a run whose game has died for want of a class. Left alone, it would show its loading screen for ever. Many a game
 * loses only its sound thread and plays on, so the run ends only when the signs leave no doubt.
 */
import { threads } from "../../java/lang/thread.ts";
import type { Fiber } from "../../kernel/fiber.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import { call, inOrder } from "../../kernel/routine.ts";
import type { Callback } from "../../kernel/task.ts";
import { hashPixels } from "../../raster/hash.ts";
import { Canvas } from "./canvas.ts";
import { input } from "./input.ts";
import { stage } from "./stage.ts";

/** The picture is looked at this often, and no game is dead until it is twice the same. */
const LOOK_MS = 1000;
/** Another thread may still be showing a splash screen, which may change this often. */
const MAX_CHANGES = 10;
/** A thread that has asked for this many frames is the one that moves the screen on. */
const PAINTER_FRAMES = 2;
/** A game that lives answers to one of so many different keys. */
const KEYS_TRIED = 4;
const INPUTS = ["keyPressed", "keyReleased", "pointerPressed"] as const;

interface Victim {
  readonly fiber: Fiber;
  readonly error: string;
  readonly painted: boolean;
}

/** The running thread is about to be thrown `error`, which says what is absent. */
export function watchForDeath(error: string): void {
  const phone = Phone.current;
  const { fiber } = phone;
  // A fiber's first error is the cause of the rest, and a game may catch the same one in every frame.
  if (!fiber || phone.setup.revision < 2 || watched().has(fiber)) return;
  watched().add(fiber);
  const victim = { fiber, error, painted: (stage().asks.get(fiber) ?? 0) >= PAINTER_FRAMES };
  phone.spawn(call(null, look, victim, null, MAX_CHANGES), LOOK_MS / 2);
}

/** The threads that are being watched. */
export const watched = perPhone(() => new Set<Fiber>());

/** @internal One look at the screen that a thread has left, and the wait for the next. */
export function look(victim: Victim, before: string | null, changesLeft: number): Callback {
  const { fiber, error } = victim;
  const phone = Phone.current;
  const picture = hashPixels(phone.screen.rgba);
  const hasDied = !fiber.alive && fiber.uncaught !== null;
  const isStill = picture === before;
  if (hasDied && isStill && isStuck(victim)) return phone.crash(`The game cannot go on after ${error}`);
  const { tried } = input();
  const hasAnswered = before !== null && !isStill && tried.size > 0;
  if (!isStill) tried.clear();
  if (!hasDied || hasAnswered || changesLeft === 0) return void watched().delete(fiber);
  return inOrder(LOOK_MS, call(null, look, victim, picture, changesLeft - Number(!isStill)));
}

/**
 * Whether the dead thread was the one that painted, or the player has tried keys in vain, or no thread is left and
 * nothing listens to the player.
 */
function isStuck({ painted }: Victim): boolean {
  const screen = stage().wanted;
  const isCanvas = screen instanceof Canvas;
  if (isCanvas && (painted || input().tried.size >= KEYS_TRIED)) return true;
  const hearsKeys = isCanvas && INPUTS.some((name) => screen[name] !== Canvas.prototype[name]);
  return threads().active === 0 && !hearsKeys && !screen?._listener;
}
