import { startMidlet } from "candybar/testing";
import { expect, test } from "vitest";
import { COVERED } from "../../../games/kit/mines/field.ts";
import { FLAG, LAY } from "../../../games/kit/mines/sweep.ts";
import Minesweeper from "../../../games/minesweeper/main.ts";
import {
  choose,
  frozenStores,
  monkey,
  point,
  reload,
  saved,
  screen,
  storeOf,
  testCommonBehaviour,
} from "../../support/games.ts";
import { byLogic, clears } from "../../support/mines.ts";
import { fieldOf, openTheRest, pixelsOf, resumed, savedSweep } from "../kit/mines/support.ts";

const withOptions = (options) => startMidlet(Minesweeper, { stores: [storeOf("options", options)] }).keys("fire");
const counters = (phone) => phone.text().slice(0, 2);
const sizeOf = (phone) => saved(phone).setup.slice(1, 4);

/** A beginner's field, whose cells are 18 pixels square from (7,27). One zero opens the top seven rows. */
const FIELD = fieldOf(...Array(7).fill("........."), "*********", "*........");
const tile = (phone, cell) => pixelsOf(phone, 10 + 18 * (cell % 9), 30 + 18 * Math.floor(cell / 9), 12);

testCommonBehaviour(Minesweeper, { first: "NEW GAME", opening: "fire" });

test("a win drops a menu with the time and sets a record", () => {
  const phone = openTheRest(resumed(Minesweeper, FIELD, [0]).advance(5000)).until(/YOU WIN!/, 1000);
  const ms = saved(phone, "scores")["9x9.ms"];
  expect(ms).toBeGreaterThan(5000);
  // One area of zeros and the eight numbers of the last row.
  const [time, speed] = [(ms / 1000).toFixed(1), (9000 / ms).toFixed(2)];
  expect(screen(phone)).toContain(`Time: ${time} s\n3BV 9, ${speed} per second\nNew best time!`);
  expect(screen(choose(reload(Minesweeper, phone), "SCORES"))).toContain(`9x9\n${time}\n${speed}`);
});

test("a slower win leaves the record alone", () => {
  const scores = { "9x9.ms": 100, "9x9.3bv": 2, "9x9.won": 1 };
  const phone = openTheRest(resumed(Minesweeper, FIELD, [0], [storeOf("scores", scores)])).until(/YOU WIN!/);
  expect(screen(phone)).not.toContain("best");
  expect(saved(phone, "scores")).toEqual({ ...scores, "9x9.won": 2 });
});

test("a loss shows every mine and wrong flag, stops the clock and drops a menu", () => {
  const phone = resumed(Minesweeper, FIELD, [0, FLAG + 80, FLAG + 70]).keys("wait:2000 up up");
  const before = [64, 70, 79, 80].map((cell) => tile(phone, cell));
  expect(
    screen(
      phone
        .keys("fire")
        .until(/GAME OVER/, 1000)
        .advance(300),
    ),
  ).toMatch(/Time: 2\.\d s\n63 of 71 cells/);
  phone.keys("soft2 wait:5000");
  const after = [64, 70, 79, 80].map((cell) => tile(phone, cell));
  expect(after.map((pixels, index) => `${pixels}` === `${before[index]}`)).toEqual([false, false, true, false]);
  expect(new Set([...after, tile(phone, 63)].map(String)).size).toBe(5);
  expect(counters(phone)).toEqual(["8", "2"]);
});

test("the clock starts at the first opening, and stops while paused or hidden", () => {
  const phone = startMidlet(Minesweeper).keys("fire fire wait:3000");
  expect(counters(phone)).toEqual(["10", "0"]);
  phone.keys("fire wait:2000 soft1 wait:9000 fire");
  phone.send({ type: "lifecycle", action: "pause" }).advance(9000).send({ type: "lifecycle", action: "resume" });
  expect(counters(phone.advance(1000))).toEqual(["10", "3"]);
  expect(counters(reload(Minesweeper, phone).keys("fire"))).toEqual(["10", "3"]);
});

test("a tab that is killed loses none of the clock", () => {
  const { stores } = startMidlet(Minesweeper).keys("fire fire fire wait:12400");
  const again = startMidlet(Minesweeper, { stores }).keys("fire fire");
  expect(counters(again)[1]).toBe("13");
});

test("while the page keeps the phone frozen, the field is hidden", () => {
  const phone = resumed(Minesweeper, FIELD, [0]);
  const field = tile(phone, 56);
  expect(phone.send({ type: "speed", factor: 0 }).advance(100).text()).toEqual(["PAUSED"]);
  expect(tile(phone, 56)).not.toEqual(field);
  expect(tile(phone.send({ type: "speed", factor: 1 }).advance(100), 56)).toEqual(field);
});

