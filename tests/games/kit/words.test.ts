import { startMidlet } from "candybar/testing";
import { describe, expect, test } from "vitest";
import BonesInEggs from "../../../games/bones-in-eggs/main.ts";
import DoubleMine from "../../../games/double-mine/main.ts";
import FiveInARow from "../../../games/five-in-a-row/main.ts";
import Gobang from "../../../games/gobang/main.ts";
import Minesweeper from "../../../games/minesweeper/main.ts";
import { choose, heard, keysBetween, saved, storeOf, using } from "../../support/games.ts";
import { fieldOf, resumed } from "./mines/support.ts";

const playing = (Game) => startMidlet(Game).keys("fire fire");

/** Every page of the help, as one line. */
function helpOf(Game, device) {
  const phone = choose(using(startMidlet(Game).keys("fire"), device), "HELP");
  const pages = [phone.text()];
  while (pages.at(-1).includes("Next")) pages.push(phone.keys("right").text());
  return pages.flat().join(" ");
}

describe("help and hints name the device in use", () => {
  test.each([
    ["keypad", "Undo Clear key", "Flag with #"],
    ["keyboard", "Undo Backspace", "Flag with R"],
    ["gamepad", "Undo RT", "Flag with Y"],
    ["mouse", "Undo Click its label", "Right-click to flag"],
    ["touch", "Undo Tap its label", "Hold to flag"],
  ])("%s", (device, undo, flag) => {
    expect(helpOf(FiveInARow, device)).toContain(undo);
    expect(using(playing(Minesweeper), device).keys("right").text()).toContain(flag);
  });

  test("the green key, which is C on a keyboard, places no stone", () => {
    expect(saved(playing(Gobang).keys("send")).moves).toEqual([]);
  });
});

test("Double Mine's help gives the field's size, the draw, the panel and scrolling by keys", () => {
  expect(helpOf(DoubleMine, "keypad")).toMatch(/16x16.*26 each is a draw.*THE PANEL.*Scroll Move past the edge/);
});

test("SCORES says in words who won at one phone", () => {
  const phone = startMidlet(Gobang, { stores: [storeOf("scores", { "2 PLAY won": 3, "2 PLAY lost": 5 })] });
  expect(choose(phone.keys("fire"), "SCORES").text().join(" ")).toContain("First player won 3 Second player won 5");
});

describe("a screen reader", () => {
  test("hears each row of a menu, and a question with its answer", () => {
    const phone = startMidlet(Gobang).keys("fire");
    expect(heard(phone)).toMatch(/2 PLAYERS\.$/);
    expect(heard(phone.keys("down"))).toBe("VS PHONE.");
    choose(phone.keys("up fire soft1"), "RESTART");
    expect(heard(phone)).toMatch(/RESTART\? This game will be lost\. NO\.$/);
  });

  test("hears the cursor's cell, and its neighbours on request", () => {
    const phone = resumed(Minesweeper, fieldOf("...", "..*", "*.."), [0]);
    heard(phone);
    expect(heard(phone.keys("down"))).toBe("Row 2, column 1: 1.");
    expect(heard(phone.keys("down pound"))).toBe("Row 3, column 1: covered. mines left: 1. Row 3, column 1: flag.");
    expect(heard(phone.keys("up send"))).toContain("up: 0; up right: 1; right: 2; down: flag; down right: covered.");
  });

  test("hears the length of each run of stones, and Gobang's rows by their labels", () => {
    const phone = playing(Gobang).keys("fire 6 fire 1 fire 1 fire");
    heard(phone.keys("pound 6 6 pound 7 5 pound 6 5 2"));
    expect(heard(phone.keys("8 send"))).toMatch(
      /^Row 6, column 5: black\..* up: 2 black, then empty; up right: 1 white/,
    );
  });

  test.each([
    ["Double Mine", DoubleMine, 16, 1, "covered"],
    ["Gobang", Gobang, 10, 0, "empty"],
    ["Five in a Row", FiveInARow, 15, 1, "empty"],
    ["Minesweeper", Minesweeper, 9, 1, "covered"],
    ["Bones in Eggs", BonesInEggs, 12, 1, "egg"],
  ])("is enough to play %s to the end", (_, Game, side, first, free) => {
    const isDuel = Game !== Minesweeper && Game !== BonesInEggs;
    const phone = isDuel ? choose(choose(startMidlet(Game).keys("fire"), "VS PHONE"), "NORMAL") : playing(Game);
    let said = "";
    const latest = (pattern) => {
      said += ` ${heard(phone)}`;
      return [...said.matchAll(pattern)].at(-1);
    };
    const cursor = () => {
      const [, row, column, what] = latest(/[.!] Row (\d+), column (\d+): (\w+)/g);
      return { cell: (row - first) * side + (column - first), what };
    };
    for (let cell = 0; !latest(/won|lost|Draw/g); cell++) {
      phone.keys(keysBetween(cursor().cell, cell, side).join(" "));
      if (cursor().what === free) phone.keys("fire");
      while (latest(/thinking|Your turn|won|Draw/g)?.[0] === "thinking") phone.advance(500);
    }
    expect(said).toMatch(isDuel ? /Phone (dug|played) Row \d+, column \d+/ : /You have lost/);
  });
});
