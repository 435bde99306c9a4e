import { startMidlet } from "candybar/testing";
import { expect, test } from "vitest";
import FiveInARow from "../../../games/five-in-a-row/main.ts";
import { VERMILION } from "../../../games/five-in-a-row/theme.ts";
import { choose, frozenStores, saved, storeOf, testCommonBehaviour } from "../../support/games.ts";
import { testAgainstPhone } from "../kit/lines/against-phone.ts";
import { drawnGame, inTurn } from "../kit/lines/support.ts";

const start = (stores = []) => startMidlet(FiveInARow, { stores }).keys("fire fire");
const point = (cell) => [10 + (cell % 15) * 11, 27 + Math.floor(cell / 15) * 11];
const tap = (cell) => `tap:${point(cell)}`;
const taps = (cells) => cells.map(tap).join(" ");
const isMarked = (phone, cell) => (phone.pixel(...point(cell)) & 0xffffff) === VERMILION;
const WIN = inTurn([110, 111, 112, 113, 114], [0, 2, 4, 6]);
const SIX = inTurn([110, 111, 112, 114, 115, 113], [0, 2, 4, 6, 8]);

testCommonBehaviour(FiveInARow, { first: "2 PLAYERS", opening: "fire right fire" });
testAgainstPhone(FiveInARow, 15, tap);

test("black starts in the centre, and an occupied point keeps the turn", () => {
  const phone = start();
  expect(phone.text()).toContain("Black to play");
  expect(phone.keys("fire fire").text()).toEqual(expect.arrayContaining(["Already taken", "White to play"]));
  expect(saved(phone).moves).toEqual([112]);
});

test("a tap snaps to the nearest point, from the board's margin too", () => {
  const phone = start().keys("tap:26,43 tap:27,44 tap:0,19 tap:175,191 tap:88,5");
  expect(saved(phone).moves).toEqual([16, 32, 0, 224]);
});

test("a finger may rest and slide to aim, and plays where it lifts", () => {
  const phone = start()
    .keys(`touch:${point(0)}`)
    .send({ type: "pointer", action: "secondary", x: 10, y: 27 });
  expect(saved(phone.keys(`drag:${point(17)} lift wait:100`)).moves).toEqual([17]);
});

test("five that wrap round the edge do not win", () => {
  const phone = start().keys(`${taps(inTurn([27, 28, 29, 30, 31], [0, 2, 4, 6]))} wait:1000`);
  expect(phone.text()).toContain("White to play");
});

test("stones in the corners are drawn whole", () => {
  const phone = start().keys(`${taps([0, 100, 14, 102, 210, 104, 224, 50, 112, 52])} wait:500`);
  const across = (cell) =>
    Array.from({ length: 11 }, (_, at) => {
      const [x, y] = point(cell);
      return [phone.pixel(x + at - 5, y), phone.pixel(x, y + at - 5)];
    });
  for (const corner of [0, 14, 210, 224]) expect(across(corner)).toEqual(across(112));
});

test("the last move is marked, and then the winning line", () => {
  const phone = start().keys(`${taps(WIN.slice(0, 8))} wait:300`);
  expect(WIN.filter((cell) => isMarked(phone, cell))).toEqual([6]);
  phone.keys(`${tap(114)} wait:500`);
  expect(WIN.filter((cell) => isMarked(phone, cell))).toEqual([110, 111, 112, 113, 114]);
});

test("the result appears by itself, and play does not go on after a win", () => {
  const phone = start().keys(`${taps(WIN)} wait:900`);
  expect(phone.text()).toEqual(expect.arrayContaining(["Black has won!", "PLAY AGAIN"]));
  expect(saved(phone.keys(`soft2 ${tap(200)} soft2 down fire`)).moves).toEqual(WIN);
});

test("a full board is a draw", () => {
  const moves = drawnGame(15);
  const game = storeOf("game", { setup: [1, 0], moves: moves.slice(0, -1), notes: {}, view: [0, 0, 0, 0] });
  expect(
    start([game])
      .keys(`${tap(moves.at(-1))} wait:1000`)
      .text(),
  ).toContain("Draw");
});

test("six in a line win, unless OPTIONS says exactly five", () => {
  expect(start().keys(taps(SIX)).text()).toContain("Black has won!");
  const phone = choose(startMidlet(FiveInARow).keys("fire"), "OPTIONS").keys("down fire");
  expect(phone.text()).toContain("WIN: EXACTLY 5");
  const exact = start(phone.stores);
  expect(exact.text()).toContain("Exactly 5 wins");
  expect(exact.keys(taps(SIX)).text()).toContain("White to play");
});

test("undo takes back one move at a time, even a winning one", () => {
  const phone = start().keys(`${taps(WIN)} clear soft2 wait:1500`);
  expect(saved(phone).moves).toEqual(WIN.slice(0, -2));
  expect(phone.text()).toContain("White to play");
});

test("a review steps through the moves and changes nothing", () => {
  const phone = start().keys(`${taps(WIN.slice(0, 5))} wait:300`);
  const before = phone.png();
  const empty = start().pixel(...point(2));
  const shown = (keys) => phone.keys(keys).text()[0];
  expect(["star", "right", "left left", "up left", "fire", "tap:150,100", "down"].map(shown)).toEqual(
    [5, 5, 3, 0, 1, 2, 5].map((count) => `Move ${count} of 5`),
  );
  expect(phone.pixel(...point(2))).not.toBe(empty);
  expect(phone.keys("left left").pixel(...point(2))).toBe(empty);
  expect(phone.keys("soft2").png()).toEqual(before);
});

test("a review opens from the result, and from a tap between the soft keys", () => {
  expect(choose(start().keys(`${taps(WIN)} wait:1200`), "REVIEW").text()).toContain("Move 9 of 9");
  expect(start().keys("fire tap:88,200").text()).toContain("Move 1 of 1");
});

test("a save of the first format still loads, with its rule", () => {
  const phone = start(frozenStores("five-in-a-row"));
  expect(phone.text()).toContain("Your turn");
  expect(phone.keys(tap(113)).text()).toContain("Phone is thinking");
});