test.each([
  ["slow motion from the start sets no", [0.5, 0.5], false],
  ["a moment of slow motion sets no", [1, 0.25], false],
  ["fast-forward still sets a", [1, 2], true],
])("%s record", (_, [before, during], isRecord) => {
  const phone = startMidlet(Minesweeper).send({ type: "speed", factor: before }).keys("fire fire fire");
  for (const factor of [during, 1]) phone.send({ type: "speed", factor }).advance(50);
  openTheRest(phone).until(/YOU WIN!/);
  expect(phone.advance(300).text()).toContain(isRecord ? "New best time!" : "No record in slow motion");
  expect("9x9.ms" in saved(phone, "scores")).toBe(isRecord);
});

test("a hint frames its numbers, says why, and stays while the mouse moves", () => {
  const phone = resumed(Minesweeper, fieldOf(...Array(7).fill("........."), "****.****", "*.......*"), [0]);
  const before = tile(phone, 63);
  point(phone.keys("soft2 wait:200"), "move", 160, 60);
  expect(phone.text().join(" ")).toMatch(/framed.*This cell is safe/);
  expect(pixelsOf(phone, 7, 135, 162, 18)).toContain(0xf87800);
  expect(counters(phone.keys("tap:88,10"))[0]).toBe("10");
  expect(tile(phone, 63)).toEqual(before);
});

test.each([0, 4, 8])("the result leaves a fatal mine in row %i in view, and judges the move", (row) => {
  const rows = Array.from({ length: 9 }, (_, at) => (at === row ? "*........" : "........."));
  const phone = resumed(Minesweeper, fieldOf(...rows), [row * 9 + 1]).keys(`tap:16,${36 + row * 18} wait:580`);
  const mine = `${pixelsOf(phone, 16, 27 + row * 18, 1, 18)}`;
  expect(phone.advance(600).text()).toContain("Not forced: a safe cell was left");
  expect(`${pixelsOf(phone, 16, 0, 1, 193)}`).toContain(mine);
});

test("the window moves to a fatal mine that a number opened out of sight", () => {
  const field = fieldOf(`${".".repeat(17)}*`.padEnd(30, "."), ...Array(15).fill(".".repeat(30)));
  const phone = resumed(Minesweeper, field, [16, FLAG + 15]).keys("tap:168,32");
  expect(savedSweep(phone).outcome).toBe("lost");
  expect(saved(phone).view.slice(0, 2)).toEqual([17, 1]);
});

test("a custom field is typed, and a number that is out of range is brought into it", () => {
  const phone = choose(startMidlet(Minesweeper).keys("fire"), "CHOOSE FIELD");
  phone.keys("up up fire fire 9 9 down fire 7 fire down fire tap:152,135 tap:152,165 tap:10,200 down fire");
  expect(sizeOf(phone)).toEqual([30, 7, 50]);
});

test("answering NO after CHOOSE FIELD leaves SIZE as it was", () => {
  const phone = choose(choose(resumed(Minesweeper, FIELD, [0]).keys("soft1"), "MENU"), "CHOOSE FIELD");
  choose(phone.keys("down fire"), "NO");
  expect(choose(reload(Minesweeper, phone), "OPTIONS").text()).toContain("SIZE: 9x9");
});

test("BEST TIMES keeps its columns apart after a thousand games", () => {
  const scores = { "30x16.ms": 234500, "30x16.3bv": 180, "30x16.won": 345, "30x16.played": 1234 };
  const phone = choose(startMidlet(Minesweeper, { stores: [storeOf("scores", scores)] }).keys("fire"), "SCORES");
  const inked = Array.from({ length: 162 }, (_, x) => Number(new Set(pixelsOf(phone, 7 + x, 69, 1, 13)).size > 1));
  expect(inked.join("").split(/0{5,}/).filter(Boolean)).toHaveLength(4);
});

test("# and a right click flag, and a tap opens", () => {
  const phone = startMidlet(Minesweeper).keys("fire fire pound fire");
  phone.send({ type: "pointer", action: "secondary", x: 10, y: 30 }).keys("wait:50 tap:165,185");
  expect(saved(phone).moves).toEqual([FLAG + 40, FLAG + 0, 80]);
  expect(counters(phone)[0]).toBe("8");
});

test("a long press flags, and lifting the finger opens nothing", () => {
  const phone = resumed(Minesweeper, FIELD, [0, FLAG + 80]).keys("touch:165,185 wait:600 lift wait:50");
  expect(savedSweep(phone).flags.size).toBe(0);
  expect(savedSweep(phone).view.cells[80]).toBe(COVERED);
});

test("a hint moves the cursor to a safe cell, and that game sets no record even after a reload", () => {
  const phone = resumed(Minesweeper, fieldOf(...Array(7).fill("........."), "****.****", "*.......*"), [0]);
  expect(phone.keys("soft2").text()).toContain("This cell is safe");
  expect(saved(phone.keys("fire")).moves.at(-1)).toBe(67);
  const again = openTheRest(reload(Minesweeper, phone).keys("fire")).until(/YOU WIN!/);
  expect(again.advance(300).text()).toContain("No record after a hint");
  expect(saved(again, "scores")).toEqual({ "9x9.won": 1 });
});

