import { Random } from "candybar";
import { expect, test } from "vitest";
import {
  cellsWith,
  covered,
  fieldWith,
  layMines,
  MINE,
  neighbours,
  reveal,
} from "../../../../games/kit/mines/field.ts";
import { fieldOf, rowsOf } from "./support.ts";

test("neighbours stop at the edges and never wrap", () => {
  const size = { width: 4, height: 3, mines: 0 };
  expect(neighbours(size, 0)).toEqual([1, 4, 5]);
  expect(neighbours(size, 7)).toEqual([2, 3, 6, 10, 11]);
  expect(neighbours(size, 5)).toEqual([0, 1, 2, 4, 6, 8, 9, 10]);
});

test("a cell counts the mines round it, up to eight", () => {
  expect(rowsOf(fieldOf("***..", "*.*..", "***.*"))).toEqual(["***20", "*8*41", "***3*"]);
});

test("every row and column holds its share of the mines", () => {
  const random = new Random(1);
  const lines = Array(32).fill(0);
  for (let game = 0; game < 1000; game++) {
    const mines = cellsWith(layMines({ width: 16, height: 16, mines: 52 }, random), MINE);
    expect(mines).toHaveLength(52);
    for (const mine of mines) for (const line of [mine % 16, 16 + (mine >> 4)]) lines[line]++;
  }
  // A line expects 3,250 mines, with a standard deviation of 49.
  for (const mines of lines) expect(Math.abs(mines - 3250)).toBeLessThan(200);
});

test("mines may fill every cell but the clear ones", () => {
  expect(rowsOf(layMines({ width: 3, height: 2, mines: 4 }, new Random(1), [0, 5]))).toEqual(["3**", "**3"]);
});

test("more mines than cells are refused at once", () => {
  expect(() => layMines({ width: 3, height: 3, mines: 9 }, new Random(1), [4])).toThrow(
    "9 mines do not fit in 8 cells",
  );
});

test("a zero spreads in every direction, round corners, and opens each cell once", () => {
  const field = fieldOf(".......", ".......", "...*...", "...*...", "...*...");
  const { view, opened } = reveal(field, covered(field), [34, 34]);
  expect(rowsOf(view)).toEqual(["0000000", "0011100", "002.200", "003.300", "002.200"]);
  expect(opened).toHaveLength(32);
});

test("a flood leaves spared cells covered", () => {
  const field = fieldOf(".....");
  expect(rowsOf(reveal(field, covered(field), [0], (cell) => cell === 2).view)).toEqual(["00..."]);
});

test("a flood of 250,000 cells needs no stack", () => {
  const field = fieldWith({ width: 500, height: 500, mines: 0 }, []);
  expect(reveal(field, covered(field), [0]).opened).toHaveLength(250_000);
});
