/** What the tests of the bundled games share: playing by keys, reading and damaging saves, and checks for every game. */
import { readFileSync } from "node:fs";
import { startMidlet } from "candybar/testing";
import { expect, test } from "vitest";
import { Random } from "../../runtime/java/util/random.ts";

export const screen = (phone) => phone.text().join("\n");

/** The keys that take a wrapping cursor from one cell to another by the shortest way. */
export function keysBetween(from, to, columns, rows = columns) {
  const walk = (offset, count, less, more) => {
    const forward = (offset + count) % count;
    return forward <= count / 2 ? Array(forward).fill(more) : Array(count - forward).fill(less);
  };
  return [
    ...walk((to % columns) - (from % columns), columns, "left", "right"),
    ...walk(Math.floor(to / columns) - Math.floor(from / columns), rows, "up", "down"),
  ];
}

/** Picks a row of the open menu by its label, with the keys. The menu must still be on its first row. */
export function choose(phone, label, first = phone.text().find((line) => FIRST_ROWS.test(line))) {
  const rows = phone.text().slice(phone.text().indexOf(first));
  const row = rows.findIndex((line) => line.startsWith(label));
  expect(row, `${label} in ${JSON.stringify(phone.text())}`).toBeGreaterThanOrEqual(0);
  // A question opens on NO, its second row.
  return phone.keys(`${"down ".repeat(first === "YES" ? 1 - row : row)}fire`);
}

/** Sends a pointer event that scripts have no word for, and lets its frame out. */
export const point = (phone, action, x, y, more = {}) =>
  phone.send({ type: "pointer", action, x, y, ...more }).advance(50);

/** Makes `device` the one in use, by a key that no game takes. */
export const using = (phone, device) => phone.send({ type: "key", code: -99, down: false, device });

/** What a screen reader has been told since this was last called. */
export const heard = (phone) =>
  phone.requests
    .splice(0)
    .flatMap(({ type, text }) => (type === "announce" ? text : []))
    .join(" ");

const FIRST_ROWS = /^(CONTINUE|2 PLAYERS|NEW GAME|RETURN|YES|PLAY AGAIN|(ACCEPT )?REMATCH|EASY|HOST|SOUND: \w+)$/;

const textOf = (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");

/** The value in a phone's `game`, `options` or `scores` save. A game is `{setup, moves, notes, view}`. */
export function saved(phone, name = "game") {
  const record = phone.stores.find((store) => store.name === name)?.records.at(-1)[1];
  return record ? JSON.parse(textOf(record).replace(/^\d+ \d+ /, "")) : null;
}

/** A store whose one record is this text. */
export function storeOfText(name, text) {
  return { name, nextId: 2, version: 1, modified: 0, records: [[1, Int8Array.from(Buffer.from(text, "latin1"))]] };
}

/** A store that holds `value` in a well-formed record, for starting a test from any position or option. */
export function storeOf(name, value) {
  const json = JSON.stringify(value);
  const checksum = [...json].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2 ** 32, 0);
  return storeOfText(name, `1 ${checksum} ${json}`);
}

/** The stores of `tests/fixtures/saves/ID-1.json`, which holds the text of each record by the name of its store. */
export function frozenStores(id) {
  const records = JSON.parse(readFileSync(new URL(`../fixtures/saves/${id}-1.json`, import.meta.url), "utf8"));
  return Object.entries(records).map(([name, text]) => storeOfText(name, text));
}

/** Ends the game as closing the page does, starts it again, and leaves the splash. */
export function reload(Game, phone) {
  phone.send({ type: "lifecycle", action: "destroy" }).advance(100);
  return startMidlet(Game, { seed: 999, stores: phone.stores }).keys("fire");
}

/** Whether nothing at all is due on the phone: no timer, thread or frame. */
export const isIdle = (phone) => phone._phone.nextDue === Infinity;

const MONKEY_KEYS =
  "up down left right up down left right fire fire fire fire fire 5 1 3 7 9 0 2 star pound clear send";

