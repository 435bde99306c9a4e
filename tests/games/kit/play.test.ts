import { startMidlet } from "candybar/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { QUOTA_BYTES } from "../../../runtime/midp/rms/shelf.ts";
import { isIdle, reload, saved, screen, storeOf, storeOfText } from "../../support/games.ts";
import { fact, Solo } from "./support.ts";

const playing = () => startMidlet(Solo).keys("fire fire");
const pointer = (phone, action, x, y) => phone.send({ type: "pointer", action, x, y }).advance(50);

describe("the board", () => {
  test.each([
    ["1", 189],
    ["2", 190],
    ["up", 190],
    ["3", 191],
    ["4", 209],
    ["left", 209],
    ["6", 211],
    ["right", 211],
    ["7", 229],
    ["8", 230],
    ["down", 230],
    ["9", 231],
    ["0 star clear soft2", 210],
  ])("%s takes the cursor from 210 to %d", (keys, cell) => {
    expect(fact(playing().keys(keys), "cursor")).toBe(`${cell} window 5,5`);
  });

  test("the cursor wraps, and takes the window with it", () => {
    expect(fact(playing().keys("9 ".repeat(10)), "cursor")).toBe("0 window 0,0");
  });

  test("a held arrow repeats", () => {
    expect(Number.parseInt(fact(playing().keys("hold:right wait:900"), "cursor"), 10)).toBeGreaterThan(212);
  });

  test("a tap acts on its cell, even with a shaky finger", () => {
    expect(fact(playing().keys("tap:0,0 touch:95,95 drag:97,92 lift tap:100,50"), "taken")).toBe("105,294.");
  });

  test("a drag scrolls to whole cells, keeps the cursor in view, and acts on nothing", () => {
    const phone = playing().keys("touch:95,95 drag:150,82 lift wait:50");
    expect([fact(phone, "cursor"), fact(phone, "taken")]).toEqual(["289 window 0,6", "."]);
  });

  test("a hover moves the cursor", () => {
    expect(fact(pointer(playing(), "move", 12, 3), "cursor")).toBe("106 window 5,5");
  });

  test("#, a right click and a long press mark, and do not act", () => {
    const phone = pointer(playing().keys("pound"), "secondary", 0, 0).keys("touch:15,5 wait:1000 lift wait:50");
    expect([fact(phone, "marks"), fact(phone, "taken")]).toEqual(["210,105,106.", "."]);
  });
});

test("an animation swallows no key, and the result comes by itself within a second", () => {
  const phone = playing().keys("fire right fire right fire right fire right fire");
  expect(fact(phone, "taken")).toBe("210,211,212,213,214.");
  expect(phone.advance(900).text()).toContain("ALL TAKEN");
  expect(isIdle(phone.advance(1000))).toBe(true);
  expect(phone.keys("soft2 wait:2000").text()).not.toContain("ALL TAKEN");
  expect(fact(phone.keys("soft2"), "taken")).toBe(".");
});

test("the clock stops while paused or hidden, and goes on after a reload", () => {
  const phone = playing().advance(2000);
  expect(phone.keys("soft1 wait:9000 fire").text()).toContain("2 s");
  phone.send({ type: "lifecycle", action: "pause" }).advance(9000);
  expect(isIdle(phone)).toBe(true);
  expect(phone.send({ type: "lifecycle", action: "resume" }).advance(1000).text()).toContain("3 s");
  expect(reload(Solo, phone).keys("wait:9000 fire").text()).toContain("3 s");
});

describe("saving", () => {
  const GOOD = { setup: [1], moves: [3, 4], notes: {}, view: [4, 0, 0, 0] };

  test("every move is saved at once, with the cursor and the window", () => {
    const { stores } = playing().keys("9 9 9 9 9 9 fire");
    const again = startMidlet(Solo, { stores }).keys("fire fire");
    expect([fact(again, "taken"), fact(again, "cursor")]).toEqual(["336.", "336 window 7,7"]);
  });

  test("a well-formed save loads", () => {
    expect(fact(startMidlet(Solo, { stores: [storeOf("game", GOOD)] }).keys("fire fire"), "taken")).toBe("3,4.");
  });

  test("a change to any byte of a save is noticed", () => {
    const { length } = storeOf("game", GOOD).records[0][1];
    fc.assert(
      fc.property(fc.nat(length - 1), fc.integer({ min: 1, max: 255 }), (at, flip) => {
        const store = storeOf("game", GOOD);
        store.records[0][1][at] ^= flip;
        expect(
          startMidlet(Solo, { stores: [store] })
            .keys("fire")
            .text(),
        ).toContain("SAVE PROBLEM");
      }),
    );
  });

  test("several damaged saves share one message", () => {
    const phone = startMidlet(Solo, { stores: ["scores", "game"].map((name) => storeOfText(name, "?")) }).keys("fire");
    expect(screen(phone)).toMatch(/scores\sand\sgame/);
    expect(phone.keys("fire").text()).toContain("NEW GAME");
  });

  test("a game goes on when the stores are full, and the pause menu says so", () => {
    const phone = startMidlet(Solo, { stores: [storeOfText("other", " ".repeat(QUOTA_BYTES - 560))] });
    expect(fact(phone.keys("fire fire fire"), "taken")).toBe("210.");
    expect(screen(phone.keys("soft1"))).toMatch(/memory\sis\sfull/);
  });

  test.each([
    ["an empty record", storeOfText("game", "")],
    ["a record that is cut short", storeOfText("game", '1 123 {"setup":[1],"mo')],
    ["a later format", storeOfText("game", "2 3392903 null")],
    ["a move against the rules", storeOf("game", { ...GOOD, moves: [3, 3] })],
    ["a move after the end", storeOf("game", { ...GOOD, moves: [1, 2, 3, 4, 5, 6] })],
    ["a setup that makes no sense", storeOf("game", { ...GOOD, setup: [1, 2] })],
    ["a missing field", storeOf("game", { ...GOOD, notes: undefined })],
    ["text for a number", storeOf("game", { ...GOOD, moves: ["3"] })],
    ["damaged options", storeOf("options", { sound: "loud" })],
    ["damaged scores", storeOf("scores", 7)],
  ])("%s gives one message, is kept, and lets a new game be saved", (_, store) => {
    const phone = startMidlet(Solo, { stores: [store] }).keys("fire");
    expect(screen(phone)).toMatch(new RegExp(`saved\\s${store.name}.*damaged`, "s"));
    expect(saved(phone.keys("fire fire fire")).moves).toEqual([210]);
    expect(phone.stores.find(({ name }) => name === store.name).records[0]).toEqual(store.records[0]);
    expect(reload(Solo, phone).text()).toContain("CONTINUE");
  });
});
