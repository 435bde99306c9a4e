/** The rules of Double Mine. A move is the cell to dig. */
import { Random } from "candybar";
import type { MatchRules, Seat } from "../kit/match-rules.ts";
import { COVERED, covered, type Field, layMines, MINE, reveal, type Size, type View } from "../kit/mines/field.ts";

export const SIDE = 16;
export const SIZE: Size = { width: SIDE, height: SIDE, mines: 52 };
/** More than half of the mines. */
const WINNING_SCORE = 27;

export interface Hunt {
  readonly field: Field;
  readonly view: View;
  readonly turn: Seat;
  /** The mines that each player has dug. */
  readonly found: readonly (readonly number[])[];
  /** Each player's last dig, or -1. */
  readonly last: readonly number[];
  /** The cells that the latest dig opened, nearest first. */
  readonly opened: readonly number[];
}

export function huntOn(field: Field): Hunt {
  return { field, view: covered(field), turn: 0, found: [[], []], last: [-1, -1], opened: [] };
}

/** Digs a covered cell. A mine scores and keeps the turn; anything else passes it. */
export function dig(hunt: Hunt, cell: number): Hunt | null {
  const { field, turn } = hunt;
  if (hunt.view.cells[cell] !== COVERED) return null;
  const isMine = field.cells[cell] === MINE;
  return {
    field,
    ...reveal(field, hunt.view, [cell]),
    turn: isMine ? turn : turn ? 0 : 1,
    found: hunt.found.map((mines, seat) => (isMine && seat === turn ? [...mines, cell] : mines)),
    last: hunt.last.map((last, seat) => (seat === turn ? cell : last)),
  };
}

export function minesLeft({ field, found }: Hunt): number {
  return field.mines - found[0].length - found[1].length;
}

/** Only the player who has just dug can have won, and a mine keeps the turn. */
function winner({ found, turn }: Hunt): Seat | null {
  return found[turn].length >= WINNING_SCORE ? turn : null;
}

export const RULES: MatchRules<Hunt> = {
  start: ([seed]) => huntOn(layMines(SIZE, new Random(seed))),
  play: dig,
  turn: (hunt) => hunt.turn,
  isOver: (hunt) => winner(hunt) !== null || minesLeft(hunt) === 0,
  winner,
};
