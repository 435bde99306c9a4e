/** The strongest Minesweeper player: every safe cell when there is one, and otherwise the most promising guess. */
import { Budget } from "../../../games/kit/mines/budget.ts";
import { readClues } from "../../../games/kit/mines/clues.ts";
import { COVERED, cellsWith, MINE, neighbours, type View } from "../../../games/kit/mines/field.ts";
import { foresee } from "../../../games/kit/mines/outcomes.ts";
import type { Odds } from "../../../games/kit/mines/solver.ts";
import { runToEnd } from "../run-to-end.ts";
import { bestEndgameGuess } from "./endgame.ts";

const MAX_ENDGAME_LAYOUTS = 2000;
const LOOK_AHEAD_WORK = 30_000_000;
/** What proving two cells safe is worth, beyond surviving the next move. One cell earns half of it. */
const PROGRESS_BONUS = 0.05;
/** Cells far from every number differ only in how many neighbours they have, so a few stand for them all. */
const REMOTE_CANDIDATES = 2;
/** The safest next guess may turn out to teach nothing, so the one after it counts a little. */
const SECOND_GUESS_WEIGHT = 0.2;
const ROUNDING = 1e-9;

/** The cells to open. `odds` are those of `view`, which has a covered cell that may be safe. */
export function chooseOpenings(view: View, odds: Odds): number[] {
  const free = cellsWith(view, COVERED).sort((a, b) => odds.chances[a] - odds.chances[b]);
  if (odds.chances[free[0]] === 0) return free.filter((cell) => odds.chances[cell] === 0);
  // A corner is the likeliest zero.
  if (free.length === view.cells.length) return [0];
  const known = { ...view, cells: view.cells.map((value, cell) => (odds.chances[cell] === 1 ? MINE : value)) };
  const undecided = free.filter((cell) => odds.chances[cell] < 1);
  const guess =
    coinToss(known) ??
    (odds.layouts <= MAX_ENDGAME_LAYOUTS ? bestEndgameGuess(view, odds) : undefined) ??
    mostPromising(known, odds, undecided);
  return [guess];
}

/** One of two cells that share a mine and that nothing can ever tell apart. Tossing the coin now reveals a number. */
function coinToss(view: View): number | undefined {
  for (const { cells } of readClues(view)?.clues ?? []) {
    if (cells.length !== 2) continue;
    const [first, second] = cells.map((cell) => [cell, ...neighbours(view, cell)]);
    const witnesses = [...first, ...second].filter((cell) => first.includes(cell) !== second.includes(cell));
    if (witnesses.every((cell) => cells.includes(cell) || view.cells[cell] === MINE)) return cells[0];
  }
  return undefined;
}

/** The cell that is likeliest to survive this move and the next. `cells` come safest first. */
function mostPromising(view: View, odds: Odds, cells: readonly number[]): number {
  const budget = new Budget(LOOK_AHEAD_WORK);
  const ceiling = 1 + PROGRESS_BONUS;
  let best = cells[0];
  let bestScore = 0;
  for (const cell of candidates(view, cells)) {
    let score = (1 - odds.chances[cell]) * ceiling;
    if (score <= bestScore || budget.left < 0) break;
    const isBetter = runToEnd(
      foresee(view, odds, cell, budget, ({ chance, chances }) => {
        const isForegone = chance > 1 - odds.chances[cell] - ROUNDING;
        const risks = cells.map((other) => (other === cell ? 1 : chances[other]));
        score -= chance * (ceiling - prospects(risks, isForegone));
        return score > bestScore;
      }),
    );
    if (isBetter) [best, bestScore] = [cell, score];
  }
  return best;
}

/** What a position is worth, from the risk of each cell. A guess whose number is foregone has gained nothing. */
function prospects(risks: readonly number[], isForegone: boolean): number {
  let safest = 1;
  let second = 1;
  for (const risk of risks) {
    second = Math.min(second, Math.max(safest, risk));
    safest = Math.min(safest, risk);
  }
  if (safest === 0) return 1 + (second === 0 ? PROGRESS_BONUS : PROGRESS_BONUS / 2);
  return isForegone ? 0 : 1 - safest - (second - safest) * SECOND_GUESS_WEIGHT;
}

function candidates(view: View, cells: readonly number[]): number[] {
  const isOpen = (cell: number): boolean => view.cells[cell] !== COVERED && view.cells[cell] !== MINE;
  const frontier = new Set(cells.filter((cell) => neighbours(view, cell).some(isOpen)));
  const remoteSeen = Array<number>(9).fill(0);
  return cells.filter((cell) => {
    const around = neighbours(view, cell).filter((other) => view.cells[other] === COVERED);
    if (frontier.has(cell) || around.some((other) => frontier.has(other))) return true;
    return remoteSeen[around.length]++ < REMOTE_CANDIDATES;
  });
}
