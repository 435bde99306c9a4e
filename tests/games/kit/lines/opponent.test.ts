import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseMove } from "../../../../games/kit/lines/opponent.ts";
import { boardAfter, emptyBoard, isOver, place, winner } from "../../../../games/kit/lines/rules.ts";
import { Random } from "../../../../runtime/java/util/random.ts";
import { boardOf, child, drawnGame, level, scoreOf, winningCells } from "./support.ts";

const [EASY, NORMAL, HARD] = [0, 1, 2].map(level);
const SEEDS = [1, 2, 3, 4, 5, 6].map((seed) => seed * 0x9e3779b9);
const answers = (player, board) => SEEDS.map((seed) => player(board, new Random(seed)));
const OPENING = boardAfter({ size: 15, exact: false }, [112, 98, 128, 96]);

test.each([0, 1, 2])("level %d takes its own five before it stops the other's", (strength) => {
  expect(new Set(answers(level(strength), boardOf(["oooo.", "", "xx.xx"])))).toEqual(new Set([32]));
});

test.each([1, 2])("level %d always stops a four and an open three", (strength) => {
  expect(new Set(answers(level(strength), boardOf(["oo.oo", "", "..xxx"])))).toEqual(new Set([2]));
  for (const cell of answers(level(strength), boardOf(["", "", "", "....ooo"])))
    expect([47, 48, 52, 53]).toContain(cell);
});

test("under exactly five it neither makes six nor stops them", () => {
  const board = boardOf(["xxx.xx", "", "ooo.oo", "", "oo.oo"], { exact: true });
  expect(new Set(answers(HARD, board))).toEqual(new Set([62]));
});

test("Hard wins by a chain of fours while it is threatened by two open threes", () => {
  // (4,0) makes a four along the top. Then (4,4) makes one down that column, and an open three along its row.
  let board = boardOf(["oxxx", "....x", "....x", "", ".....xx", "", "", "", "", ".ooo", "", "", "......ooo"]);
  const random = new Random(1);
  while (!isOver(board) && board.moves.length < 12) board = place(board, HARD(board, random));
  expect(winner(board)).toBe(0);
});

test("every level plays a free cell on any board, down to the last one", () => {
  const game = drawnGame(10);
  fc.assert(
    fc.property(fc.nat(2), fc.oneof(fc.nat(99), fc.constantFrom(0, 98, 99)), fc.boolean(), (strength, count, exact) => {
      const board = boardAfter({ size: 10, exact }, game.slice(0, count));
      expect(place(board, level(strength)(board, new Random(count)))).not.toBeNull();
    }),
    { numRuns: 40 },
  );
});

test("it opens in the centre", () => {
  expect(HARD(emptyBoard({ size: 15, exact: false }), new Random(1))).toBe(112);
});

test("a seed repeats its move, and other seeds vary it", () => {
  expect(answers(NORMAL, OPENING)).toEqual(answers(NORMAL, OPENING));
  expect(new Set(answers(NORMAL, OPENING)).size).toBeGreaterThan(1);
  expect(HARD(OPENING, new Random(7))).toBe(HARD(OPENING, new Random(7)));
});

test("Hard thinks in hundreds of slices, and stops by itself", () => {
  const slices = [...chooseMove(OPENING, 2, new Random(1))].length;
  expect(slices).toBeGreaterThan(200);
  expect(slices).toBeLessThan(450);
});

test("Easy sometimes overlooks a four, but usually stops it", () => {
  const board = boardOf(["xoooo", "", "", ".....x"]);
  const random = new Random(1);
  const stops = Array.from({ length: 50 }, () => EASY(board, random)).filter((cell) =>
    winningCells(board, 2).includes(cell),
  );
  expect(stops.length).toBeGreaterThan(25);
  expect(stops.length).toBeLessThan(48);
});

test("a child beats Easy, Normal beats the child, and Hard beats Normal", () => {
  expect(scoreOf(child, EASY, 10, 30)).toBeGreaterThan(0.5);
  expect(scoreOf(NORMAL, child, 10, 10)).toBeGreaterThan(0.7);
  expect(scoreOf(HARD, NORMAL, 15, 4)).toBeGreaterThan(0.7);
});
