/** Finds a cell to suggest. It reads the numbers alone, because a flag may be wrong. */
import type { Task } from "candybar";
import { COVERED, cellsWith } from "../kit/mines/field.ts";
import { solve } from "../kit/mines/solver.ts";
import type { Sweep } from "../kit/mines/sweep.ts";
import { clamp } from "../kit/numbers.ts";

export interface Hint {
  readonly cell: number;
  readonly text: string;
}

/** The provably safe cell that is nearest to `cursor`, or else the safest cell and its odds. */
export function* findHint({ view, flags }: Pick<Sweep, "view" | "flags">, cursor: number): Task<Hint> {
  const { chances, layouts } = yield* solve(view);
  const { width } = view;
  const distance = (cell: number): number =>
    Math.abs((cell % width) - (cursor % width)) + Math.abs(Math.floor(cell / width) - Math.floor(cursor / width));
  const [cell] = cellsWith(view, COVERED).sort((a, b) => chances[a] - chances[b] || distance(a) - distance(b));
  if (chances[cell] === 0) return { cell, text: flags.has(cell) ? "Safe: wrong flag" : "This cell is safe" };
  const percent = clamp(Math.round(100 * (1 - chances[cell])), 1, 99);
  return { cell, text: `${Number.isNaN(layouts) ? "About" : "Best:"} ${percent}% safe` };
}
