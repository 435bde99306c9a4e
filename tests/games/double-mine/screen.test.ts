import { startMidlet } from "candybar/testing";
import { describe, expect, test } from "vitest";
import { COLOURS, createTiles, GRASS, SAND } from "../../../games/double-mine/art.ts";
import DoubleMine from "../../../games/double-mine/main.ts";
import { shade } from "../../../games/kit/paint.ts";
import { choose, frozenStores, isIdle, reload, saved, screen, testCommonBehaviour } from "../../support/games.ts";
import { onPhone } from "../../support/phone.ts";
import { digKeys, panel, START, survey, tapCell } from "./support.ts";

const [BLUE, RED] = COLOURS;

function newGame(keys = "fire fire") {
  const phone = startMidlet(DoubleMine).keys(keys);
  return { phone, ...survey(saved(phone).setup) };
}

const dig = (phone, cells, from) => phone.keys(digKeys(cells, from).join(" "));

/** The cursor's cell and the window's corner. Pausing saves them. */
const viewOf = (phone) => saved(phone.keys("soft1 fire")).view.slice(0, 3);

function pixels(phone, left, top, width, height) {
  return Array.from({ length: width * height }, (_, at) =>
    phone.pixel(left + (at % width), top + Math.floor(at / width)),
  );
}

testCommonBehaviour(DoubleMine, { first: "2 PLAYERS", opening: "fire right right fire" });

describe("a whole game", () => {
  test("the 27th mine brings an Alert that stays, with the winner and both scores", () => {
    const { phone, mines, misses } = newGame();
    dig(phone, [misses[0], ...mines.slice(0, 3), misses[1], ...mines.slice(3, 30)]).until(/Player1: 27/, 900);
    expect(screen(phone.advance(60_000))).toMatch(/Player1 has won!\s+Player1: 27\s+Player2: 3/);
    expect(saved(phone, "scores")).toEqual({ "2 PLAY won": 1 });
    expect(reload(DoubleMine, phone).text()).not.toContain("CONTINUE");
  });

  test("player 2 can win, by touch alone", () => {
    const { phone, mines, misses } = newGame("tap:88,100 fire");
    for (const cell of [misses[0], ...mines.slice(0, 27)]) tapCell(phone, cell);
    expect(screen(phone.advance(900))).toMatch(/Player2 has won!\s+Player1: 0\s+Player2: 27/);
  });

  test("trap: 26 to 26 says Draw", () => {
    const { phone, mines, misses } = newGame();
    dig(phone, [...mines.slice(0, 26), misses[0], ...mines.slice(26)]);
    expect(screen(phone.advance(900))).toMatch(/Draw\s+Player1: 26\s+Player2: 26/);
  });

  test("trap: the final field shows the unfound mines, before the Alert and after it", () => {
    const { phone, mines } = newGame();
    dig(phone, mines.slice(0, 27)).keys("tap:169,147");
    const unfound = mines.slice(27).find((cell) => cell % 16 > 6 && cell >> 4 > 13);
    const corner = () => phone.pixel(4 + ((unfound % 16) - 6) * 14 + 1, 20 + ((unfound >> 4) - 4) * 14 + 1);
    const ground = onPhone(() => createTiles().mines[2]._surface.pixels[15] & 0xffffff);
    expect(corner()).toBe(ground);
    phone.until(/Player1: 27/).keys("wait:800 fire");
    expect([corner(), ...panel(phone)]).toEqual([ground, 27, 25, 0]);
    expect(panel(phone.keys("fire wait:300 fire"))).toEqual([0, 52, 0]);
  });
});

