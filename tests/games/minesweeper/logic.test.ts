import { Random } from "candybar";
import { expect, test } from "vitest";
import { COVERED, cellsWith, covered, layMines, MINE, neighbours, reveal } from "../../../games/kit/mines/field.ts";
import { findHint, judgeLoss } from "../../../games/minesweeper/hint.ts";
import { reasonLines } from "../../../games/minesweeper/hint-marks.ts";
import { dealNoGuess } from "../../../games/minesweeper/no-guess.ts";
import { threeBv } from "../../../games/minesweeper/three-bv.ts";
import { runToEnd } from "../../../scripts/brains/run-to-end.ts";
import { byLogic, clears } from "../../support/mines.ts";
import { onPhone } from "../../support/phone.ts";
import { fieldOf, viewOf } from "../kit/mines/support.ts";

const hint = (view, cursor, ...flags) => runToEnd(findHint({ view, flags: new Set(flags) }, cursor));

test.each([
  [9, 9, 10, 40],
  [16, 16, 40, 20],
  [30, 16, 99, 10],
  [5, 5, 6, 40],
  [30, 5, 37, 10],
  [30, 24, 180, 2],
])("a no-guess field of %ix%i has its %i mines, and logic alone clears it", (width, height, mines, count) => {
  const random = new Random(1);
  for (let dealt = 0; dealt < count; dealt++) {
    const first = random.nextInt(width * height);
    const field = runToEnd(dealNoGuess({ width, height, mines }, first, random));
    expect(cellsWith(field, MINE)).toHaveLength(mines);
    expect(clears(field, first, byLogic)).toBe(true);
  }
});

test("where no such field exists, dealing ends with fewer mines", () => {
  const field = runToEnd(dealNoGuess({ width: 2, height: 2, mines: 2 }, 0, new Random(1)));
  expect(field.mines).toBeLessThan(2);
  expect(clears(field, 0, byLogic)).toBe(true);
});

test("a hint is the provably safe cell nearest to the cursor", () => {
  const view = viewOf(2, ".....", "11211");
  expect([5, 7, 9].map((cursor) => hint(view, cursor).cell)).toEqual([0, 2, 4]);
  expect(hint(view, 5).text).toBe("This cell is safe");
});

test("a hint is not misled by a wrong flag", () => {
  expect(hint(viewOf(2, "...", "121"), 0, 1)).toMatchObject({ cell: 1, text: "Safe: wrong flag" });
});

test("with no safe cell, a hint is the safest and its odds", () => {
  expect(hint(viewOf(2, ".1....."), 0)).toMatchObject({ cell: 3, text: "Best: 75% safe" });
});

test.each([
  [viewOf(2, ".....", "11211"), 0, [6, 7], [3], "With a mine there, the framed 1 and 2 could not both be right."],
  [viewOf(1, ".1.", "11."), 2, [1, 3], [0], "The framed 1 beside it already has its mine: see the red dot."],
  [viewOf(1, ".1.."), 3, [1], [], "The framed numbers and the mine count leave no mine for it."],
])("hint %# gives its numbers, their mines and its reason", (view, cell, numbers, mines, reason) => {
  expect(hint(view, cell)).toMatchObject({ cell, numbers, mines, reason });
});

test("in real games, a hint's numbers alone rule out a mine, and its reason fits two lines", () => {
  const random = new Random(7);
  let checked = 0;
  for (let game = 0; game < 12; game++) {
    const field = layMines({ width: 9, height: 9, mines: 16 }, random, [0, 1, 9, 10]);
    for (let { view } = reveal(field, covered(field), [0]); cellsWith(view, COVERED).length > 16; ) {
      const { cell, numbers, text, reason } = hint(view, random.nextInt(81));
      expect(onPhone(() => reasonLines(reason)).length).toBeLessThanOrEqual(2);
      if (field.cells[cell] === MINE) break;
      const around = numbers.map((at) => neighbours(view, at).filter((other) => view.cells[other] === COVERED));
      const others = [...new Set(around.flat())].filter((other) => other !== cell);
      if (text === "This cell is safe" && !/mine count/.test(reason) && others.length <= 12) {
        const isMine = (layout, at) => at === cell || (layout >> others.indexOf(at)) & 1;
        const fits = (layout) =>
          numbers.every(
            (at, index) => around[index].filter((other) => isMine(layout, other)).length === view.cells[at],
          );
        expect(Array.from({ length: 2 ** others.length }).some((_, layout) => fits(layout))).toBe(false);
        checked++;
      }
      view = reveal(field, view, [cell]).view;
    }
  }
  expect(checked).toBeGreaterThan(100);
});

test.each([
  [viewOf(1, ".1."), 0, "A forced guess: 50% safe"],
  [viewOf(1, ".1.."), 0, "Not forced: a safe cell was left"],
  [viewOf(2, "...", "121"), 0, "Not forced: it was a sure mine"],
])("loss %# is judged by what the numbers showed", (view, cell, verdict) => {
  expect(runToEnd(judgeLoss(view, cell))).toBe(verdict);
});

test("3BV counts each area of zeros once, and each number that no zero touches", () => {
  expect(threeBv(fieldOf("...", ".*.", "..."))).toBe(8);
  expect(threeBv(fieldOf("*..", "...", "..."))).toBe(1);
  expect(threeBv(fieldOf("..*..*...", "..*..*..."))).toBe(6);
});
