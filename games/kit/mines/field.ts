/** A minefield, and what a player sees of it. Cells are numbered row by row from 0. */
import type { Random } from "candybar";

/** A cell that the player has not seen. Only a view has these. */
export const COVERED = -1;
/** A mine. Any other open cell holds the number of mines round it, from 0 to 8. */
export const MINE = 9;

export interface Size {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
}

/** The hidden truth: every cell is `MINE` or a number. */
export interface Field extends Size {
  readonly cells: readonly number[];
}

/** A field as a player sees it: `COVERED` cells, numbers, and `MINE` where one has been found. */
export type View = Field;

/** The up to eight cells that touch `cell`, in reading order. */
export function neighbours({ width, height }: Size, cell: number): number[] {
  const column = cell % width;
  const row = (cell - column) / width;
  const found: number[] = [];
  for (let y = row && row - 1; y <= row + 1 && y < height; y++) {
    for (let x = column && column - 1; x <= column + 1 && x < width; x++) {
      if (x !== column || y !== row) found.push(y * width + x);
    }
  }
  return found;
}

/** The cells of `view` that hold `value`. */
export function cellsWith(view: View, value: number): number[] {
  const found: number[] = [];
  for (let cell = view.cells.indexOf(value); cell >= 0; cell = view.cells.indexOf(value, cell + 1)) found.push(cell);
  return found;
}

/** The view before the first move. */
export function covered({ width, height, mines }: Size): View {
  return { width, height, mines, cells: Array<number>(width * height).fill(COVERED) };
}

/** The field that has its mines in exactly these different cells. */
export function fieldWith(size: Size, mines: readonly number[]): Field {
  const cells = size.width * size.height;
  const counts = Array<number>(cells).fill(0);
  for (const mine of mines) for (const cell of neighbours(size, mine)) counts[cell]++;
  for (const mine of mines) counts[mine] = MINE;
  return { ...size, cells: counts };
}

/** Lays `size.mines` mines outside the `clear` cells, every layout equally likely. Throws if they do not fit. */
export function layMines(size: Size, random: Random, clear: readonly number[] = []): Field {
  const free = cellsWith(covered(size), COVERED).filter((cell) => !clear.includes(cell));
  if (size.mines > free.length) throw new RangeError(`${size.mines} mines do not fit in ${free.length} cells`);
  const mines = Array.from({ length: size.mines }, () => free.splice(random.nextInt(free.length), 1)[0]);
  return fieldWith(size, mines);
}

/**
 * The view after opening `cells`. A zero opens all connected zeros and their border, except the cells that `spared`
 * picks. `opened` lists each newly opened cell once, nearest first.
 */
export function reveal(
  field: Field,
  view: View,
  cells: readonly number[],
  spared?: (cell: number) => boolean,
): { view: View; opened: number[] } {
  const seen = view.cells.slice();
  const opened: number[] = [];
  const open = (cell: number): void => {
    if (seen[cell] !== COVERED || spared?.(cell)) return;
    seen[cell] = field.cells[cell];
    opened.push(cell);
  };
  cells.forEach(open);
  // The list is also the flood's queue: the loop reaches what `open` appends.
  for (const cell of opened) if (seen[cell] === 0) neighbours(field, cell).forEach(open);
  return { view: { ...view, cells: seen }, opened };
}
