import { Random } from "candybar";
import { expect, test } from "vitest";
import { chooseDig, EASY, HARD, NORMAL } from "../../../games/double-mine/opponent.ts";
import { runToEnd } from "../../../scripts/brains/run-to-end.ts";
import { AT_RANDOM, duel } from "../../support/mines.ts";
import { viewOf } from "../kit/mines/support.ts";

/** Every cell that a level digs, over many seeds. */
function digs(view, level) {
  const cells = Array.from({ length: 60 }, (_, seed) => runToEnd(chooseDig(view, level, new Random(seed * 7919))));
  return [...new Set(cells)].sort((a, b) => a - b);
}

test.each([EASY, NORMAL, HARD])("level %i digs a mine that one number proves", (level) => {
  expect(digs(viewOf(3, "*2...."), level)).toEqual([2]);
});

test("Easy may miss a mine that takes two numbers to prove, and Normal finds it", () => {
  const view = viewOf(2, "...", "121");
  expect(digs(view, EASY)).toEqual([0, 1, 2]);
  expect(digs(view, NORMAL)).toEqual([0, 2]);
});

test("Normal takes the best odds, but Hard passes when a miss would hand over more than it stands to win", () => {
  // The mines are in cells 0 and 4 or in cells 2 and 6. Cell 8 is safe, and digging it gives nothing away.
  const view = viewOf(3, ".1.1.1.*.");
  expect(digs(view, NORMAL)).toEqual([0, 2, 4, 6]);
  expect(digs(view, HARD)).toEqual([8]);
});

test("Easy takes 10 to 25% of its games against Normal", () => {
  const { won } = duel([EASY, NORMAL], 120);
  expect(won).toBeGreaterThanOrEqual(12);
  expect(won).toBeLessThanOrEqual(30);
});

test("each level beats the one below", () => {
  expect(duel([EASY, AT_RANDOM], 10).won).toBe(10);
  expect(duel([HARD, NORMAL], 20).won).toBeGreaterThan(14);
});
