/** Turns a thumb's place on the joystick, or a gamepad's lean, into the keys that it presses. */
import type { KeyName } from "../../kernel/keys.ts";

/** Across and down, each -1, 0 or 1. */
export type Lean = readonly [x: number, y: number];

/** The fire button's share of the joystick's radius. */
const CENTRE = 0.42;
/** The sines of 30 and 22 degrees. A direction has to be meant to begin, and then survives a trembling thumb. */
const BEGINS = 0.5;
const LASTS = 0.37;

/**
 * `x` and `y` are from the joystick's centre, with its rim at 1, and may lie far outside. Each straight direction takes
 * 60 degrees and each diagonal 30, so that a thumb which means "up" in a menu seldom gets more.
 */
export function leanAt(x: number, y: number, before: Lean): Lean {
  const distance = Math.hypot(x, y);
  const reach = before[0] || before[1] ? CENTRE / 2 : CENTRE;
  const along = (offset: number, held: number): number =>
    distance > reach && Math.abs(offset) > distance * (held * offset > 0 ? LASTS : BEGINS) ? Math.sign(offset) : 0;
  return [along(x, before[0]), along(y, before[1])];
}

/** With `asDigit`, a diagonal is 1, 3, 7 or 9 and not two arrows. */
export function keysOf([x, y]: Lean, asDigit: boolean): KeyName[] {
  if (asDigit && x && y) return [`${5 + x + 3 * y}` as KeyName];
  const keys: KeyName[] = [];
  if (x) keys.push(x < 0 ? "left" : "right");
  if (y) keys.push(y < 0 ? "up" : "down");
  return keys;
}
