import fc from "fast-check";
import { expect, test } from "vitest";
import { boardAfter, emptyBoard, isOver, place, seatToMove, winner } from "../../../../games/kit/lines/rules.ts";
import { boardOf, drawnGame, emptyCells, winningCells } from "./support.ts";

const FREE = { size: 15, exact: false };

/** How many sets of five evenly spaced cell numbers win, whether or not they lie in a line on the board. */
function countWinningSets(size) {
  let count = 0;
  for (const step of [1, size - 1, size, size + 1]) {
    for (let start = 0; start + 4 * step < size * size; start++) {
      const board = emptyBoard({ size, exact: false });
      for (let at = 0; at < 4; at++) board.stones[start + at * step] = 1;
      if (winner(place(board, start + 4 * step)) === 0) count++;
    }
  }
  return count;
}

test("15x15 has 572 lines, and none wraps round an edge", () => {
  expect(countWinningSets(15)).toBe(572);
});

test("10x10 has 192 lines: 60 across, 60 down and 36 on each diagonal", () => {
  expect(countWinningSets(10)).toBe(192);
});

test("a stone that fills a gap wins, and the line is given from end to end", () => {
  expect(place(boardOf(["", ".xx.xx"]), 18).lines).toEqual([[16, 17, 18, 19, 20]]);
});

test("one stone can finish two lines", () => {
  expect(place(boardOf([".xxxx", "x", "x", "x", "x"]), 0).lines).toEqual([
    [0, 1, 2, 3, 4],
    [0, 15, 30, 45, 60],
  ]);
});

test("six in a line win, unless the rule is exactly five", () => {
  expect(winner(place(boardOf(["xxx.xx"]), 3))).toBe(0);
  expect(isOver(place(boardOf(["xxx.xx"], { exact: true }), 3))).toBe(false);
});

test("under exactly five, a five still wins when the same stone makes six another way", () => {
  const board = boardOf([".xxxxx", "x", "x", "x", "x"], { exact: true });
  expect(place(board, 0).lines).toEqual([[0, 15, 30, 45, 60]]);
});

test.each([-1, 225, 0.5, Number.NaN, 7])("cell %d is refused when only 7 is taken", (cell) => {
  expect(place(boardAfter(FREE, [7]), cell)).toBeNull();
});

test.each([10, 15])("a full board of %d with no line is a draw", (size) => {
  const board = boardAfter({ size, exact: false }, drawnGame(size));
  expect([board.moves.length, isOver(board), winner(board)]).toEqual([size * size, true, null]);
});

test("in any game turns alternate, no board is changed, and play ends exactly at a line or a full board", () => {
  const picks = fc.array(fc.nat(), { minLength: 64, maxLength: 64 });
  fc.assert(
    fc.property(fc.integer({ min: 5, max: 8 }), fc.boolean(), picks, (size, exact, numbers) => {
      let board = emptyBoard({ size, exact });
      for (const [turn, number] of numbers.entries()) {
        const free = emptyCells(board);
        const cell = free[number % free.length];
        const wins = winningCells(board, (turn % 2) + 1).includes(cell);
        expect(seatToMove(board)).toBe(turn % 2);
        Object.freeze(board.stones);
        Object.freeze(board.moves);
        board = place(Object.freeze(board), cell);
        expect([winner(board), isOver(board)]).toEqual([wins ? turn % 2 : null, wins || free.length === 1]);
        if (isOver(board)) break;
      }
      for (const cell of emptyCells(board)) expect(place(board, cell)).toBeNull();
    }),
  );
});
