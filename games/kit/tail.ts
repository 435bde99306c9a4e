/** Tells the tail of the gesture that opened a screen, such as the second half of a double tap, from a new choice. */
import { System } from "candybar";

type Point = readonly [x: number, y: number];

/** Two taps this close in time and in pixels are one double tap. */
const DOUBLE_MS = 500;
const DOUBLE_PIXELS = 14;

/** Nobody can answer a screen sooner than this after it comes up unasked. */
const REACTION_MS = 280;
/** After that, presses that follow each other within `DRUM_MS` are still meant for the screen before, for a while. */
const DRUM_MS = 700;
const LONGEST_DRUM_MS = 3000;

export class Tail {
  #isLive = false;
  /** When the screen came up, if it did so unasked. */
  #suddenAt: number | null = null;
  #lastAt = -Infinity;
  #lastTap: Point | null = null;

  /** A screen has come up. A sudden one, such as a result, was not asked for by the player. */
  begin(isSudden: boolean): void {
    this.#isLive = true;
    this.#suddenAt = isSudden ? System.currentTimeMillis() : null;
  }

  /**
   * Whether to ignore a tap, or with no point a press of fire. Fire is ignored by a sudden screen alone, since pressing
   * it several times is the quick way through the menus.
   */
  swallows(tap: Point | null = null): boolean {
    const now = System.currentTimeMillis();
    const gap = now - this.#lastAt;
    const last = this.#lastTap;
    this.#isLive &&=
      this.#suddenAt === null
        ? gap < DOUBLE_MS && !!tap && !!last && tap.every((at, axis) => Math.abs(at - last[axis]) <= DOUBLE_PIXELS)
        : now - this.#suddenAt < (gap < DRUM_MS ? LONGEST_DRUM_MS : REACTION_MS);
    this.#lastAt = now;
    this.#lastTap = tap;
    return this.#isLive;
  }

  /** Any other key shows that the player has moved on. */
  interrupt(): void {
    this.#lastAt = -Infinity;
  }
}
