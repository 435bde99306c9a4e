/** Deals fields that logic alone solves. */
import type { Random, Task } from "candybar";
import { Budget } from "../kit/mines/budget.ts";
import {
  COVERED,
  cellsWith,
  covered,
  type Field,
  fieldWith,
  layMines,
  MINE,
  neighbours,
  reveal,
  type Size,
  type View,
} from "../kit/mines/field.ts";
import { solve } from "../kit/mines/solver.ts";
import { firstClearing } from "../kit/mines/sweep.ts";

/** A position that takes more work than this would be no fun for a person either. */
const WORK_PER_POSITION = 300_000;
/** After this many mines have been moved, mines are taken away instead, so that dealing always ends. */
const MAX_REPAIRS = 400;
/** A mine moves to where no number sees it yet. In a pocket smaller than this it would only be doubtful again. */
const MIN_REMOTE = 20;
const REPAIR_WORK_PER_CELL = 30;

/**
 * A field that can be cleared from `first` without a guess. The solver plays a random field, and wherever it is stuck
 * a mine that is in its way is moved. That may spoil an earlier step, so it plays again until it gets through untouched.
 */
export function* dealNoGuess(size: Size, first: number, random: Random): Task<Field> {
  const clear = firstClearing(size, first);
  const budget = new Budget(0);
  const pick = (cells: readonly number[]): number => cells[random.nextInt(cells.length)];
  let field = layMines(size, random, clear);
  let view = start(field, first);
  let repairs = 0;
  let isUntouched = true;
  for (;;) {
    const hidden = cellsWith(view, COVERED);
    if (hidden.length === field.mines) {
      if (isUntouched) return field;
      view = start(field, first);
      isUntouched = true;
      continue;
    }
    budget.left = WORK_PER_POSITION;
    const { chances } = yield* solve(view, budget);
    const safe = hidden.filter((cell) => chances[cell] === 0);
    if (safe.length > 0) {
      view = reveal(field, view, safe).view;
      continue;
    }
    const isMine = (cell: number): boolean => field.cells[cell] === MINE;
    const from = pick(obstacles(view, hidden.filter(isMine), chances));
    const free = field.cells.flatMap((_, cell) => (isMine(cell) || clear.includes(cell) ? [] : [cell]));
    const remote = free.filter((cell) => view.cells[cell] === COVERED && !isFrontier(view, cell));
    const to = ++repairs <= MAX_REPAIRS && free.length > 0 ? [pick(remote.length >= MIN_REMOTE ? remote : free)] : [];
    const mines = [...cellsWith(field, MINE).filter((cell) => cell !== from), ...to];
    field = fieldWith({ ...size, mines: mines.length }, mines);
    view = reveal(
      field,
      covered(field),
      cellsOpenIn(view).filter((cell) => !isMine(cell)),
    ).view;
    isUntouched = false;
    if (budget.spend(view.cells.length * REPAIR_WORK_PER_CELL)) yield* budget.rest();
  }
}

/** The mines whose going may free the solver: doubtful ones that a number sees, or else a wall that hides the rest. */
function obstacles(view: View, mines: readonly number[], chances: readonly number[]): readonly number[] {
  const isDoubtful = (cell: number): boolean => chances[cell] > 0 && chances[cell] < 1;
  const seen = preferring(mines, (cell) => isFrontier(view, cell));
  const near = preferring(seen, (cell) => isDoubtful(cell) || neighbours(view, cell).some(isDoubtful));
  return preferring(near, isDoubtful);
}

function isFrontier(view: View, cell: number): boolean {
  return neighbours(view, cell).some((other) => view.cells[other] !== COVERED);
}

function start(field: Field, first: number): View {
  return reveal(field, covered(field), [first]).view;
}

function cellsOpenIn(view: View): number[] {
  return view.cells.flatMap((value, cell) => (value === COVERED ? [] : [cell]));
}

/** The cells that pass a test, or all of them if none does. */
function preferring(cells: readonly number[], test: (cell: number) => boolean): readonly number[] {
  const passed = cells.filter(test);
  return passed.length > 0 ? passed : cells;
}
