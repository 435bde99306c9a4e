import fc from "fast-check";
import { expect, test } from "vitest";
import { dig, huntOn, minesLeft, RULES } from "../../../games/double-mine/rules.ts";
import { History } from "../../../games/kit/history.ts";
import { fieldOf, rowsOf } from "../kit/mines/support.ts";
import { survey } from "./support.ts";

const small = () => huntOn(fieldOf("*...", "....", "...*"));

function played(moves) {
  const history = new History(RULES, [7]);
  for (const move of moves) expect(history.play(move)).toBe(true);
  return history;
}

test("a mine scores and keeps the turn", () => {
  expect(dig(small(), 0)).toMatchObject({ turn: 0, found: [[0], []], last: [0, -1] });
});

test("a miss shows its number and passes the turn", () => {
  const hunt = dig(small(), 1);
  expect(rowsOf(hunt.view)).toEqual([".1..", "....", "...."]);
  expect(dig(hunt, 11)).toMatchObject({ turn: 1, found: [[], [11]], last: [1, 11] });
});

test("a zero opens all connected zeros and their border", () => {
  expect(rowsOf(dig(small(), 3).view)).toEqual([".100", ".111", "...."]);
});

test.each([1, -1, 12, 0.5])("digging %d, which is open or off the field, is no move", (cell) => {
  expect(dig(dig(small(), 1), cell)).toBeNull();
});

test("the 27th mine wins at once", () => {
  const { mines } = survey([7]);
  const history = played(mines.slice(0, 26));
  expect(history.isOver).toBe(false);
  history.play(mines[26]);
  expect([history.isOver, RULES.winner(history.state), history.play(mines[27])]).toEqual([true, 0, false]);
});

test("trap: 26 to 26 ends, as a draw", () => {
  const { mines, misses } = survey([7]);
  const history = played([...mines.slice(0, 26), misses[0], ...mines.slice(26)]);
  expect([history.isOver, RULES.winner(history.state)]).toEqual([true, null]);
});

test("trap: every row and column holds its fair share of the 52 mines", () => {
  const fields = 1000;
  const rows = Array(16).fill(0);
  const columns = Array(16).fill(0);
  for (let seed = 0; seed < fields; seed++) {
    const { mines } = survey([Math.imul(seed, 0x9e3779b9)]);
    expect(mines).toHaveLength(52);
    for (const mine of mines) {
      rows[mine >> 4]++;
      columns[mine & 15]++;
    }
  }
  for (const count of [...rows, ...columns]) expect(Math.abs(count / (fields * 16) - 52 / 256)).toBeLessThan(0.015);
});

test("digging in any order ends the game, with no mine lost", () => {
  const cells = Array.from({ length: 256 }, (_, cell) => cell);
  fc.assert(
    fc.property(fc.integer(), fc.shuffledSubarray(cells, { minLength: 256 }), (seed, order) => {
      const history = new History(RULES, [seed]);
      for (const cell of order) history.play(cell);
      const scores = history.state.found.map((mines) => mines.length);
      expect(history.isOver).toBe(true);
      expect(scores[0] + scores[1] + minesLeft(history.state)).toBe(52);
      expect(RULES.winner(history.state)).toBe(scores.includes(27) ? scores.indexOf(27) : null);
    }),
    { numRuns: 25 },
  );
});