describe("the screen", () => {
  test("the panel counts, and an open cell does nothing", () => {
    const { phone, mines, misses } = newGame();
    dig(phone, [mines[0], mines[0], misses[0], misses[0], mines[0], mines[1], mines[2]]);
    expect(panel(phone)).toEqual([1, 49, 2]);
    expect(phone.text()).toContain("Player2 to play");
  });

  test("the cursor starts at (8,8) in a window at (3,3), which scrolls only as far as it must", () => {
    const { phone } = newGame();
    expect(viewOf(phone)).toEqual([START, 3, 3]);
    expect(viewOf(phone.keys("right right right right"))).toEqual([START + 4, 3, 3]);
    expect(viewOf(phone.keys("6"))).toEqual([START + 5, 4, 3]);
    expect(viewOf(phone.keys("3 3 3"))).toEqual([5 * 16, 0, 3]);
  });

  test("trap: the frame, in the colour of the player to move, fits the screen on all four sides", () => {
    const { phone, misses } = newGame();
    const frame = () => [phone.pixel(1, 100), phone.pixel(174, 100), phone.pixel(158, 19), phone.pixel(158, 189)];
    expect(frame()).toEqual(Array(4).fill(BLUE));
    dig(phone, [misses.find((cell) => cell > START)]);
    expect(frame()).toEqual(Array(4).fill(RED));
  });

  test("trap: the cursor has the colour of the player to move", () => {
    const { phone, misses } = newGame();
    const edge = () => phone.pixel(4 + 5 * 14 + 7, 20 + 5 * 14);
    expect(edge()).toBe(BLUE);
    const miss = misses.find((cell) => cell % 16 > 3 && cell % 16 < 12 && cell >> 4 > 9);
    dig(phone, [miss]).keys(digKeys([START], miss).slice(0, -1).join(" "));
    expect(edge()).toBe(RED);
  });

  test("trap: the minimap and its window are to scale", () => {
    const { phone } = newGame();
    const box = () => {
      const white = pixels(phone, 146, 124, 24, 24).flatMap((colour, at) => (colour === 0xffffff ? [at] : []));
      return [white[0] % 24, Math.floor(white[0] / 24), (white.at(-1) % 24) + 1, Math.floor(white.at(-1) / 24) + 1];
    };
    phone.keys("tap:146,124");
    expect(box()).toEqual([0, 0, (24 * 10) / 16, (24 * 12) / 16]);
    phone.keys("tap:169,147");
    expect(box()).toEqual([(24 * 6) / 16, (24 * 4) / 16, 24, 24]);
  });

  test("trap: every number from 0 to 8 has a tile of its own shape", () => {
    const shapes = onPhone(() =>
      createTiles().numbers.map((tile) =>
        Array.from(tile._surface.pixels, (pixel) => (pixel & 0xffffff) === SAND).join(),
      ),
    );
    expect(new Set(shapes).size).toBe(9);
  });

  test("trap: a restart gives the turn, the cursor and the window back, on a new field", () => {
    const { phone, misses } = newGame();
    const { setup } = saved(phone);
    const fresh = phone.frameHash;
    choose(dig(phone, [misses[0]]).keys("soft1"), "RESTART").keys("up fire");
    expect(phone.frameHash).toBe(fresh);
    expect(saved(phone).setup).not.toEqual(setup);
  });

  test("each player's last dig is marked in a corner of its own", () => {
    const { phone, misses } = newGame();
    const [first, second] = misses.filter((cell) => cell % 16 > 4 && cell % 16 < 11 && cell >> 4 > 3 && cell >> 4 < 14);
    const inside = (cell, by) => phone.pixel(4 + ((cell % 16) - 3) * 14 + by, 20 + ((cell >> 4) - 3) * 14 + by);
    dig(phone, [first, second]).send({ type: "pointer", action: "move", x: 140, y: 185 }).advance(400);
    expect([inside(first, 2), inside(first, 11)]).toEqual([BLUE, SAND]);
    expect([inside(second, 2), inside(second, 11)]).toEqual([SAND, RED]);
  });

  test("a covered mine looks like any other turf", () => {
    const frames = [1, 2, 3].map((seed) => startMidlet(DoubleMine, { seed }).keys("fire fire"));
    expect(new Set(frames.map((phone) => phone.frameHash)).size).toBe(1);
    expect([GRASS, shade(GRASS, -0.1)]).toContain(frames[0].pixel(6, 22));
  });

  test("a board that waits for a player runs nothing", () => {
    expect(isIdle(newGame().phone.keys("fire wait:1000"))).toBe(true);
  });
});

describe("against the phone", () => {
  const versus = (level) => newGame(`fire down fire ${"down ".repeat(level)}fire`);

  test("a win is recorded for its level, and the phone starts the next game", () => {
    const { phone, mines } = versus(0);
    dig(phone, mines.slice(0, 27)).until(/You have won!\s+You: 27\s+Phone: 0/);
    expect(saved(phone, "scores")).toEqual({ "EASY won": 1 });
    expect(phone.keys("wait:800 fire soft2").text()).toContain("Phone is thinking");
    expect(saved(phone.until(/Your turn/, 60_000).advance(50)).moves).not.toEqual([]);
  });

  test.each([0, 1, 2])("level %d beats a player who only misses", (level) => {
    const { phone, field } = versus(level);
    const safe = field.cells.flatMap((value, cell) => (value < 9 ? [cell] : []));
    while (!/has won/.test(screen(phone.until(/Your turn|has won/, 120_000)))) tapCell(phone, safe.shift());
    expect(screen(phone.advance(900))).toMatch(/Phone has won!\s+You: 0\s+Phone: 27/);
    expect(Object.keys(saved(phone, "scores"))).toEqual([`${["EASY", "NORMAL", "HARD"][level]} lost`]);
  });
});

test("a save of format 1 still loads", () => {
  const phone = startMidlet(DoubleMine, { stores: frozenStores("double-mine") }).keys("fire fire");
  expect(panel(phone)).toEqual([3, 49, 0]);
  expect(phone.text()).toContain("Phone is thinking");
  expect(phone.sounds).toEqual([]);
  expect(screen(choose(choose(phone.keys("soft1"), "MENU"), "SCORES"))).toMatch(/HARD\s+2\s+5\s+0/);
});