test("a hint before the first opening costs nothing", () => {
  const phone = startMidlet(Minesweeper).keys("fire fire soft2");
  expect(phone.text()).toContain("Any cell is safe");
  expect(saved(phone.keys("fire")).notes).toEqual({});
});

test.each([
  ["16x16", [16, 16, 40]],
  ["30x16", [30, 16, 99]],
])("%s can be chosen, and is remembered", (name, size) => {
  const phone = choose(choose(startMidlet(Minesweeper).keys("fire"), "CHOOSE FIELD"), name, "9x9, 10 MINES");
  expect(sizeOf(phone)).toEqual(size);
  expect(sizeOf(choose(reload(Minesweeper, phone), "NEW GAME"))).toEqual(size);
});

test("a custom field is set with the keys, and sets no record", () => {
  const phone = choose(startMidlet(Minesweeper).keys("fire"), "CHOOSE FIELD");
  phone.keys("down down down fire right down left left down right down fire fire");
  expect(sizeOf(phone)).toEqual([13, 10, 21]);
  openTheRest(phone).until(/YOU WIN!/);
  expect(phone.stores.find(({ name }) => name === "scores").records).toEqual([]);
});

test("a custom field never has more mines than fit", () => {
  const phone = withOptions({ size: 3, width: 5, height: 5, mines: 500 }).keys("fire fire");
  expect(sizeOf(phone)).toEqual([5, 5, 16]);
  expect(phone.until(/YOU WIN!/, 1000).errors).toEqual([]);
});

test("restart keeps the size of the game, whatever the options say", () => {
  const phone = resumed(Minesweeper, FIELD, [0], [storeOf("options", { size: 2 })]).keys("star");
  expect(saved(choose(phone, "YES")).moves).toEqual([]);
  expect(sizeOf(phone)).toEqual([9, 9, 10]);
});

test("the expert field scrolls by keys and by dragging", () => {
  const phone = withOptions({ size: 2 }).keys(`fire ${"right ".repeat(14)}pound tap:168,32`);
  expect(saved(phone).moves).toEqual([FLAG + 8 * 30 + 29, 29]);
  expect(saved(phone.keys("touch:10,100 drag:170,100 lift soft1")).view[1]).toBe(0);
});

test("0 zooms in on the cursor, and out again", () => {
  const phone = withOptions({ size: 1 }).keys("fire");
  const whole = phone.frameHash;
  expect(saved(phone.keys("0 tap:10,30")).moves).toEqual([4 * 16 + 4]);
  expect(withOptions({ size: 1 }).keys("fire 0 0").frameHash).toBe(whole);
});

test("a no-guess field needs no guess, and keys pressed while it is dealt are not lost", () => {
  const phone = withOptions({ size: 2, noGuess: 1 }).keys("fire");
  for (const code of [-5, ...Array(8).fill(-1), 35])
    for (const down of [true, false]) phone.send({ type: "key", down, code });
  expect(phone.until(/Laying mines/, 100).until(/No guessing/, 3000).errors).toEqual([]);
  expect(saved(phone.advance(100)).moves.filter((move) => move < LAY)).toEqual([8 * 30 + 15, FLAG + 15]);
  expect(clears(savedSweep(phone).field, 8 * 30 + 15, byLogic)).toBe(true);
});

test("a pause while the field is dealt only delays it", () => {
  const deal = (keys) => saved(withOptions({ size: 2, noGuess: 1 }).keys(`fire hold:fire ${keys} wait:3000`)).moves;
  expect(deal("soft1 release:fire wait:500 fire")).toEqual(deal("release:fire"));
});

test("random keys and taps raise no error on large, zoomed and no-guess fields", () => {
  for (const [seed, options] of [
    { size: 2, noGuess: 1 },
    { size: 3, width: 5, height: 24, zoom: 1 },
  ].entries()) {
    expect(monkey(Minesweeper, { seed, steps: 500, stores: [storeOf("options", options)] })).toContain("Hint");
  }
});

test("a save of the first version still loads", () => {
  const phone = startMidlet(Minesweeper, { stores: frozenStores("minesweeper") }).keys("fire");
  expect(screen(choose(phone, "SCORES"))).toMatch(/9x9\n\d+\.\d\n\d+\.\d\d\n1\/1/);
  const again = startMidlet(Minesweeper, { stores: frozenStores("minesweeper") }).keys("fire fire");
  expect(again.text()).toEqual(expect.arrayContaining(["39", "Hint used"]));
  expect(
    screen(
      openTheRest(again)
        .until(/YOU WIN!/)
        .advance(300),
    ),
  ).toContain("3BV 47,");
});
