import { expect, test } from "vitest";
import { keysOf, leanAt } from "../../../runtime/player/input/stick.ts";

/** The keys after each place of a thumb, given as degrees clockwise from up and a distance in radii. */
function slide(...places) {
  let lean = [0, 0];
  return places.map(([degrees, distance = 0.8]) => {
    const angle = (degrees * Math.PI) / 180;
    lean = leanAt(distance * Math.sin(angle), -distance * Math.cos(angle), lean);
    return keysOf(lean, false).join("+");
  });
}

test.each([
  [0, "up"],
  [28, "up"],
  [32, "right+up"],
  [58, "right+up"],
  [62, "right"],
  [135, "right+down"],
  [180, "down"],
  [225, "left+down"],
  [270, "left"],
  [315, "left+up"],
])("a thumb that lands at %d degrees presses %s", (degrees, keys) => {
  expect(slide([degrees])).toEqual([keys]);
});

test("a thumb that trembles on a border presses its key once", () => {
  expect(slide([28], [32], [28], [32], [20])).toEqual(["up", "right+up", "right+up", "right+up", "up"]);
});

test("a direction holds past the rim, and ends at the centre", () => {
  expect(slide([90], [90, 3], [90, 0.3], [90, 0.1], [270, 0.3], [270])).toEqual([
    "right",
    "right",
    "right",
    "",
    "",
    "left",
  ]);
});

test.each([
  [-1, -1, "1"],
  [1, -1, "3"],
  [-1, 1, "7"],
  [1, 1, "9"],
  [0, 1, "down"],
])("on request, a lean of %d,%d is %s", (x, y, key) => {
  expect(keysOf([x, y], true)).toEqual([key]);
});
