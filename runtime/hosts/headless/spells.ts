/** Play that stops for breath, so that a process can hear a signal during a long run. */

/** A spell lasts about this long on the wall clock. */
export const SPELL_MS = 100;

/** It yields after each spell, when the phone is between two steps. */
export type Spells<Result = void> = Generator<void, Result, void>;

/** Plays with no stop. */
export function playThrough<Result>(spells: Spells<Result>): Result {
  for (;;) {
    const { done, value } = spells.next();
    if (done) return value;
  }
}
