/** The phone as a Double Mine player. It is given the view, so it knows no more than a person does. */
import type { Random, Task } from "candybar";
import { Budget } from "../kit/mines/budget.ts";
import { COVERED, cellsWith, MINE, neighbours, type View } from "../kit/mines/field.ts";
import { foresee } from "../kit/mines/outcomes.ts";
import { type Odds, solve } from "../kit/mines/solver.ts";

export const EASY = 0;
export const NORMAL = 1;
export const HARD = 2;

/** Easy plays as Normal does, but for this share of its digs. That wins it about one game in six against Normal. */
const CARELESS_SHARE = 1 / 3;
/** About a second of the phone's time. */
const LOOK_AHEAD_WORK = 5_000_000;

/** The covered cell that the phone digs at a level. It thinks in slices, so run it on a thread. */
export function* chooseDig(view: View, level: number, random: Random): Task<number> {
  const free = cellsWith(view, COVERED);
  // Shuffled, so that equal cells are equally likely and games differ.
  const cells = free.slice().map(() => free.splice(random.nextInt(free.length), 1)[0]);
  if (level === EASY && random.nextFloat() < CARELESS_SHARE) return provedByOneNumber(view) ?? cells[0];
  const odds = yield* solve(view);
  cells.sort((a, b) => odds.chances[b] - odds.chances[a]);
  if (level !== HARD || odds.chances[cells[0]] === 1) return cells[0];
  return yield* leastGenerous(view, odds, cells, new Budget(LOOK_AHEAD_WORK));
}

function provedByOneNumber(view: View): number | undefined {
  for (const [cell, number] of view.cells.entries()) {
    const possible = neighbours(view, cell).filter((other) => [COVERED, MINE].includes(view.cells[other]));
    const mine = possible.find((other) => view.cells[other] === COVERED);
    if (number === possible.length && mine !== undefined) return mine;
  }
  return undefined;
}

/** The cell with the highest chance less the sure mines that a miss would hand over. `cells` come likeliest first. */
function* leastGenerous(view: View, odds: Odds, cells: readonly number[], budget: Budget): Task<number> {
  let best = cells[0];
  let bestScore = -Infinity;
  for (const cell of cells) {
    let score = odds.chances[cell];
    if (score <= bestScore || budget.left < 0) break;
    // A zero spreads further than can be foreseen. It hands over about a mine for each neighbour that it opens.
    const spread = neighbours(view, cell).filter((other) => view.cells[other] === COVERED).length;
    const isBetter = yield* foresee(view, odds, cell, budget, ({ number, chance, chances }) => {
      score -= chance * (cells.filter((other) => chances[other] === 1).length + (number ? 0 : spread));
      return score > bestScore;
    });
    if (isBetter) [best, bestScore] = [cell, score];
  }
  return best;
}
