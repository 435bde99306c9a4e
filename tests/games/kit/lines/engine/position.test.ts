import fc from "fast-check";
import { expect, test } from "vitest";
import { Position } from "../../../../../games/kit/lines/engine/position.ts";
import { THREAT_KINDS, WINNING, WINNING_FOUR } from "../../../../../games/kit/lines/engine/rating.ts";
import { emptyCells, winningCells } from "../support.ts";

const SIZE = 8;
const cells = fc.uniqueArray(fc.nat(SIZE * SIZE - 1), { maxLength: 44, size: "max" });

function played(exact, moves) {
  const position = new Position(SIZE, exact);
  const board = { size: SIZE, exact, stones: Array(SIZE * SIZE).fill(0) };
  moves.forEach((cell, turn) => {
    position.play(position.spotOf(cell));
    board.stones[cell] = (turn % 2) + 1;
  });
  return { position, board };
}

const summary = (position, board) => ({
  crosses: emptyCells(board).map((cell) => position.crosses[position.spotOf(cell)]),
  counts: [0, 1].map((side) => Array.from({ length: THREAT_KINDS }, (_, threat) => position.count(side, threat))),
  numbers: [position.side, position.evaluate(), position.hash, position.check],
  box: [position.left, position.top, position.right, position.bottom],
});

test("its fives and unstoppable fours are those that trying every cell finds", () => {
  fc.assert(
    fc.property(fc.boolean(), cells, (exact, moves) => {
      const { position, board } = played(exact, moves);
      for (const side of [0, 1]) {
        const rated = (threat) =>
          emptyCells(board).filter((cell) => position.threat(position.spotOf(cell), side) === threat);
        const fives = winningCells(board, side + 1);
        expect(rated(WINNING)).toEqual(fives);
        expect(position.count(side, WINNING)).toBe(fives.length);
        if (fives.length > 0) {
          expect(fives).toContain(position.cellOf(position.find(side, WINNING)));
        } else {
          const after = (cell) => ({ ...board, stones: board.stones.with(cell, side + 1) });
          expect(rated(WINNING_FOUR)).toEqual(
            emptyCells(board).filter((cell) => winningCells(after(cell), side + 1).length > 1),
          );
        }
      }
    }),
    { numRuns: 60 },
  );
});

test("after moves and undos it is as if the stones that remain had been loaded", () => {
  fc.assert(
    fc.property(fc.boolean(), cells, fc.nat(44), (exact, moves, kept) => {
      const { position, board } = played(exact, moves);
      for (const cell of moves.slice(kept)) {
        position.undo();
        board.stones[cell] = 0;
      }
      const fresh = new Position(SIZE, exact);
      fresh.load(board.stones, Math.min(kept, moves.length) % 2);
      expect(summary(position, board)).toEqual(summary(fresh, board));
    }),
  );
});