/** One random word of a key script, or an event that scripts have no word for. */
export function randomInput(random) {
  const point = () => ({ x: random.nextInt(190) - 7, y: random.nextInt(220) - 6 });
  const at = ({ x, y } = point()) => `${x},${y}`;
  const pick = (words) => words.split(" ")[random.nextInt(words.split(" ").length)];
  const roll = random.nextInt(100);
  if (roll < 62) return pick(MONKEY_KEYS);
  if (roll < 80) return `tap:${at()}`;
  if (roll < 83) return `touch:${at()} drag:${at()} ${pick("fire right soft1 wait:600")} drag:${at()} lift`;
  if (roll < 91) return { type: "pointer", action: pick("move secondary cancel wheel"), ...point() };
  if (roll < 94) return pick("soft1 soft2 soft2");
  if (roll < 96) return { type: "lifecycle", action: pick("pause resume resume resume resume") };
  return `wait:${random.nextInt(1200)}`;
}

/** Plays random keys and taps, starting the game again from its saves whenever it exits. Gives every string seen. */
export function monkey(Game, { seed, steps, stores = [] }) {
  const random = new Random(seed);
  const seen = new Set();
  let phone = startMidlet(Game, { seed, stores });
  for (let step = 0; step < steps; step++) {
    const input = randomInput(random);
    if (typeof input === "string") phone.keys(input);
    else phone.send(input).advance(20);
    if (input.action === "pause") phone.keys("fire").send({ type: "lifecycle", action: "resume" });
    if (step % 4 === 0) for (const line of phone.text()) seen.add(line);
    if (phone.errors.length > 0) throw new Error(`Seed ${seed}, step ${step}: ${phone.errors[0]}`);
    if (phone.status === "exited") phone = startMidlet(Game, { seed: seed + step, stores: phone.stores });
    expect(phone.status).toBe("running");
  }
  expect(seen).not.toContain("SAVE PROBLEM");
  return seen;
}

/**
 * Declares the tests that every game must pass. `opening` is a key script that makes at least one move in a new game
 * and leaves it unfinished. `first` is the main menu's first row.
 */
export function testCommonBehaviour(Game, { first, opening }) {
  const playing = () => startMidlet(Game).keys(`fire fire ${opening} wait:1500`);

  test("the main menu has its rows in order, and its first row starts play", () => {
    const phone = startMidlet(Game).keys("star");
    const rows = phone.text().filter((line) => [first, "OPTIONS", "SCORES", "HELP", "EXIT"].includes(line));
    expect(rows).toEqual([first, "OPTIONS", "SCORES", "HELP", "EXIT"]);
    expect(phone.keys("fire").text()).toContain("Pause");
  });

  test("a game comes back after a reload, under CONTINUE", () => {
    const phone = playing();
    const { setup, moves } = saved(phone);
    expect(moves).not.toEqual([]);
    const again = reload(Game, phone);
    expect(again.text()).toContain("CONTINUE");
    expect(again.keys("fire").text()).toContain("Pause");
    expect(saved(again.keys("soft1"))).toMatchObject({ setup, moves });
  });

  test("a damaged save gives a message and a new game, and is kept", () => {
    const stores = playing().stores;
    const [id, record] = stores.find(({ name }) => name === "game").records[0];
    record[record.length - 4] ^= 1;
    const damaged = record.slice();
    const phone = startMidlet(Game, { stores }).keys("fire");
    expect(screen(phone)).toMatch(/damaged/);
    expect(phone.keys("fire").text()).not.toContain("CONTINUE");
    phone.keys(`fire ${opening} wait:1500`);
    expect(phone.stores.find(({ name }) => name === "game").records[0]).toEqual([id, damaged]);
    expect(reload(Game, phone).text()).toContain("CONTINUE");
  });

  test("the splash, the menus and a paused game run nothing", () => {
    const phone = startMidlet(Game).advance(1500);
    expect(isIdle(phone)).toBe(true);
    expect(isIdle(phone.keys("fire wait:1500"))).toBe(true);
    expect(isIdle(phone.keys(`fire ${opening} soft1 wait:2500`))).toBe(true);
  });

  test("with SOUND off, the game is silent", () => {
    expect(playing().sounds).not.toEqual([]);
    const phone = startMidlet(Game, { stores: [storeOf("options", { sound: 0 })] });
    expect(phone.keys(`fire down up fire ${opening} wait:1500`).sounds).toEqual([]);
  });

  test("thousands of random keys and taps raise no error", () => {
    for (const seed of [1, 2]) expect(monkey(Game, { seed, steps: 1200 })).toContain("PAUSED");
  });
}
