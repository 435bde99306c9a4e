import { Random } from "candybar";
import { expect, test } from "vitest";
import { cellsWith, MINE } from "../../../games/kit/mines/field.ts";
import { findHint } from "../../../games/minesweeper/hint.ts";
import { dealNoGuess } from "../../../games/minesweeper/no-guess.ts";
import { threeBv } from "../../../games/minesweeper/three-bv.ts";
import { runToEnd } from "../../../scripts/brains/run-to-end.ts";
import { byLogic, clears } from "../../support/mines.ts";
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
  expect(hint(viewOf(2, "...", "121"), 0, 1)).toEqual({ cell: 1, text: "Safe: wrong flag" });
});

test("with no safe cell, a hint is the safest and its odds", () => {
  expect(hint(viewOf(2, ".1....."), 0)).toEqual({ cell: 3, text: "Best: 75% safe" });
});

test("3BV counts each area of zeros once, and each number that no zero touches", () => {
  expect(threeBv(fieldOf("...", ".*.", "..."))).toBe(8);
  expect(threeBv(fieldOf("*..", "...", "..."))).toBe(1);
  expect(threeBv(fieldOf("..*..*...", "..*..*..."))).toBe(6);
});
