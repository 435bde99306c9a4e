/** Looks one move ahead: what opening a cell could show, and what would then be known. */
import type { Task } from "candybar";
import type { Budget } from "./budget.ts";
import { neighbours, type View } from "./field.ts";
import { type Odds, solve } from "./solver.ts";

export interface Outcome {
  /** The number that the cell shows. */
  readonly number: number;
  /** How likely that is. With the chance of a mine, the outcomes add up to 1. */
  readonly chance: number;
  /** The chance of a mine in each cell afterwards, before any zero has spread. */
  readonly chances: readonly number[];
}

/** Outcomes rarer than this change no decision. */
const NEGLIGIBLE = 0.002;

/**
 * Tells `hear` the numbers that a covered cell could show, for as long as it returns true. Returns false if it asked
 * to stop, or if the budget ran out first.
 */
export function* foresee(
  view: View,
  odds: Odds,
  cell: number,
  budget: Budget,
  hear: (outcome: Outcome) => boolean,
): Task<boolean> {
  const cells = view.cells.slice();
  let unheard = 1 - odds.chances[cell];
  let number = neighbours(view, cell).filter((other) => odds.chances[other] === 1).length;
  for (; number <= 8 && unheard > NEGLIGIBLE; number++) {
    cells[cell] = number;
    const { chances, layouts } = yield* solve({ ...view, cells }, budget);
    const chance = layouts / odds.layouts;
    if (Number.isNaN(chance) || (chance && !hear({ number, chance, chances }))) return false;
    unheard -= chance;
  }
  return true;
}
