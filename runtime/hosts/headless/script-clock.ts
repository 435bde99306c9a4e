/** Moves a phone through a script's time in spells, between which a watchdog can start afresh and a signal be heard. */
import type { Phone } from "../../kernel/phone.ts";

/** A spell lasts about this long on the wall clock. */
export const SPELL_MS = 100;

/** It yields after each spell, when the phone is between two steps. */
export type Spells<Result = void> = Generator<void, Result, void>;

export class ScriptClock {
  /** Where scripts count from. The phone's own clock overshoots it by the step that was in hand. */
  time = 0;
  /** Hears of each step, and may end the play. */
  afterStep: () => boolean = () => false;
  readonly #phone: Phone;
  #spellEnd = 0;

  constructor(phone: Phone) {
    this.#phone = phone;
  }

  beginSpell(): void {
    this.#spellEnd = performance.now() + SPELL_MS;
  }

  /** Runs up to a time, or to a step after which there is `enough`, which gives true. Scripts then count from there. */
  *runTo(time: number, enough: () => boolean): Spells<boolean> {
    const phone = this.#phone;
    for (;;) {
      let [isEnough, isTired] = [false, false];
      phone.runUntil(time, () => {
        isEnough = this.afterStep() || enough();
        isTired = !isEnough && performance.now() > this.#spellEnd;
        return isEnough || isTired;
      });
      this.time = isEnough ? phone.now : isTired ? Math.min(phone.now, time) : time;
      if (!isTired) return isEnough;
      yield;
      this.beginSpell();
    }
  }
}
