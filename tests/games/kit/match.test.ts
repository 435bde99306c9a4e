import { startMidlet } from "candybar/testing";
import { expect, test } from "vitest";
import { choose, isIdle, reload, saved, screen } from "../../support/games.ts";
import { Duel, fact } from "./support.ts";

const together = () => startMidlet(Duel).keys("fire fire");
const versus = (level) => choose(choose(startMidlet(Duel).keys("fire"), "VS PHONE"), level);
const moves = (phone) => saved(phone).moves;

test("the main menu offers the three ways to play", () => {
  expect(startMidlet(Duel).keys("fire").text().slice(0, 4)).toEqual(["2 PLAYERS", "VS PHONE", "LINK", "OPTIONS"]);
});

test("at one phone the players take turns, and undo takes back one move", () => {
  const phone = together().keys("fire right fire right fire");
  expect(phone.text()).toContain("Two to play");
  expect(moves(phone.keys("left left soft2"))).toEqual([210, 211]);
  expect(fact(phone, "cursor")).toMatch(/^212 /);
});

test("a slow press plays like a tap", () => {
  expect(moves(together().keys("touch:5,5 wait:1500 lift wait:50"))).toEqual([105]);
});

test("the phone takes its time over a move, and shows where it plays", () => {
  const phone = versus("EASY").keys("fire wait:450");
  expect([phone.text().includes("Phone is thinking"), moves(phone).length]).toEqual([true, 1]);
  phone.until(/Your turn/, 500).advance(50);
  expect(fact(phone, "cursor")).toMatch(new RegExp(`^${moves(phone)[1]} `));
  expect(isIdle(phone.advance(600))).toBe(true);
});

test("the window glides to a move of the phone's that is out of sight", () => {
  const phone = versus("EASY").keys("fire");
  const tops = Array.from({ length: 40 }, () => Number(fact(phone.advance(25), "top")));
  const steps = tops.slice(1).map((top, at) => top - tops[at]);
  expect(tops.at(-1) - tops[0]).toBeGreaterThanOrEqual(10);
  expect(Math.max(...steps)).toBeLessThanOrEqual((tops.at(-1) - tops[0]) / 4);
});

test("while the phone thinks, a key shows in the next frame and fire makes no move", () => {
  const phone = versus("HARD").keys("fire wait:200 hold:right wait:35");
  expect(fact(phone, "cursor")).toMatch(/^211 /);
  expect(moves(phone.keys("release:right fire"))).toEqual([210]);
});

test("the phone does not move while paused, and a pause or a reload does not change its move", () => {
  const answered = (phone) => moves(phone.keys("fire wait:3000"));
  const expected = answered(versus("HARD"));
  expect(expected).toHaveLength(2);
  const paused = versus("HARD").keys("fire wait:300 soft1 wait:5000");
  expect(moves(paused)).toEqual([210]);
  expect(answered(paused)).toEqual(expected);
  expect(answered(reload(Duel, versus("HARD").keys("fire")))).toEqual(expected);
});

test("undo takes back the phone's answer too, or stops it thinking", () => {
  expect(moves(versus("EASY").keys("fire wait:2000 soft2 wait:2000"))).toEqual([]);
  expect(moves(versus("HARD").keys("fire soft2 wait:3000"))).toEqual([]);
});

test("wins, losses and draws are counted by level, and seats swap for the next game", () => {
  const phone = versus("NORMAL");
  const finish = (...cells) => {
    for (const cell of cells) {
      phone.until(/Your turn/).keys("touch:0,0 drag:170,200 lift");
      phone.keys(`tap:${(cell % 20) * 10},${Math.floor(cell / 20) * 10}`);
    }
    return screen(phone.until(/OVER/).advance(300));
  };
  expect(finish(2, 4, 6)).toMatch(/You have won!/);
  expect(phone.keys("fire").text()).toContain("Phone is thinking");
  expect(finish(2, 4)).toMatch(/You have won!/);
  phone.keys("fire");
  expect(finish(2, 4, 101)).toMatch(/Phone has won!/);
  choose(choose(phone, "MENU"), "VS PHONE").keys("fire");
  expect(finish(2, 4, 0)).toMatch(/Draw/);
  expect(screen(choose(choose(phone, "MENU"), "SCORES"))).toMatch(/EASY\n0\n0\n0\nNORMAL\n2\n1\n1\nHARD\n0\n0\n0/);
});
