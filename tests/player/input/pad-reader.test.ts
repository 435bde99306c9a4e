import { expect, test } from "vitest";
import { BUTTONS, PadReader } from "../../../runtime/player/input/pad-reader.ts";

const pad = (axes, ...down) => ({
  axes,
  mapping: "standard",
  buttons: Array.from({ length: 16 }, (_, i) => ({ pressed: down.includes(i) })),
});
const unmapped = (...state) => ({ ...pad(...state), mapping: "" });

function read(...states) {
  const reader = new PadReader();
  return states.map((state) => reader.held(state, BUTTONS, false).join());
}

test("a stick at rest, or a pad with no stick, holds nothing", () => {
  expect(read(pad([0.3, -0.3]), { ...pad([]), buttons: [] })).toEqual(["", ""]);
});

test("a diagonal is two arrows, from the D-pad or the stick", () => {
  expect(read(pad([0, 0], 0, 12, 14), pad([1, 1]))).toEqual(["fire,left,up", "right,down"]);
});

test("an unknown pad whose axes and switches rest at one end holds nothing, and its other buttons work", () => {
  expect(read(unmapped([-1, -1], 3, 12), unmapped([-1, -1], 0, 3, 12))).toEqual(["", "fire"]);
});

test("an unknown pad's stick works once it has been seen at its centre", () => {
  expect(read(unmapped([-1, 0]), unmapped([0, -1]), unmapped([-1, 0]))).toEqual(["", "up", "left"]);
});
