/**
 * The exact chance of a mine in every cell of a view.
 *
 * A sweep takes the frontier group by group. Layouts that leave the half-finished clues needing the same mines are
 * merged, and counted by how many mines they have used. A second sweep, backwards, weighs them by the ways to put the
 * other mines in the cells that no clue touches. So the cost follows the width of the frontier, not the number of
 * layouts. Only + - * / are used, which give the same bits in every engine.
 */
import type { Task } from "candybar";
import { Budget } from "./budget.ts";
import { type Reading, readClues } from "./clues.ts";
import { COVERED, cellsWith, type View } from "./field.ts";
import { plan } from "./plan.ts";

export interface Odds {
  /** For each cell, the chance that it is a mine. It is exactly 0 or 1 only where that is proved. */
  readonly chances: readonly number[];
  /** How many layouts fit: 0 if the view contradicts itself, and NaN if `chances` are only an estimate. */
  readonly layouts: number;
}

/** Enough for almost any position of a real game. */
const DEFAULT_WORK = 3_000_000;
const WORK_PER_CELL = 12;
const WORK_PER_CLUE = 150;
const WORK_PER_STEP = 30;

/** The layouts so far that leave the clues in one state. Both lists are indexed by mines used, less `least`. */
interface Node {
  least: number;
  /** The ways to get here. */
  readonly before: number[];
  /** The weight of the ways to go on from here. */
  readonly after: number[];
}

type Step = readonly [from: Node, to: Node, mines: number, ways: number];

/** Solves a view in slices, and gives an estimate if the budget runs out. */
export function* solve(view: View, budget = new Budget(DEFAULT_WORK)): Task<Odds> {
  const reading = readClues(view);
  if (budget.spend(view.cells.length * WORK_PER_CELL + (reading?.clues.length ?? 0) * WORK_PER_CLUE)) {
    yield* budget.rest();
  }
  if (!reading) return { chances: [], layouts: 0 };
  const unplaced = reading.known.reduce((mines, known) => mines - Number(known === 1), view.mines);
  const groups = plan(reading.clues);
  if (!groups) return estimate(reading, unplaced);

  let nodes = new Map<number, Node>([[0, { least: 0, before: [1], after: [] }]]);
  const history: Step[][] = [];
  for (const { cells, opens, checks } of groups) {
    const next = new Map<number, Node>();
    const steps: Step[] = [];
    const perMine = checks.reduce((sum, [place]) => sum + place, 0);
    for (const [key, from] of nodes) {
      const state = key + opens;
      let fewest = 0;
      let most = cells.length;
      for (const [place, room] of checks) {
        const needed = Math.floor(state / place) % 8;
        fewest = Math.max(fewest, needed - room);
        most = Math.min(most, needed);
      }
      for (let mines = fewest; mines <= most; mines++) {
        const to = next.get(state - mines * perMine) ?? { least: Infinity, before: [], after: [] };
        next.set(state - mines * perMine, to);
        to.least = Math.min(to.least, from.least + mines);
        steps.push([from, to, mines, choose(cells.length, mines)]);
      }
    }
    for (const [{ least, before }, to, mines, ways] of steps) {
      const shift = least + mines - to.least;
      while (to.before.length < shift + before.length) to.before.push(0);
      for (let used = 0; used < before.length; used++) to.before[used + shift] += before[used] * ways;
      if (budget.spend(WORK_PER_STEP + before.length)) yield* budget.rest();
    }
    if (budget.left < 0) return estimate(reading, unplaced);
    history.push(steps);
    nodes = next;
  }
  const end = nodes.get(0);
  if (!end) return { chances: [], layouts: 0 };

  const chances = reading.known.slice();
  for (const { cells } of groups) for (const cell of cells) chances[cell] = 0;
  const outside = cellsWith({ ...view, cells: chances }, COVERED);
  // Weights are relative to the first, because the binomials themselves overflow on a large field.
  const mostOutside = Math.min(outside.length, unplaced - end.least);
  let weight = 1;
  let mined = 0;
  let clean = 0;
  let total = 0;
  end.before.forEach((ways, used) => {
    const left = unplaced - end.least - used;
    const fits = left >= 0 && left <= mostOutside;
    end.after[used] = fits ? weight : 0;
    if (!fits) return;
    total += ways * weight;
    mined += ways * weight * left;
    clean += ways * weight * (outside.length - left);
    weight *= left / (outside.length - left + 1);
  });
  if (!total) return { chances: [], layouts: 0 };
  if (!Number.isFinite(mined + clean)) return estimate(reading, unplaced);
  for (const cell of outside) chances[cell] = mined / (mined + clean);

  for (let index = groups.length; index--; ) {
    const { cells } = groups[index];
    mined = clean = 0;
    for (const [{ least, before, after }, to, mines, ways] of history[index]) {
      const shift = least + mines - to.least;
      let through = 0;
      // A node that led nowhere has no weights.
      for (let used = 0; used < before.length && to.after.length; used++) {
        const onward = to.after[used + shift] * ways;
        after[used] = (after[used] ?? 0) + onward;
        through += before[used] * onward;
      }
      mined += through * mines;
      clean += through * (cells.length - mines);
      if (budget.spend(2 * before.length)) yield* budget.rest();
    }
    for (const cell of cells) chances[cell] = mined / (mined + clean);
  }
  return { chances, layouts: total * choose(outside.length, mostOutside) };
}

function choose(cells: number, mines: number): number {
  let ways = 1;
  for (let placed = 0; placed < Math.min(mines, cells - mines); placed++)
    ways = (ways * (cells - placed)) / (placed + 1);
  return ways;
}

/** Each undecided cell gets the mean density of its clues, or else that of the whole field. */
function estimate({ known, clues }: Reading, unplaced: number): Odds {
  const undecided = known.filter((value) => value === COVERED).length;
  const chances = known.map((value) => (value === COVERED ? unplaced / undecided : value));
  const heard = known.map(() => 0);
  for (const { mines, cells } of clues) {
    for (const cell of cells) chances[cell] += (mines / cells.length - chances[cell]) / ++heard[cell];
  }
  return { chances, layouts: NaN };
}
