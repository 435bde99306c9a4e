/** Finds a few numbers that alone prove a cell safe, so that a hint can show its reasons. */
import type { Task } from "candybar";
import type { Budget } from "../kit/mines/budget.ts";
import type { Clue } from "../kit/mines/clues.ts";
import { COVERED, neighbours, type View } from "../kit/mines/field.ts";

/** A number's cell, and the covered cells round it. */
interface Witness extends Clue {
  readonly at: number;
}

export interface Proof {
  /** The cells of the numbers, nearest first. None of them can be left out, unless the budget ran out. */
  readonly numbers: readonly number[];
  /** The covered cells that those numbers show to be mines. */
  readonly mines: readonly number[];
}

const WORK_PER_CLUE = 20;

/** Null if the numbers prove nothing without the count of mines, or if finding out would take more than the budget. */
export function* prove(view: View, cell: number, budget: Budget): Task<Proof | null> {
  let witnesses: Witness[] = [];
  for (const ring of ringsRound(view, cell)) {
    witnesses.push(...ring);
    if (yield* canBe(witnesses, cell, 1, budget)) continue;
    for (const spare of [...witnesses].reverse()) {
      const rest = witnesses.filter((witness) => witness !== spare);
      if (!(yield* canBe(rest, cell, 1, budget))) witnesses = rest;
    }
    const mines: number[] = [];
    for (const other of new Set(witnesses.flatMap(({ cells }) => cells))) {
      if (!(yield* canBe(witnesses, other, 0, budget))) mines.push(other);
    }
    return { numbers: witnesses.map(({ at }) => at), mines };
  }
  return null;
}

/** The numbers that touch a cell, then those that share a covered cell with them, and so on outwards. */
function ringsRound(view: View, cell: number): Witness[][] {
  const isCovered = (at: number): boolean => view.cells[at] === COVERED;
  const met = new Set<number>();
  const rings: Witness[][] = [];
  for (let edge = [cell]; edge.length > 0; ) {
    const ring = edge
      .flatMap((at) => neighbours(view, at))
      .filter((at) => !isCovered(at) && !met.has(at) && met.add(at))
      .map((at) => ({ at, mines: view.cells[at], cells: neighbours(view, at).filter(isCovered) }));
    rings.push(ring);
    edge = ring.flatMap(({ cells }) => cells);
  }
  return rings;
}

/** Whether some layout meets the clues with `value` mines in a cell. Past the budget, nothing is ruled out. */
function canBe(clues: readonly Clue[], cell: number, value: number, budget: Budget): Task<boolean> {
  return fits(clues, [cell], value, budget);
}

function* fits(clues: readonly Clue[], settled: readonly number[], value: number, budget: Budget): Task<boolean> {
  if (budget.spend(clues.length * WORK_PER_CLUE)) yield* budget.rest();
  if (budget.left < 0) return true;
  const open: Clue[] = [];
  for (const clue of clues) {
    const cells = clue.cells.filter((cell) => !settled.includes(cell));
    const mines = clue.mines - value * (clue.cells.length - cells.length);
    if (mines < 0 || mines > cells.length) return false;
    // The clue that has just changed is the likeliest to fail, so it is tried first.
    if (cells.length > 0) open[cells.length < clue.cells.length ? "unshift" : "push"]({ mines, cells });
  }
  const forced = open.find(({ mines, cells }) => mines === 0 || mines === cells.length);
  if (forced) return yield* fits(open, forced.cells, Math.sign(forced.mines), budget);
  if (open.length === 0) return true;
  const next = [open[0].cells[0]];
  return (yield* fits(open, next, 0, budget)) || (yield* fits(open, next, 1, budget));
}
