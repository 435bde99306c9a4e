import { expect, test } from "vitest";
import { heldControls } from "../../../runtime/player/input/gamepad.ts";

const pad = (axes, ...down) => ({
  axes,
  buttons: Array.from({ length: 16 }, (_, i) => ({ pressed: down.includes(i) })),
});

test("a stick at rest, or a pad with no stick, holds nothing", () => {
  expect(heldControls(pad([0.3, -0.3]), false)).toEqual([]);
  expect(heldControls({ axes: [], buttons: [] }, true)).toEqual([]);
});

test("a diagonal is two arrows", () => {
  expect(heldControls(pad([0, 0], 0, 12, 14), false)).toEqual(["fire", "left", "up"]);
});

test.each([
  [-1, -1, "1"],
  [1, -1, "3"],
  [-1, 1, "7"],
  [1, 1, "9"],
  [0, 1, "down"],
])("on request, the stick at %d,%d is %s", (x, y, key) => {
  expect(heldControls(pad([x, y]), true)).toEqual([key]);
});
