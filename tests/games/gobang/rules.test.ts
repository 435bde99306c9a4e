import { expect, test } from "vitest";
import { AS_WHITE, RULES } from "../../../games/gobang/rules.ts";
import { inTurn } from "../kit/lines/support.ts";

const after = (moves) => moves.reduce((game, move) => game && RULES.play(game, move), RULES.start([0]));

test.each([[[0, 11, 22, 33, 44]], [[5, 16, 27, 38, 49]], [[40, 31, 22, 13, 4]], [[9, 18, 27, 36, 45]]])(
  "the diagonal %j, which touches row 0, wins",
  (line) => {
    expect(RULES.winner(after(inTurn(line, [90, 92, 94, 96])))).toBe(0);
  },
);

test("an occupied cell is refused", () => {
  expect(after([55, 55])).toBeNull();
  expect(after([55, 56, 55])).toBeNull();
});

test("a win on the last cell is not a draw", () => {
  const rows = ["xxooo.oxxx", "ooxxooxxoo", "xxooxxooxx", "ooxxooxxoo", "xxooxxooxx"];
  const cells = [...rows, rows[1], rows[2], rows[1], rows[2], "xoxxooxxoo"].join("").split("");
  const cellsOf = (mark) => cells.flatMap((letter, cell) => (letter === mark ? [cell] : []));
  const moves = inTurn(cellsOf("x"), [...cellsOf("o"), 5]);
  expect(moves).toHaveLength(100);
  expect(RULES.isOver(after(moves.slice(0, 99)))).toBe(false);
  expect(RULES.winner(after(moves))).toBe(1);
});

test("the first move chooses the colour, and no later one can", () => {
  expect(after([]).first).toBeNull();
  expect(after([12, 13])).toMatchObject({ first: 0, moves: [12, 13] });
  expect(after([12 + AS_WHITE, 13])).toMatchObject({ first: 1, moves: [12, 13] });
  for (const moves of [[12, 13 + AS_WHITE], [2 * AS_WHITE], [-1]]) expect(after(moves)).toBeNull();
});
