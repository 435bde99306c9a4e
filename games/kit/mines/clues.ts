/** What the numbers of a view say, once everything that a single number proves has been taken out. */
import { COVERED, MINE, neighbours, type View } from "./field.ts";

/** Exactly `mines` of `cells` are mines. */
export interface Clue {
  mines: number;
  cells: number[];
}

export interface Reading {
  /** For each cell, 1 for a certain mine, 0 for a certainly safe cell, and otherwise `COVERED`. */
  readonly known: number[];
  /** The clues about undecided cells. Each needs at least one mine and leaves at least one cell safe. */
  readonly clues: Clue[];
}

/** Applies each number in turn until none decides another cell. Null if a number cannot be met. */
export function readClues(view: View): Reading | null {
  const known = view.cells.map((value) => (value === COVERED ? COVERED : Number(value === MINE)));
  let clues: Clue[] = [];
  view.cells.forEach((mines, cell) => {
    if (mines !== COVERED && mines !== MINE) clues.push({ mines, cells: neighbours(view, cell) });
  });
  for (let progress = true; progress; ) {
    progress = false;
    const unsettled: Clue[] = [];
    for (let { mines, cells } of clues) {
      const undecided: number[] = [];
      for (const cell of cells) {
        if (known[cell] === COVERED) undecided.push(cell);
        else mines -= known[cell];
      }
      if (mines < 0 || mines > undecided.length) return null;
      if (mines && mines < undecided.length) unsettled.push({ mines, cells: undecided });
      else {
        for (const cell of undecided) {
          known[cell] = mines && 1;
          progress = true;
        }
      }
    }
    clues = unsettled;
  }
  return { known, clues };
}
