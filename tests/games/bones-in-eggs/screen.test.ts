import { startMidlet } from "candybar/testing";
import { expect, test } from "vitest";
import BonesInEggs from "../../../games/bones-in-eggs/main.ts";
import { cellsWith, MINE } from "../../../games/kit/mines/field.ts";
import { FLAG } from "../../../games/kit/mines/sweep.ts";
import { choose, frozenStores, reload, saved, screen, storeOf, testCommonBehaviour } from "../../support/games.ts";
import { fieldOf, openTheRest, pixelsOf, resumed, savedSweep } from "../kit/mines/support.ts";

const playing = (options) => startMidlet(BonesInEggs, options).keys("fire fire");
const counters = (phone) => phone.text().slice(0, 2);
const button = (phone) => pixelsOf(phone, 76, 1, 24, 21);
/** The middle of an egg, which the hammer on a neighbour leaves clear. */
const egg = (phone, cell) => pixelsOf(phone, 9 + 14 * (cell % 12), 28 + 14 * Math.floor(cell / 12), 5);

/** The zeros go down the left of the wall, under it, and up its right. */
const FIELD = fieldOf(...Array(6).fill("....****...."), "....*.......", ...Array(5).fill("............"));

testCommonBehaviour(BonesInEggs, { first: "NEW GAME", opening: "fire" });

test("25 bones are hidden at every second of the clock", () => {
  const phone = playing();
  for (let second = 0; second < 60; second++) {
    phone.advance(1000 - (phone.ms % 1000)).keys("fire");
    expect(cellsWith(savedSweep(phone).field, MINE)).toHaveLength(25);
    phone.keys("star up fire");
  }
});

test("a zero spreads down, across and up again in one blow, and smashing all 119 clean eggs wins", () => {
  const phone = resumed(BonesInEggs, FIELD, []);
  expect(phone.text()).toContain("119 to go");
  expect(phone.keys("fire").text()).toContain("0 to go");
  expect(
    phone
      .until(/YOU WIN!/, 1000)
      .advance(300)
      .text(),
  ).toContain("All 119 clean eggs smashed");
});

test("a whole game by keys sets the scores", () => {
  const phone = openTheRest(playing().keys("fire")).until(/New best time!/, 1000);
  expect(screen(choose(reload(BonesInEggs, phone), "SCORES"))).toMatch(
    /Best time\n\d+\.\d s\nMost eggs\n119 of 119\nCrates opened\n1\nCrates cleared\n1\nEggs smashed\n119/,
  );
});

test("smashing a bone ends the game and stops the clock", () => {
  const phone = resumed(BonesInEggs, FIELD, [3]).keys("wait:3000 right right right right fire");
  expect(screen(phone.until(/GAME OVER/, 1000).advance(300))).toMatch(/Time: 3\.\d s\nA bone! 1 of 119 eggs/);
  expect(counters(phone.keys("soft2 wait:5000"))).toEqual(["25", "3"]);
});

test("eggs have several colours, and keep them through paints and a reload", () => {
  const colours = (phone) => Array.from({ length: 48 }, (_, cell) => `${egg(phone, cell)}`);
  const phone = playing();
  const first = colours(phone);
  expect(new Set(first).size).toBe(6);
  expect(colours(phone.keys("down pound wait:1500"))).toEqual(first);
  const again = reload(BonesInEggs, phone).keys("fire");
  expect(colours(again)).toEqual(first);
  expect(colours(again.keys("star"))).not.toEqual(first);
});

test.each(["pound", "soft2"])("%s puts a sign on an egg and lowers the counter, and again takes it off", (key) => {
  const phone = playing();
  const whole = egg(phone, 78);
  expect(counters(phone.keys(`${key} fire`))).toEqual(["24", "0"]);
  expect(egg(phone, 78)).not.toEqual(whole);
  expect(counters(phone.keys(key))).toEqual(["25", "0"]);
  expect(egg(phone, 78)).toEqual(whole);
  expect(saved(phone).moves).toEqual([FLAG + 78, FLAG + 78]);
});

test("the hammer follows the mouse as it follows the keys", () => {
  const phone = playing()
    .send({ type: "pointer", action: "move", x: 4 + 5 * 14 + 7, y: 24 + 4 * 14 + 7 })
    .advance(50);
  expect(phone.frameHash).toBe(playing().keys("1 up").frameHash);
  expect(phone.frameHash).not.toBe(playing().frameHash);
});

test.each([
  ["touch:88,10", "drag:88,10 lift"],
  ["hold:star", "release:star"],
])("the restart button sinks at %s and acts at %s", (press, release) => {
  const phone = playing().keys("pound");
  const raised = button(phone);
  expect(button(phone.keys(`${press} wait:600`))).not.toEqual(raised);
  expect(counters(phone)[0]).toBe("24");
  expect(counters(phone.keys(`${release} wait:50`))[0]).toBe("25");
  expect(button(phone)).toEqual(raised);
});

test("sliding off the restart button raises it and does nothing", () => {
  const phone = playing().keys("pound");
  const raised = button(phone);
  expect(button(phone.keys("touch:88,10 drag:88,100 wait:50"))).toEqual(raised);
  expect(saved(phone.keys("drag:88,100 lift wait:50")).moves).toEqual([FLAG + 78]);
});

test("the restart button asks before it throws away smashed eggs, but not after the end", () => {
  const phone = resumed(BonesInEggs, FIELD, [3]);
  expect(phone.keys("star").text()).toContain("RESTART?");
  expect(choose(phone, "NO").text()).toContain("118 to go");
  expect(phone.keys("right right right right fire star").text()).toContain("119 to go");
  expect(phone.advance(2000).text()).not.toContain("GAME OVER");
});

test("a save of another size counts as damaged", () => {
  const game = storeOf("game", { setup: [1, 9, 9, 10], moves: [], notes: {}, view: [0, 0, 0, 0] });
  expect(screen(startMidlet(BonesInEggs, { stores: [game] }).keys("fire"))).toMatch(/damaged/);
});

test("a save of the first version still loads, with the same bones", () => {
  const phone = playing({ stores: frozenStores("bones-in-eggs") });
  expect(phone.text()).toEqual(expect.arrayContaining(["24", "59 to go"]));
  expect(cellsWith(savedSweep(phone).field, MINE).slice(0, 5)).toEqual([1, 5, 6, 16, 21]);
});

test("the eggs of a crate that is restarted count, once", () => {
  const phone = resumed(BonesInEggs, FIELD, [3]).keys("down right right right fire");
  const again = choose(reload(BonesInEggs, phone).keys("fire star"), "YES");
  expect(saved(again, "scores")).toMatchObject({ "eggs.smashed": 2, "eggs.most": 2 });
  const unplayed = choose(resumed(BonesInEggs, FIELD, [3]).keys("star"), "YES");
  expect(saved(unplayed, "scores")).toMatchObject({ "eggs.smashed": 1 });
});
