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

const stores = [];

function pageIn(tab = new FakeStorage(), game = "game") {
  vi.stubGlobal("sessionStorage", tab);
  stores.push(new TabSeatStore(game));
  return stores.at(-1);
}

/** Plays in a tab that then goes without a word, as one that is killed does. */
function playAndDie(seat, tab = new FakeStorage()) {
  const store = pageIn(tab);
  store.save(CODE, seat);
  store.release(CODE);
}

async function claim(store = pageIn()) {
  await store.findVacant();
  return store.load(CODE);
}

beforeEach(() => vi.stubGlobal("localStorage", new FakeStorage()));
afterEach(() => {
  for (const store of stores.splice(0)) store.release(CODE);
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("an open tab's seat belongs to that tab and that game", async () => {
  const tab = new FakeStorage();
  pageIn(tab).save(CODE, seatOf("a"));
  const claims = [await claim(pageIn(tab)), await claim(), await claim(pageIn(tab, "another"))];
  expect(claims).toEqual([seatOf("a"), null, null]);
});

test("a dead tab's seat goes to one other tab", async () => {
  playAndDie(seatOf("a"));
  expect([await claim(), await claim()]).toEqual([seatOf("a"), null]);
});

test("with both players in one browser, a new tab takes the seat for which no tab answers", async () => {
  const [alive, dead] = [seatOf("a"), { ...seatOf("b"), bond: { partner: digest("a"), seat: 1 } }];
  playAndDie(dead);
  playAndDie(alive);
  const otherTab = new BroadcastChannel("candybar-link");
  otherTab.onmessage = () => otherTab.postMessage([alive.token]);
  expect(await claim().finally(() => otherTab.close())).toEqual(dead);
});

test("a seat that the first release parked is taken up", async () => {
  localStorage.setItem(`candybar-link game ${CODE}`, `${Date.now()} ${JSON.stringify(seatOf("a", 3))}`);
  expect([await claim(), await claim()]).toEqual([seatOf("a", 3), null]);
});

test("a shared seat is cleared after two hours", async () => {
  playAndDie(seatOf("a"));
  vi.setSystemTime(Date.now() + 2 * 60 * 60_000);
  expect([await claim(), Object.keys(localStorage)]).toEqual([null, []]);
});

test("an ended match is known to every tab, and is not offered", async () => {
  playAndDie({ ...seatOf("a"), ending: "ended" });
  expect([await pageIn().findVacant(), pageIn().load(CODE).ending]).toEqual([[], "ended"]);
});

test.each([
  ["the other player's", seatOf("b", 9), seatOf("a", 5)],
  ["an older copy", seatOf("a", 3), seatOf("a", 5)],
  ["a newer copy", seatOf("a", 9), seatOf("a", 9)],
])("a tab resumes its own latest seat when %s is shared", (_, shared, expected) => {
  const tab = new FakeStorage();
  playAndDie(seatOf("a", 5), tab);
  playAndDie(shared);
  expect(pageIn(tab).load(CODE)).toEqual(expected);
});

test("forbidden storage holds nothing and throws nothing", async () => {
  vi.stubGlobal("localStorage", undefined);
  playAndDie(seatOf("a"), null);
  expect(await claim(pageIn(null))).toBeNull();
});
