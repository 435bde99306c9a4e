import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TabSeatStore } from "../../../../runtime/hosts/browser/link/seat-store.ts";
import { digest } from "../../../../runtime/link/protocol.ts";

const CODE = "123456";

/** Like the browser's, its own keys are the stored ones. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

function seatOf(name, moves = 0) {
  const [token, other] = [digest(name), digest("other")];
  const log = Array(moves).fill([0, "AAAA"]);
  return { format: 1, token, share: token, bond: { partner: other, seat: 0 }, commitment: other, seed: 1, log };
}

function pageIn(tab = new FakeStorage(), game = "game") {
  vi.stubGlobal("sessionStorage", tab);
  return new TabSeatStore(game);
}

function playAndClose(tab, seat) {
  const store = pageIn(tab);
  store.save(CODE, seat);
  store.park();
}

beforeEach(() => vi.stubGlobal("localStorage", new FakeStorage()));
afterEach(() => [vi.unstubAllGlobals(), vi.useRealTimers()]);

test("an open tab's seat belongs to that tab and that game", () => {
  const tab = new FakeStorage();
  pageIn(tab).save(CODE, seatOf("a"));
  expect([pageIn(tab).load(CODE), pageIn().load(CODE), pageIn(tab, "another").load(CODE)]).toEqual([
    seatOf("a"),
    null,
    null,
  ]);
});

test("a closed tab's seat goes to one other tab", () => {
  playAndClose(new FakeStorage(), seatOf("a"));
  expect([pageIn().load(CODE), pageIn().load(CODE)]).toEqual([seatOf("a"), null]);
});

test("a parked seat is cleared after two hours", () => {
  playAndClose(new FakeStorage(), seatOf("a"));
  vi.setSystemTime(Date.now() + 2 * 60 * 60_000);
  expect([pageIn().load(CODE), Object.keys(localStorage)]).toEqual([null, []]);
});

test.each([
  ["the other player's", seatOf("b", 9), seatOf("a", 5)],
  ["an older copy", seatOf("a", 3), seatOf("a", 5)],
  ["a newer copy", seatOf("a", 9), seatOf("a", 9)],
])("a tab resumes its own latest seat when %s is parked", (_, parked, expected) => {
  const tab = new FakeStorage();
  pageIn(tab).save(CODE, seatOf("a", 5));
  playAndClose(new FakeStorage(), parked);
  expect(pageIn(tab).load(CODE)).toEqual(expected);
});

test("forbidden storage holds nothing and throws nothing", () => {
  vi.stubGlobal("localStorage", undefined);
  playAndClose(null, seatOf("a"));
  expect(pageIn(null).load(CODE)).toBeNull();
});
