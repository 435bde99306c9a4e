import fc from "fast-check";
import { expect, test } from "vitest";
import { scale2x } from "../../../runtime/player/display/scale2x.ts";

const picture = (rows) => ({
  width: rows[0].length,
  height: rows.length,
  pixels: Int32Array.from(rows.join(""), (char) => char.charCodeAt(0)),
});
const rowsOf = ({ width, pixels }) => String.fromCharCode(...pixels).match(new RegExp(`.{${width}}`, "g"));
const doubled = (rows) => rowsOf(scale2x(picture(rows)));

test("the steps of a slope are filled in", () => {
  expect(doubled(["....", ".#..", "..#.", "...."])).toEqual([
    "........",
    "........",
    "..##....",
    "..###...",
    "...###..",
    "....##..",
    "........",
    "........",
  ]);
});

test("a straight line and a lone dot stay square", () => {
  expect(doubled(["...", "###", "..."])).toEqual(["......", "......", "######", "######", "......", "......"]);
  expect(doubled(["...", ".#.", "..."])).toEqual(["......", "......", "..##..", "..##..", "......", "......"]);
});

test("a mirrored or turned picture gives the mirrored or turned result", () => {
  const mirror = (rows) => rows.map((row) => [...row].reverse().join(""));
  const turn = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));
  const pictures = fc.integer({ min: 1, max: 7 }).chain((width) => {
    const row = fc.string({ unit: fc.constantFrom(..."#.o"), minLength: width, maxLength: width });
    return fc.array(row, { minLength: 1, maxLength: 7 });
  });
  fc.assert(
    fc.property(pictures, (rows) => {
      for (const change of [mirror, turn]) expect(doubled(change(rows))).toEqual(change(doubled(rows)));
    }),
  );
});
