/** Declares the tests of VS PHONE that both line games must pass. */
import { startMidlet } from "candybar/testing";
import { expect, test } from "vitest";
import { boardAfter, isOver } from "../../../../games/kit/lines/rules.ts";
import { Random } from "../../../../runtime/java/util/random.ts";
import { choose, reload, saved } from "../../../support/games.ts";
import { child, level } from "./support.ts";

/** `tap` gives the key script that taps a cell. */
export function testAgainstPhone(Game, size, tap) {
  const start = (name) => choose(choose(startMidlet(Game).keys("fire"), "VS PHONE"), name);

  function playOut(phone, player) {
    const random = new Random(1);
    for (;;) {
      const board = boardAfter({ size, exact: false }, saved(phone).moves);
      if (isOver(board)) return phone.advance(1000);
      phone
        .keys(tap(player(board, random)))
        .until(/Your turn|won|Draw/, 5000)
        .advance(100);
    }
  }

  test("a good player beats Easy, and the win is recorded", () => {
    const phone = playOut(start("EASY"), level(1));
    expect(phone.text()).toEqual(expect.arrayContaining(["You have won!", "PLAY AGAIN"]));
    expect(saved(phone, "scores")).toEqual({ "EASY won": 1 });
  });

  test("a child loses to Hard, and the loss is recorded", () => {
    const phone = playOut(start("HARD"), child);
    expect(phone.text()).toContain("Phone has won!");
    expect(saved(phone, "scores")).toEqual({ "HARD lost": 1 });
  });

  test("while the phone thinks, the cursor moves and no stone can be put down", () => {
    const phone = start("HARD").keys("fire wait:150");
    const before = phone.png();
    expect(phone.keys("left").png()).not.toEqual(before);
    expect(phone.keys("fire").text()).toContain("Phone is thinking");
    expect(saved(phone).moves).toHaveLength(1);
  });

  test("a reload while the phone thinks does not change its answer", () => {
    const straight = start("HARD").keys("fire wait:3000");
    const interrupted = reload(Game, start("HARD").keys("fire wait:300")).keys("fire wait:3000");
    expect(saved(straight).moves).toHaveLength(2);
    expect(saved(interrupted).moves).toEqual(saved(straight).moves);
  });

  test("undo takes back the phone's answer too, or stops it", () => {
    const phone = start("NORMAL");
    for (const wait of [3000, 0]) {
      expect(saved(phone.keys(`fire wait:${wait} clear wait:3000`)).moves).toEqual([]);
    }
  });
}
