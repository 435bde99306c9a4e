import { startMidlet } from "candybar/testing";
import { expect, test } from "vitest";
import Gobang from "../../../games/gobang/main.ts";
import { choose, frozenStores, reload, saved, storeOf, testCommonBehaviour } from "../../support/games.ts";
import { testAgainstPhone } from "../kit/lines/against-phone.ts";
import { drawnGame, inTurn } from "../kit/lines/support.ts";

const start = () => startMidlet(Gobang).keys("fire fire");
const type = (...cells) => cells.map((cell) => `pound ${Math.floor(cell / 10)} ${cell % 10}`).join(" ");
const tap = (cell) => `tap:${21 + (cell % 10) * 16},${39 + Math.floor(cell / 10) * 16}`;

testCommonBehaviour(Gobang, { first: "2 PLAYERS", opening: "fire right fire" });
testAgainstPhone(Gobang, 10, tap);

test("black starts unless white is chosen, and the colours alternate", () => {
  expect(start().keys("fire").text()).toContain("White to play");
  const phone = start();
  expect(phone.text()).toEqual(expect.arrayContaining(["Play as", "Black", "White"]));
  expect(phone.keys("soft2 fire").text()).toContain("Black to play");
  expect(phone.keys("right fire").text()).toContain("White to play");
});

test("a tap chooses a colour too, and the choice is kept for the next game", () => {
  const phone = start().keys(`tap:150,8 ${type(...inTurn([0, 1, 2, 3, 4], [10, 11, 12, 13]))} wait:1000`);
  expect(phone.text()).toEqual(expect.arrayContaining(["White has won!", "PLAY AGAIN"]));
  expect(phone.keys("fire fire").text()).toContain("Black to play");
});

test("a game keeps its colours when the option changes", () => {
  const { stores } = start().keys("soft2 fire");
  const changed = [...stores.filter(({ name }) => name !== "options"), storeOf("options", { colour: 0 })];
  expect(startMidlet(Gobang, { stores: changed }).keys("fire fire").text()).toContain("Black to play");
});

test("when the phone starts, the player keeps their colour", () => {
  const game = storeOf("game", { setup: [1], moves: [], notes: { level: 0, seat: 1 }, view: [0, 0, 0, 0] });
  const firstMove = (colour) =>
    saved(startMidlet(Gobang, { stores: [game, storeOf("options", { colour })] }).keys("fire fire wait:1500")).moves;
  expect([firstMove(0), firstMove(1)]).toEqual([[155], [55]]);
});

test("rows and columns are labelled", () => {
  const labels = start().text();
  for (let label = 0; label < 10; label++) {
    expect(labels.filter((text) => text === `${label}`).length).toBeGreaterThanOrEqual(2);
  }
});

test("# and two digits play a row and a column, and then the keypad moves the cursor again", () => {
  const phone = start().keys("pound 3");
  expect(phone.text()).toContain("Row 3, column?");
  expect(saved(phone.keys("7 pound 5 5 6 5")).moves).toEqual([37, 55, 56]);
});

test("a held digit is typed once, and does not then move the cursor", () => {
  const phone = start().keys("pound hold:2 wait:900 release:2 hold:6 wait:900 release:6 down fire");
  expect(saved(phone).moves).toEqual([26, 36]);
});

test.each(["pound", "clear", "soft2", "left"])("%s cancels a typed move and takes nothing back", (key) => {
  const phone = start().keys(`${type(0)} pound 4 ${key} 6`);
  expect(saved(phone).moves).toEqual([0]);
  expect(phone.text()).toContain("# Type a move");
});

test("an occupied cell is refused with a message, and the turn stays", () => {
  const phone = start().keys(type(44, 44));
  expect(phone.text()).toEqual(expect.arrayContaining(["Already taken", "White to play"]));
  expect(phone.keys("pound").text()).toContain("Row?");
  expect(saved(phone).moves).toEqual([44]);
});

test("a full board is a draw, and is counted", () => {
  const phone = start().keys(`${drawnGame(10).map(tap).join(" ")} wait:1000`);
  expect(phone.text()).toEqual(expect.arrayContaining(["Draw", "The board is full."]));
  expect(saved(phone, "scores")).toEqual({ "2 PLAY drawn": 1 });
  expect(reload(Gobang, phone).text()).not.toContain("CONTINUE");
});

test("a save of the first format still loads", () => {
  const phone = startMidlet(Gobang, { stores: frozenStores("gobang") }).keys("fire");
  expect(choose(phone, "CONTINUE").text()).toContain("Black to play");
  expect(phone.keys("star").text()).toContain("Move 3 of 3");
});

test("a win that is taken back leaves the scores, and the other side's win is counted", () => {
  const phone = start().keys(`${type(...inTurn([0, 1, 2, 3, 4], [10, 11, 12, 13]))} clear ${type(99, 14)}`);
  expect(saved(phone, "scores")).toEqual({ "2 PLAY won": 0, "2 PLAY lost": 1 });
});

test.each([0, 1, 2, 3, 4, 5])("the result leaves the whole of a winning line from row %i in view", (row) => {
  const line = [0, 1, 2, 3, 4].map((down) => (row + down) * 10 + 4);
  const phone = start().keys(`${type(...inTurn(line, [0, 2, 8, 99]))} wait:500`);
  const column = () => Array.from({ length: 193 }, (_, y) => phone.pixel(89, y)).join();
  const stones = Array.from({ length: 80 }, (_, y) => phone.pixel(89, 31 + row * 16 + y)).join();
  expect(phone.advance(800).text()).toContain("PLAY AGAIN");
  expect(column()).toContain(stones);
});

test("a number pad gives its own digits while a move is typed", () => {
  const { requests } = start().keys(type(18));
  expect(requests.flatMap(({ type, active }) => (type === "digits" ? active : []))).toEqual([true, false]);
});
