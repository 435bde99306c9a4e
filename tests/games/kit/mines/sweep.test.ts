import fc from "fast-check";
import { expect, test } from "vitest";
import { History } from "../../../../games/kit/history.ts";
import { FLAGGED, faceOf, RIGHT_FLAG, STRUCK, WRONG_FLAG } from "../../../../games/kit/mines/faces.ts";
import { COVERED, cellsWith, MINE } from "../../../../games/kit/mines/field.ts";
import { FLAG, LAY, minesLeft, SWEEP } from "../../../../games/kit/mines/sweep.ts";
import { fieldOf, laying, rowsOf } from "./support.ts";

const FIELD = fieldOf("*...", "....", "..*.");
const after = (...moves) => [...laying(FIELD), ...moves].reduce(SWEEP.play, SWEEP.start([1, 4, 3, 2]));
const faces = (sweep) => sweep.view.cells.map((_, cell) => faceOf(sweep, cell));

test("the first opening is safe on any field, and a zero where there is room", () => {
  const side = fc.integer({ min: 2, max: 24 });
  fc.assert(
    fc.property(fc.integer(), side, side, fc.nat(), fc.nat(), (seed, width, height, mines, cell) => {
      const cells = width * height;
      const setup = [seed, width, height, 1 + (mines % (cells - 1))];
      const { field, outcome } = SWEEP.play(SWEEP.start(setup), cell % cells);
      expect(outcome).not.toBe("lost");
      expect(cellsWith(field, MINE)).toHaveLength(setup[3]);
      if (setup[3] <= cells - 9) expect(field.cells[cell % cells]).toBe(0);
    }),
  );
});

test.each([[3, 3, 9], [3, 3, 500], [3, 3, 0], [-3, -3, 1], [31, 9, 1], [9, 1e9, 1], []])(
  "a field of %s by %s with %s mines is refused",
  (...size) => expect(() => SWEEP.start([1, ...size])).toThrow(/cannot hold/),
);

test("a flagged cell cannot be opened, by itself or by a zero", () => {
  expect(after(FLAG + 0, 0)).toBeNull();
  expect(rowsOf(after(FLAG + 7, 3).view)).toEqual([".100", ".21.", "...."]);
});

test("a flag lowers the counter, a second takes it off, and an open cell takes none", () => {
  expect(minesLeft(after(FLAG + 4))).toBe(1);
  expect(minesLeft(after(FLAG + 4, FLAG + 4))).toBe(2);
  expect(minesLeft(after(FLAG + 4, FLAG + 5, FLAG + 6))).toBe(-1);
  expect(after(1, FLAG + 1)).toBeNull();
});

test("a number opens the rest only with exactly that many flags", () => {
  expect(after(1, 1)).toBeNull();
  expect(after(1, FLAG + 0, FLAG + 4, 1)).toBeNull();
  expect(rowsOf(after(1, FLAG + 0, 1).view)).toEqual([".100", "1211", "...."]);
});

test("a number with a wrong flag opens a mine", () => {
  expect(after(1, FLAG + 4, 1).outcome).toBe("lost");
});

test("the last safe cell wins, and every mine gets its flag", () => {
  expect(after(3, 4, 8).outcome).toBeNull();
  const won = after(3, 4, 8, 11);
  expect([won.outcome, minesLeft(won)]).toEqual(["won", 0]);
  expect(faces(won)).toEqual([FLAGGED, 1, 0, 0, 1, 2, 1, 1, 0, 1, FLAGGED, 1]);
});

test("opening a mine when one safe cell is left is a loss", () => {
  expect(after(3, 4, 8, 0).outcome).toBe("lost");
});

test("a loss shows every mine and every wrong flag", () => {
  expect(faces(after(3, FLAG + 4, 0))).toEqual([STRUCK, 1, 0, 0, WRONG_FLAG, 2, 1, 1, COVERED, COVERED, MINE, COVERED]);
  expect(faces(after(3, FLAG + 10, 0))[10]).toBe(RIGHT_FLAG);
});

test("mines are laid only before the first opening, once each, and never under it", () => {
  expect([after(LAY + 0), after(LAY + 5), after(1, LAY + 5), after(0)]).toEqual([null, null, null, null]);
});

test("whatever the moves, a round is won exactly when its safe cells are open", () => {
  const moves = fc.array(
    fc.oneof(
      fc.nat(24),
      fc.nat(24).map((cell) => FLAG + cell),
      fc.integer(),
    ),
    { size: "large" },
  );
  fc.assert(
    fc.property(fc.integer(), moves, (seed, moves) => {
      const round = new History(SWEEP, [seed, 5, 5, 3]);
      const opened = moves.flatMap((move) => (round.play(move) ? round.state.opened : []));
      const { view, outcome } = round.state;
      expect(opened).toHaveLength(25 - cellsWith(view, COVERED).length);
      expect(outcome).toBe(view.cells.includes(MINE) ? "lost" : opened.length === 22 ? "won" : null);
    }),
  );
});
