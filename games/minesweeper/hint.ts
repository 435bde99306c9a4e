/** Finds a cell to suggest and says why, and judges a fatal move. It reads the numbers alone, since a flag may be wrong. */
import type { Task } from "candybar";
import { Budget } from "../kit/mines/budget.ts";
import { COVERED, cellsWith, neighbours, type View } from "../kit/mines/field.ts";
import { solve } from "../kit/mines/solver.ts";
import type { Sweep } from "../kit/mines/sweep.ts";
import { clamp } from "../kit/numbers.ts";
import { type Proof, prove } from "./proof.ts";

export interface Hint extends Proof {
  readonly cell: number;
  /** A few words on the cell, and a sentence on why. */
  readonly text: string;
  readonly reason: string;
}

/** A proof by this many numbers is easy to follow. If the nearest safe cell has none, this many others are tried. */
const EASY_PROOF = 3;
const CELLS_TRIED = 12;
const PROOF_WORK = 1_500_000;

export const NO_PROOF: Proof = { numbers: [], mines: [] };

/** A provably safe cell near `cursor` with a short proof, or else the safest cell and its odds. */
export function* findHint({ view, flags }: Pick<Sweep, "view" | "flags">, cursor: number): Task<Hint> {
  const { chances, layouts } = yield* solve(view);
  const { width } = view;
  const distance = (cell: number): number =>
    Math.abs((cell % width) - (cursor % width)) + Math.abs(Math.floor(cell / width) - Math.floor(cursor / width));
  const cells = cellsWith(view, COVERED).sort((a, b) => chances[a] - chances[b] || distance(a) - distance(b));
  let [cell] = cells;
  if (chances[cell] > 0) {
    const isExact = !Number.isNaN(layouts);
    const reason = `${isExact ? "No cell is proved safe" : "No safe cell was found"}, so this is the best guess.`;
    return { ...NO_PROOF, cell, text: `${isExact ? "Best:" : "About"} ${safety(chances[cell])}`, reason };
  }
  const budget = new Budget(PROOF_WORK);
  let best: Proof | null = null;
  for (const safe of cells.slice(0, CELLS_TRIED).filter((other) => chances[other] === 0)) {
    const proof = yield* prove(view, safe, budget);
    if (proof && (!best || proof.numbers.length < best.numbers.length)) [cell, best] = [safe, proof];
    if (best && best.numbers.length <= EASY_PROOF) break;
  }
  const text = flags.has(cell) ? "Safe: wrong flag" : "This cell is safe";
  if (best) return { ...best, cell, text, reason: explain(view, cell, best) };
  const isClue = (at: number): boolean => neighbours(view, at).some((other) => view.cells[other] === COVERED);
  const numbers = view.cells.flatMap((value, at) => (value > 0 && isClue(at) ? at : []));
  const mines = cells.filter((other) => chances[other] === 1);
  return {
    cell,
    text,
    numbers,
    mines,
    reason: "The framed numbers and the mine count leave no mine for it.",
  };
}

function explain(view: View, cell: number, { numbers, mines }: Proof): string {
  const values = numbers.map((at) => view.cells[at]);
  const full = numbers.find((at) => {
    const around = neighbours(view, at);
    return around.includes(cell) && around.filter((other) => mines.includes(other)).length === view.cells[at];
  });
  const count = view.cells[full ?? -1];
  if (count === 0) return "The framed 0 beside it has no mines round it.";
  if (count)
    return `The framed ${count} beside it already has its ${count > 1 ? "mines" : "mine"}: see the red dot${count > 1 ? "s" : ""}.`;
  if (values.length === 2) return `With a mine there, the framed ${values.join(" and ")} could not both be right.`;
  return `With a mine there, the ${values.length} framed numbers could not all be right.`;
}

/** Whether opening the mine in `cell` was a forced guess, in a line. `view` is what the player saw before. */
export function* judgeLoss(view: View, cell: number): Task<string> {
  const { chances, layouts } = yield* solve(view);
  const least = Math.min(...cellsWith(view, COVERED).map((other) => chances[other]));
  if (chances[cell] === 1) return "Not forced: it was a sure mine";
  if (least === 0) return "Not forced: a safe cell was left";
  return `${Number.isNaN(layouts) ? "A guess: about" : "A forced guess:"} ${safety(chances[cell])}`;
}

function safety(chance: number): string {
  return `${clamp(Math.round(100 * (1 - chance)), 1, 99)}% safe`;
}
