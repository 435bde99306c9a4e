import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { memoryDatabase } from "../../../../runtime/hosts/browser/storage/database.ts";
import { RecordKeeper } from "../../../../runtime/hosts/browser/storage/records.ts";
import { deleteSaves, hasSaves, listSaves, replaceSaves } from "../../../../runtime/hosts/browser/storage/saves.ts";
import { DATABASE_1 } from "../../../fixtures/storage/database-1.ts";

const SNAKE = { vendor: "Acme", name: "Snake" };
const KEY = 'saves["Acme","Snake"]';
const store = (name, byte) => ({ name, nextId: 2, version: 1, modified: 0, records: [[1, Int8Array.of(byte)]] });
const settle = () => vi.advanceTimersByTimeAsync(0);

/** A tab in a browser without Web Locks. While `tab.failure` is set, its writes throw that. */
function openTab(shared) {
  const tab = { trouble: null, failure: null, writes: 0 };
  tab.database = {
    ...shared,
    async update(key, change) {
      tab.writes++;
      if (tab.failure) throw tab.failure;
      return shared.update(key, change);
    },
  };
  tab.keeper = new RecordKeeper(tab.database, (_, trouble) => {
    tab.trouble = trouble;
  });
  return tab;
}

let database = memoryDatabase();
const stored = async () => (await database.get(KEY))?.stores;
beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("navigator", {});
  database = memoryDatabase();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a change is written without waiting for a timer or for the game to close", async () => {
  const records = await openTab(database).keeper.open(SNAKE);
  records.save("a", store("a", 1));
  records.save("b", store("b", 2));
  records.save("a", null);
  await settle();
  expect(await stored()).toEqual([store("b", 2)]);
});

test("a burst of changes shares a write", async () => {
  const tab = openTab(database);
  const records = await tab.keeper.open(SNAKE);
  for (let i = 1; i <= 100; i++) records.save("a", store("a", i));
  await settle();
  expect([tab.writes, await stored()]).toEqual([2, [store("a", 100)]]);
});

test("a failed write is reported, and retried until it succeeds", async () => {
  const tab = openTab(database);
  const records = await tab.keeper.open(SNAKE);
  tab.failure = new DOMException("", "QuotaExceededError");
  records.save("a", store("a", 1));
  await vi.advanceTimersByTimeAsync(60_000);
  expect([tab.trouble, await stored()]).toEqual(["full", undefined]);
  tab.failure = null;
  await vi.advanceTimersByTimeAsync(4000);
  expect([tab.trouble, await stored(), vi.getTimerCount()]).toEqual([null, [store("a", 1)], 0]);
});

test("progress that is not yet written survives a relaunch, and is in an export", async () => {
  const tab = openTab(database);
  tab.failure = new Error("disk");
  (await tab.keeper.open(SNAKE)).save("a", store("a", 1));
  tab.keeper.close(SNAKE);
  await settle();
  expect(await listSaves(database, tab.keeper)).toEqual([{ ...SNAKE, stores: [store("a", 1)] }]);
  const again = await tab.keeper.open(SNAKE);
  expect(again.stores).toEqual([store("a", 1)]);
  tab.failure = null;
  await vi.advanceTimersByTimeAsync(4000);
  again.save("a", store("a", 2));
  await settle();
  expect(await stored()).toEqual([store("a", 2)]);
});

test("without locks, a tab cannot write over saves that it has not seen", async () => {
  const [first, second] = [openTab(database), openTab(database)];
  const [mine, theirs] = [await first.keeper.open(SNAKE), await second.keeper.open(SNAKE)];
  mine.save("a", store("a", 1));
  await settle();
  theirs.save("a", store("a", 2));
  await settle();
  expect([await stored(), first.trouble, second.trouble]).toEqual([[store("a", 1)], null, "elsewhere"]);
});

test.each([{ format: 2, stores: [] }, { format: 1 }, "junk", null])(
  "unreadable saves %j are left alone",
  async (value) => {
    await database.write([[KEY, value]]);
    const tab = openTab(database);
    (await tab.keeper.open(SNAKE)).save("a", store("a", 1));
    await settle();
    expect([await database.get(KEY), tab.trouble]).toEqual([value, "unreadable"]);
  },
);

test("vendor and name do not run together", async () => {
  const { keeper } = openTab(database);
  (await keeper.open({ vendor: 'a","b', name: "c" })).save("a", store("a", 1));
  await settle();
  expect((await keeper.open({ vendor: "a", name: 'b","c' })).stores).toEqual([]);
});

test("an import supersedes progress that was waiting to be written", async () => {
  const tab = openTab(database);
  tab.failure = new Error("disk");
  (await tab.keeper.open(SNAKE)).save("a", store("a", 1));
  tab.keeper.close(SNAKE);
  const replaced = replaceSaves(database, tab.keeper, [{ ...SNAKE, stores: [store("a", 9)] }]);
  await vi.advanceTimersByTimeAsync(4000);
  await replaced;
  expect((await tab.keeper.open(SNAKE)).stores).toEqual([store("a", 9)]);
});

test("another tab cannot bring deleted saves back", async () => {
  await database.write(DATABASE_1);
  const records = await openTab(database).keeper.open(SNAKE);
  const { keeper } = openTab(database);
  await deleteSaves(database, keeper, SNAKE);
  records.save("a", store("a", 1));
  await settle();
  expect(await hasSaves(database, keeper, SNAKE)).toBe(false);
});

function stubLocalStorage(entries = []) {
  const items = new Map(entries);
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
  return items;
}

test("what a leaving page could not write is taken up by the next, once", async () => {
  const items = stubLocalStorage();
  const leaving = await new RecordKeeper({ ...database, update: () => new Promise(() => {}) }, () => {}).open(SNAKE);
  leaving.save("a", store("a", -1));
  leaving.leave();
  const records = await openTab(database).keeper.open(SNAKE);
  await settle();
  expect(await stored()).toEqual([store("a", -1)]);
  records.save("a", store("a", 2));
  await settle();
  expect([(await openTab(database).keeper.open(SNAKE)).stores, items.size]).toEqual([[store("a", 2)], 0]);
});

test("a journal of format 1 is still taken up", async () => {
  const frozen =
    '{"follows":[0.25,0.5],"stores":[{"name":"a","nextId":2,"version":1,"modified":0,"records":[[1,[-7]]]}]}';
  stubLocalStorage([[`candybar-journal-1-${KEY}`, frozen]]);
  await database.write(DATABASE_1);
  expect((await openTab(database).keeper.open(SNAKE)).stores).toEqual([store("a", -7)]);
});

test("saves of format 1 still open", async () => {
  await database.write(DATABASE_1);
  const { stores } = await openTab(database).keeper.open(SNAKE);
  expect(stores.map(({ name, nextId, records }) => [name, nextId, records])).toEqual([
    ["top", 3, [[2, Int8Array.of(1, -2)]]],
  ]);
});
