/** Gobang's rules: the line game on 10x10 cells, in which the first player chooses a colour. */
import { type Board, emptyBoard, isOver, place, seatToMove, winner } from "../kit/lines/rules.ts";
import type { Colour } from "../kit/lines/table.ts";
import type { MatchRules } from "../kit/match-rules.ts";

export const SIZE = 10;

/** The choice is part of the first move, so that saves, undo and links carry it: add this to the cell for white. */
export const AS_WHITE = SIZE * SIZE;

export interface Gobang extends Board {
  /** The first player's colour, once they have moved. */
  readonly first: Colour | null;
}

export const RULES: MatchRules<Gobang> = {
  start: () => ({ ...emptyBoard({ size: SIZE, exact: false }), first: null }),
  play(game, move) {
    if (game.first !== null) return place(game, move);
    const first: Colour = move >= AS_WHITE ? 1 : 0;
    return place({ ...game, first }, move - first * AS_WHITE);
  },
  isOver,
  turn: seatToMove,
  winner,
};
