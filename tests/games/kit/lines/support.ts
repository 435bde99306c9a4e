/** Boards from pictures, players, and slow, plain versions of the rules to check the real ones against. */
import { chooseMove } from "../../../../games/kit/lines/opponent.ts";
import { emptyBoard, isOver, place, seatToMove, winner } from "../../../../games/kit/lines/rules.ts";
import { Random } from "../../../../runtime/java/util/random.ts";
import { runToEnd } from "../../../../scripts/brains/run-to-end.ts";

export const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** A board with rows of `x` and `o` at its top left corner, and x to move. */
export function boardOf(rows, { size = 15, exact = false } = {}) {
  const stones = Array.from({ length: size * size }, (_, cell) =>
    Math.max(0, ".xo".indexOf(rows[Math.floor(cell / size)]?.[cell % size])),
  );
  return { ...emptyBoard({ size, exact }), stones };
}

/** The length of the run that `stone` would have through a cell, in each direction. */
export function runsAt({ size, stones }, cell, stone) {
  const at = (x, y) => (x >= 0 && y >= 0 && x < size && y < size ? stones[y * size + x] : 0);
  return DIRECTIONS.map(([dx, dy]) => {
    let length = 1;
    for (const sign of [-1, 1]) {
      for (let far = sign; at((cell % size) + far * dx, Math.floor(cell / size) + far * dy) === stone; far += sign)
        length++;
    }
    return length;
  });
}

export const emptyCells = ({ stones }) => stones.flatMap((stone, cell) => (stone ? [] : [cell]));

/** The empty cells on which `stone` would win. */
export const winningCells = (board, stone) =>
  emptyCells(board).filter((cell) => runsAt(board, cell, stone).some((run) => (board.exact ? run === 5 : run >= 5)));

/** Two lists of cells as one list of moves. */
export const inTurn = (first, second) =>
  first.flatMap((cell, at) => (at < second.length ? [cell, second[at]] : [cell]));

/** Moves that fill a board with no run longer than two: pairs along each row, shifted by two in the next. */
export function drawnGame(size) {
  const cells = Array.from({ length: size * size }, (_, cell) => cell);
  const isFirst = (cell) => ((cell % size) + 2 * Math.floor(cell / size)) % 4 < 2;
  return inTurn(
    cells.filter(isFirst),
    cells.filter((cell) => !isFirst(cell)),
  );
}

export const level = (strength) => (board, random) => runToEnd(chooseMove(board, strength, random));

/** Lengthens its longest run, stops a four when it sees one, and stops a three half the time. It plans nothing. */
export function child(board, random) {
  const own = seatToMove(board) + 1;
  const seen = random.nextInt(2) ? 4 : 5;
  const appeal = (cell) => {
    const theirs = Math.max(...runsAt(board, cell, 3 - own));
    return Math.max(...runsAt(board, cell, own), theirs >= seen ? theirs - 0.5 : 0) + random.nextFloat() / 4;
  };
  return emptyCells(board)
    .map((cell) => [appeal(cell), cell])
    .reduce((best, next) => (next[0] > best[0] ? next : best))[1];
}

/** The share of the points that `player` takes from `rival`, with seats swapped after each game. */
export function scoreOf(player, rival, size, games) {
  const random = new Random(size);
  let points = 0;
  for (let game = 0; game < games; game++) {
    let board = place(emptyBoard({ size, exact: false }), (size >> 1) * (size + 1));
    while (!isOver(board)) board = place(board, (seatToMove(board) === game % 2 ? player : rival)(board, random));
    points += winner(board) === null ? 0.5 : Number(winner(board) === game % 2);
  }
  return points / games;
}
