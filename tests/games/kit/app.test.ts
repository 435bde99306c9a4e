import { startMidlet } from "candybar/testing";
import { expect, test } from "vitest";
import { choose, reload, saved, screen, storeOf, testCommonBehaviour } from "../../support/games.ts";
import { fact, Solo } from "./support.ts";

const atMenu = (options) => startMidlet(Solo, options).keys("fire");
const paused = () => atMenu().keys("fire fire soft1");

/** The rows of the screen that are lit from edge to edge. */
const barRows = (phone) =>
  Array.from({ length: 130 }, (_, y) => y + 56).filter((y) => phone.pixel(0, y) && phone.pixel(175, y));

testCommonBehaviour(Solo, { first: "NEW GAME", opening: "fire" });

test.each(["0", "soft1", "soft2", "clear", "tap:5,200"])("%s leaves the splash", (key) => {
  expect(startMidlet(Solo).keys(key).text()).toContain("NEW GAME");
});

test("the selected row has a full-width bar, which wraps round", () => {
  const phone = atMenu();
  const [first] = barRows(phone);
  expect(barRows(phone.keys("8"))[0]).toBe(first + 20);
  expect(barRows(phone.keys("up up"))[0]).toBe(first + 4 * 20);
  expect(phone.keys("fire").status).toBe("exited");
});

test("a tap picks a row, and a press that slides off it picks nothing", () => {
  const phone = atMenu();
  const y = barRows(phone)[9];
  expect(phone.keys(`touch:88,${y} drag:88,${y + 20} lift wait:50`).text()).toContain("EXIT");
  expect(phone.keys(`tap:88,${y}`).text()).toContain("Pause");
  expect(phone.keys("tap:10,200").text()).toContain("PAUSED");
});

test("holding fire does not run on through the menus", () => {
  expect(startMidlet(Solo).keys("hold:fire wait:3000").text()).toContain("NEW GAME");
});

test("the pause menu has its five rows, and help returns to the menu that opened it", () => {
  const phone = paused();
  expect(phone.text().slice(0, 6)).toEqual(["PAUSED", "RETURN", "RESTART", "HELP", "MENU", "EXIT"]);
  expect(choose(phone, "HELP").keys("soft2").text()).toContain("PAUSED");
  expect(choose(atMenu(), "HELP").keys("soft2").text()).toContain("NEW GAME");
});

test("long help runs on to another page, and fire leaves from the last", () => {
  const phone = choose(atMenu(), "HELP");
  expect(phone.text()).toEqual(expect.arrayContaining(["FIRST", "1/3"]));
  expect(phone.keys("left").text()).toEqual(expect.arrayContaining(["SECOND", "line 12", "line 13", "3/3"]));
  expect(phone.keys("fire").text()).toContain("NEW GAME");
});

test("a restart asks first, and the answer that is selected is NO", () => {
  expect(fact(choose(paused(), "RESTART").keys("fire soft2"), "taken")).toBe("210.");
  expect(fact(choose(paused(), "RESTART").keys("up fire"), "taken")).toBe(".");
});

test("a new game asks before it replaces one with moves in it", () => {
  const phone = choose(choose(paused(), "MENU"), "NEW GAME");
  expect(screen(phone)).toMatch(/will be lost/);
  expect(saved(choose(phone, "YES")).moves).toEqual([]);
});

test("options step both ways within their range, and are saved", () => {
  const phone = choose(atMenu(), "OPTIONS").keys("down right right");
  expect(phone.text()).toContain("SIZE: 3");
  phone.keys("left down fire");
  expect(choose(reload(Solo, phone), "OPTIONS").text()).toEqual(expect.arrayContaining(["SIZE: 5", "PACE: FAST"]));
});

test("a saved option that is out of range is brought into it", () => {
  const phone = atMenu({ stores: [storeOf("options", { size: 99, pace: -1 })] });
  expect(choose(phone, "OPTIONS").text()).toEqual(expect.arrayContaining(["SIZE: 5", "PACE: SLOW"]));
});
