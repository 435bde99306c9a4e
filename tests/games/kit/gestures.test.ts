import { startMidlet } from "candybar/testing";
import { describe, expect, test } from "vitest";
import BonesInEggs from "../../../games/bones-in-eggs/main.ts";
import DoubleMine from "../../../games/double-mine/main.ts";
import FiveInARow from "../../../games/five-in-a-row/main.ts";
import Gobang from "../../../games/gobang/main.ts";
import { FLAG } from "../../../games/kit/mines/sweep.ts";
import Minesweeper from "../../../games/minesweeper/main.ts";
import { choose, point, saved, screen, storeOf, using } from "../../support/games.ts";
import { digKeys, survey } from "../double-mine/support.ts";

const playing = (Game, options = {}) => startMidlet(Game, { stores: [storeOf("options", options)] }).keys("fire fire");
const double = (x, y) => `tap:${x},${y} wait:80 tap:${x + 3},${y + 2}`;
const FIRST_ROW = [88, 66];

describe("a double tap", () => {
  test("on 2 PLAYERS or RETURN plays no cell, and a later tap there does", () => {
    const phone = startMidlet(Gobang).keys(`fire ${double(...FIRST_ROW)}`);
    expect(phone.keys(`soft1 wait:600 ${double(...FIRST_ROW)}`).text()).toContain("Pause");
    expect(saved(phone).moves).toEqual([]);
    expect(saved(phone.keys(`wait:500 tap:${FIRST_ROW}`)).moves).toHaveLength(1);
  });

  test("anywhere on VS PHONE's levels leaves the saved game alone, and so does fire twice", () => {
    for (const keys of [100, 110, 120, 130, 140].map((y) => double(88, y)).concat("fire fire")) {
      const phone = choose(choose(playing(Gobang).keys("fire soft1"), "MENU"), "VS PHONE");
      expect(saved(phone.keys(keys)).moves).toEqual([55]);
    }
  });

  test("is not what a quick tap elsewhere is", () => {
    expect(saved(startMidlet(Gobang).keys(`fire tap:${FIRST_ROW} tap:88,120`)).moves).toHaveLength(1);
  });
});

describe.each(["fire", "tap:88,34", "tap:88,150"])("%s, pressed on and on after a win,", (press) => {
  test.each([50, 250, 500])("every %i ms, leaves the result up", (ms) => {
    const phone = playing(Gobang).keys("fire 2 fire 9 fire 2 fire 9 fire 2 fire 9 fire 2 fire 9 fire");
    phone.keys(`${press} wait:${ms} `.repeat(2500 / (ms + 100)));
    expect(screen(phone)).toMatch(/Black has won!\nPLAY AGAIN/);
    expect(saved(phone.keys("wait:800 fire")).moves).toEqual([]);
  });
});

test("fire, pressed on and on, leaves Double Mine's Alert up", () => {
  const phone = playing(DoubleMine);
  phone.keys(digKeys(survey(saved(phone).setup).mines.slice(0, 27)).join(" ")).keys("fire wait:100 ".repeat(12));
  expect(screen(phone)).toMatch(/Double Mine\nPlayer1 has won!/);
  expect(phone.keys("wait:800 fire").text()).toContain("Again");
});

describe("on a minefield", () => {
  test.each([
    [{}, 40, 6],
    [{}, 40, 2],
    [{ size: 2 }, 8 * 30 + 15, 6],
  ])("with %o, a long press that drifts flags cell %i, with a slop of %i", (options, cell, slop) => {
    const phone = point(playing(Minesweeper, options), "press", 92, 111, { device: "touch", slop });
    expect(saved(phone.keys("drag:96,115 wait:600 lift wait:50")).moves).toEqual([FLAG + cell]);
  });

  test("a finger that slides away opens nothing", () => {
    expect(saved(playing(Minesweeper).keys("touch:88,108 drag:88,130 wait:600 lift wait:50")).moves).toEqual([]);
  });

  test("a slow click opens, and a mouse that is dragged opens where it is let go", () => {
    const click = (keys) => saved(point(playing(Minesweeper), "press", 88, 108, { device: "mouse" }).keys(keys)).moves;
    expect(click("drag:88,108 wait:900 lift wait:50")).toEqual([40]);
    expect(click("wait:900 drag:88,126 lift wait:50")).toEqual([49]);
  });

  test("the wheel and the scroll bars scroll", () => {
    const corner = (phone) => saved(phone.keys("soft1 fire wait:600")).view.slice(1, 3);
    const wide = playing(Minesweeper, { size: 2 });
    expect(corner(point(wide, "wheel", 0, 2))).toEqual([9, 0]);
    expect(corner(wide.keys("touch:100,190 drag:5,180 lift"))).toEqual([0, 0]);
    const zoomed = playing(Minesweeper, { size: 1, zoom: 1 });
    expect(corner(point(zoomed, "wheel", -1, -2))).toEqual([3, 2]);
    expect(corner(zoomed.keys("tap:172,185"))).toEqual([3, 7]);
    expect([saved(wide).moves, saved(zoomed).moves]).toEqual([[], []]);
  });

  test("a click on Sign swaps the hammer for signs, and back", () => {
    const phone = using(playing(BonesInEggs), "mouse").keys("tap:160,200 tap:10,30");
    expect(saved(phone).moves).toEqual([FLAG]);
    expect(phone.text()).toContain("Hammer");
    expect(saved(phone.keys("tap:160,200 tap:160,180")).moves).toEqual([FLAG, 143]);
  });
});

describe("in Five in a Row", () => {
  test("a cancelled touch places no stone", () => {
    expect(saved(point(playing(FiveInARow).keys("touch:88,104"), "cancel", 88, 104)).moves).toEqual([]);
  });

  test.each(["0,104", "175,104", "88,18", "88,192"])("nor does a finger that slides off to %s", (to) => {
    expect(saved(playing(FiveInARow).keys(`touch:88,104 drag:${to} lift wait:50`)).moves).toEqual([]);
  });

  test("AIM FIRST makes a tap aim, but not a click or fire", () => {
    const phone = playing(FiveInARow, { aim: 1 }).keys("tap:88,104 tap:10,27");
    expect(saved(phone).moves).toEqual([]);
    expect(saved(phone.keys("tap:10,27 right fire")).moves).toEqual([0, 1]);
    expect(saved(using(phone, "mouse").keys("tap:88,104")).moves).toEqual([0, 1, 112]);
  });
});
