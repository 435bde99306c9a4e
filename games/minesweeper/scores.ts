/** Minesweeper's records: one for each standard size, with and without guessing. */
import type { Size } from "../kit/mines/field.ts";
import { seconds } from "../kit/mines/sweep-play.ts";
import type { Page } from "../kit/pages.ts";
import type { Tally } from "../kit/slot.ts";
import { nameOf, STANDARD_SIZES } from "./options.ts";

/** The prefix of a field's scores, or null for a custom field. */
export function keyOf(size: Size, isNoGuess: boolean): string | null {
  const isStandard = STANDARD_SIZES.some((other) => nameOf(other) === nameOf(size) && other.mines === size.mines);
  return isStandard ? nameOf(size) + (isNoGuess ? "n" : "") : null;
}

/** 3BV per second. A win at the first opening takes no time, so it counts as a second. */
export function speed(threeBv: number, ms: number): string {
  return (threeBv / (ms / 1000 || 1)).toFixed(2);
}

export function scorePages(scores: Tally): Page[] {
  const table = (isNoGuess: boolean): string[] =>
    STANDARD_SIZES.map((size) => {
      const get = (name: string): number => scores.get(`${keyOf(size, isNoGuess)}.${name}`);
      const best = get("3bv") ? [seconds(get("ms")), speed(get("3bv"), get("ms"))] : ["-", "-"];
      return [nameOf(size), ...best, `${get("won")}/${get("played")}`].join("\t");
    });
  return [["BEST TIMES", ["\tTime\t3BV/s\tWon", ...table(false), "", "With no guessing:", ...table(true)].join("\n")]];
}
