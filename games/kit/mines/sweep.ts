/** The rules of a solitary game on a minefield: open every safe cell. */
import { Random } from "candybar";
import type { Rules } from "../history.ts";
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
} from "./field.ts";

export const MAX_WIDTH = 30;
export const MAX_HEIGHT = 24;

/** A move is a cell plus one of these. Saves hold moves, so the values never change. */
export const OPEN = 0;
export const FLAG = 1000;
/** Puts a mine in a cell before the first opening. A game that deals its own field saves it in this way. */
export const LAY = 2000;

export interface Sweep {
  readonly seed: number;
  /** The mines of `LAY` moves. Without any, the first opening lays them from the seed. */
  readonly laid: readonly number[];
  /** Null until the first opening. */
  readonly field: Field | null;
  readonly view: View;
  readonly flags: ReadonlySet<number>;
  /** The cells that the last move opened, nearest first. */
  readonly opened: readonly number[];
  readonly outcome: "won" | "lost" | null;
}

/** A setup is `[seed, width, height, mines]`, and then whatever a game adds. */
export const SWEEP: Rules<Sweep> = {
  start([seed, width, height, mines]): Sweep {
    const fits = width > 0 && width <= MAX_WIDTH && height > 0 && height <= MAX_HEIGHT;
    if (!(fits && mines > 0 && mines < width * height)) {
      throw new RangeError(`A field of ${width}x${height} cannot hold ${mines} mines`);
    }
    const view = covered({ width, height, mines });
    return { seed, laid: [], field: null, view, flags: new Set(), opened: [], outcome: null };
  },

  play(sweep, move): Sweep | null {
    const cell = move % FLAG;
    if (sweep.view.cells[cell] === undefined) return null;
    if (move === OPEN + cell) return open(sweep, cell);
    if (move === FLAG + cell) return flag(sweep, cell);
    return move === LAY + cell ? lay(sweep, cell) : null;
  },

  isOver: (sweep): boolean => sweep.outcome !== null,
};

/** The cells that a first opening keeps free of mines: its neighbours too if there is room, so that it spreads. */
export function firstClearing(size: Size, cell: number): number[] {
  const around = [cell, ...neighbours(size, cell)];
  return size.mines + around.length <= size.width * size.height ? around : [cell];
}

/** What the mine counter shows. It goes below zero if there are more flags than mines. */
export function minesLeft({ view, flags, outcome }: Sweep): number {
  return outcome === "won" ? 0 : view.mines - flags.size;
}

export function safeCellsOpen({ view }: Sweep): number {
  return view.cells.filter((value) => value !== COVERED && value !== MINE).length;
}

/** Opens a covered cell. On a number with exactly that many flags round it, opens its other neighbours. */
function open(sweep: Sweep, cell: number): Sweep | null {
  const { flags, laid } = sweep;
  const shown = sweep.view.cells[cell];
  const targets = shown === COVERED ? [cell] : neighbours(sweep.view, cell);
  if (shown !== COVERED && targets.filter((other) => flags.has(other)).length !== shown) return null;
  if (laid.includes(cell) && !sweep.field) return null;
  const field = sweep.field ?? deal(sweep, cell);
  const { view, opened } = reveal(field, { ...sweep.view, mines: field.mines }, targets, (other) => flags.has(other));
  if (opened.length === 0) return null;
  const isLost = view.cells.includes(MINE);
  const isWon = cellsWith(view, COVERED).length === view.mines;
  return { ...sweep, field, view, opened, outcome: isLost ? "lost" : isWon ? "won" : null };
}

function deal({ seed, laid, view }: Sweep, first: number): Field {
  if (laid.length > 0) return fieldWith({ ...view, mines: laid.length }, laid);
  return layMines(view, new Random(seed), firstClearing(view, first));
}

function flag(sweep: Sweep, cell: number): Sweep | null {
  if (sweep.view.cells[cell] !== COVERED) return null;
  const flags = new Set(sweep.flags);
  if (!flags.delete(cell)) flags.add(cell);
  return { ...sweep, flags, opened: [] };
}

function lay(sweep: Sweep, cell: number): Sweep | null {
  const { field, laid, view } = sweep;
  return field || laid.includes(cell) || laid.length === view.mines ? null : { ...sweep, laid: [...laid, cell] };
}
