import { expect, test } from "vitest";
import * as exported from "../../../../../games/kit/lines/engine/shape.ts";

const shape = { ...exported };

/** `*` is the new stone, and everything beyond the picture is blocked. */
function shapeIn(picture, exact) {
  const line = Array.from({ length: 11 }, (_, at) => picture[picture.indexOf("*") - shape.MIDDLE + at] ?? "o");
  const bits = (mark) => line.reduce((sum, letter, at) => sum | (Number(letter === mark) << at), 0);
  return shape.shapeOf(bits("x"), bits("o"), exact);
}

test.each([
  ["xx*xx", "FIVE"],
  ["xxx*xx", "FIVE"],
  [".x*xx.", "OPEN_FOUR"],
  ["x.x*x.x", "OPEN_FOUR"],
  ["ox*xx.", "FOUR"],
  [".x*.xx.", "FOUR"],
  ["..x*x..", "FREE_THREE"],
  [".x*x..", "OPEN_THREE"],
  ["..x.*x..", "OPEN_THREE"],
  [".x*x.", "CLOSED_THREE"],
  ["x..x*..x", "CLOSED_THREE"],
  ["x*...", "CLOSED_TWO"],
  [".x..*.", "OPEN_TWO"],
  ["....*....", "ONE"],
  ["*....", "CRAMPED_ONE"],
  ["ox*xxo", "DEAD"],
])("%s is a %s", (picture, name) => {
  expect(shapeIn(picture, false)).toBe(shape[name]);
});

test.each([
  [".xx*xx.", "FIVE"],
  ["xxx*xx", "DEAD"],
  [".xx*x.x", "FOUR"],
  ["x.x*x..", "FOUR"],
  ["x..x*x..x", "CLOSED_THREE"],
])("under exactly five, %s is a %s", (picture, name) => {
  expect(shapeIn(picture, true)).toBe(shape[name]);
});
