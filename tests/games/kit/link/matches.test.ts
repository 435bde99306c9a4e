import { linkPhones, startMidlet } from "candybar/testing";
import { describe, expect, test } from "vitest";
import DoubleMine from "../../../../games/double-mine/main.ts";
import FiveInARow from "../../../../games/five-in-a-row/main.ts";
import Gobang from "../../../../games/gobang/main.ts";
import { choose, isIdle, saved, screen, storeOf } from "../../../support/games.ts";
import { panel, tapCell } from "../../double-mine/support.ts";

const INVITED = { properties: { "Candybar-Link": "246810" } };
const WAITING = /Friend (is thinking|chooses)/;

/** The first player fills a row while the second fills the one below. Neither cursor matters, since these are taps. */
const lineMove = (side, taps) => (phone, count) =>
  phone.keys(`tap:${44 + (count >> 1) * side},${90 + (count % 2) * side} `.repeat(taps));

const GAMES = [
  { name: "Double Mine", Game: DoubleMine, move: tapCell },
  { name: "Gobang", Game: Gobang, move: lineMove(16, 1) },
  { name: "Five in a Row", Game: FiveInARow, move: lineMove(11, 2) },
];

function meet(Game, options = [{}, {}]) {
  const phones = options.map((more, at) => startMidlet(Game, { ...INVITED, seed: at + 1, ...more }));
  const network = linkPhones(...phones);
  phones[0].advance(300);
  return { phones, network };
}

const isOver = (phone) => /has won|have won|Draw/.test(screen(phone));
const mover = (phones) => phones.find((phone) => !WAITING.test(screen(phone)));

/** Leaves the result, and Double Mine's Alert before it, for the result menu. */
function toResultMenu(phone) {
  phone.advance(1200);
  return /REMATCH/.test(screen(phone)) ? phone : phone.keys("fire fire wait:300");
}

describe.each(GAMES)("$name", ({ Game, move }) => {
  test("one player hosts, and the other types the code", () => {
    const [host, guest] = [1, 2].map((seed) => startMidlet(Game, { seed }));
    linkPhones(host, guest);
    choose(host.keys("fire"), "LINK")
      .keys("fire")
      .until(/CODE \d{6}/);
    const [code] = screen(host).match(/\d{6}/);
    choose(choose(guest.keys("fire"), "LINK"), "JOIN").keys([...code].join(" "));
    expect(screen(host)).toMatch(/Your turn|Play as/);
    expect(screen(guest)).toMatch(WAITING);
    expect([host, guest].map((phone) => isIdle(phone.advance(200)))).toEqual([true, true]);
  });

  test("a match outlasts a reload, a lost signal and a new relay, and a rematch swaps the seats", () => {
    const { phones, network } = meet(Game);
    const first = phones.indexOf(mover(phones));
    for (let count = 0; !phones.some(isOver); count++) {
      const player = mover(phones);
      const other = phones[1 - phones.indexOf(player)];
      if (count === 3) {
        network.disconnect(other);
        expect(screen(player.advance(100))).toMatch(/away/);
      }
      move(player, count).advance(300);
      if (count === 3) network.reconnect(other);
      if (count === 4) phones[0] = network.reload(phones[0], startMidlet(Game, { ...INVITED, seed: 3 }));
      if (count === 5) network.restartRelay();
      if (count >= 3 && count <= 5) phones[0].advance(300);
    }
    const records = phones.map((phone) => Object.keys(saved(toResultMenu(phone), "scores")));
    expect(records.flat().sort()).toEqual(["LINK lost", "LINK won"]);

    choose(phones[0], "REMATCH");
    expect(phones[0].text()).toContain("Rematch offered...");
    choose(phones[1], "ACCEPT REMATCH").advance(100);
    expect(screen(phones[first])).toMatch(WAITING);
    expect(screen(phones[1 - first])).toMatch(/Your turn|Play as/);
    expect(phones.flatMap((phone) => phone.errors)).toEqual([]);
  });

  test("a player who leaves is reported to the other", () => {
    const { phones } = meet(Game);
    choose(phones[0].keys("soft1"), "MENU").keys("up fire");
    expect(phones[0].text()).toContain("2 PLAYERS");
    expect(screen(phones[1])).toMatch(/has\sleft/);
  });
});

test("both phones dig one minefield, which neither phone's seed decides", () => {
  const fields = [
    [1, 2],
    [1, 3],
    [4, 2],
  ].map((seeds) => {
    const { phones } = meet(
      DoubleMine,
      seeds.map((seed) => ({ seed })),
    );
    const scores = Array.from({ length: 30 }, (_, cell) => {
      tapCell(mover(phones), cell * 7);
      expect(panel(phones[0])).toEqual(panel(phones[1]));
      return panel(phones[0]);
    });
    return scores.join();
  });
  expect(new Set(fields).size).toBe(3);
});

test("the options of the player who came first apply to both", () => {
  const exact = { stores: [storeOf("options", { exact: 1 })] };
  for (const phone of meet(FiveInARow, [exact, {}]).phones) expect(phone.text()).toContain("Exactly 5 wins");
  for (const phone of meet(FiveInARow, [{}, exact]).phones) expect(phone.text()).toContain("5 or more wins");
});

test("different versions refuse to pair, and say so", () => {
  const versions = ["1.0", "1.1"].map((version) => ({
    properties: { ...INVITED.properties, "MIDlet-Version": version },
  }));
  expect(screen(meet(Gobang, versions).phones[1])).toMatch(/version/i);
});
