/** Five in a Row's rules: the line game on 15x15 points. A setup is a seed, then 1 if only exactly five wins. */
import { type Board, emptyBoard, isOver, place, seatToMove, winner } from "../kit/lines/rules.ts";
import type { MatchRules } from "../kit/match-rules.ts";

export const SIZE = 15;

export const RULES: MatchRules<Board> = {
  start: ([, exact]) => emptyBoard({ size: SIZE, exact: exact === 1 }),
  play: place,
  isOver,
  turn: seatToMove,
  winner,
};
