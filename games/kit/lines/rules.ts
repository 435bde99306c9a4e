/** The rules of Gobang and Five in a Row: stones go on a square board in turn until five are in a line. */
import type { Seat } from "../match-rules.ts";

export interface Rules {
  readonly size: number;
  /** Whether a line must be exactly five long. Otherwise a longer one wins too. */
  readonly exact: boolean;
}

/** A game so far. A cell is `y * size + x`, and a seat is 0 for whoever moved first or 1. */
export interface Board extends Rules {
  readonly moves: readonly number[];
  /** For each cell, 0 if it is empty, or else its stone's seat plus one. */
  readonly stones: readonly number[];
  /** The winning lines, each from end to end. One move can finish several. */
  readonly lines: readonly (readonly number[])[];
}

const TO_WIN = 5;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

export function emptyBoard({ size, exact }: Rules): Board {
  return { size, exact, moves: [], stones: new Array<number>(size * size).fill(0), lines: [] };
}

export function seatToMove(board: Board): Seat {
  return board.moves.length % 2 ? 1 : 0;
}

/** The seat that has won, or null. */
export function winner(board: Board): Seat | null {
  if (board.lines.length === 0) return null;
  return seatToMove(board) ? 0 : 1;
}

/** Whether the game has been won, or drawn on a full board. */
export function isOver(board: Board): boolean {
  return board.lines.length > 0 || board.moves.length === board.stones.length;
}

/** Puts down the next stone. Null if the cell is taken or off the board, or the game is over. */
export function place<Kind extends Board>(board: Kind, cell: number): Kind | null {
  if (isOver(board) || board.stones[cell] !== 0) return null;
  const stones = [...board.stones];
  stones[cell] = seatToMove(board) + 1;
  const lines = DIRECTIONS.map(([dx, dy]) => runThrough(board.size, stones, cell, dx, dy)).filter((run) =>
    board.exact ? run.length === TO_WIN : run.length >= TO_WIN,
  );
  return { ...board, moves: [...board.moves, cell], stones, lines };
}

/** The board after a list of moves, or null if one of them is illegal. */
export function boardAfter(rules: Rules, moves: readonly number[]): Board | null {
  return moves.reduce<Board | null>((board, cell) => board && place(board, cell), emptyBoard(rules));
}

/** The unbroken run of like stones through a cell. It is walked by column and row, so it cannot wrap round an edge. */
function runThrough(size: number, stones: readonly number[], cell: number, dx: number, dy: number): number[] {
  const isAlike = (x: number, y: number): boolean => x >= 0 && x < size && stones[y * size + x] === stones[cell];
  let x = cell % size;
  let y = Math.floor(cell / size);
  while (isAlike(x - dx, y - dy)) [x, y] = [x - dx, y - dy];
  const run: number[] = [];
  for (; isAlike(x, y); x += dx, y += dy) run.push(y * size + x);
  return run;
}
