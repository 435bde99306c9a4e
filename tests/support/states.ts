/** For tests of save states on the page: the Walker .jar, and a look into the page's database. */
import { expect } from "vitest";
import { waitForText } from "./browser.ts";
import { pick, press } from "./player.ts";
import { suiteOf } from "./suites.ts";

export const WALKER = {
  name: "walker.jar",
  mimeType: "application/java-archive",
  buffer: Buffer.from(suiteOf(["Walker"])),
};

export const atStep = (page, steps) => waitForText(page, new RegExp(`steps ${steps}; held 0;`));

export async function walkTo(page, steps) {
  const now = Number(/steps (\d+)/.exec(await page.textContent("#mirror"))[1]);
  await press(
    page,
    Array(steps - now)
      .fill("Enter")
      .join(" "),
  );
  await atStep(page, steps);
}

/** Adds Walker, and takes some steps once the states' code has come. */
export async function openWalker(site, steps, options = {}) {
  const page = await site.open(options);
  await pick(page, WALKER);
  await atStep(page, 0);
  await page.locator("[data-key=rewind]").waitFor({ state: "attached" });
  if (steps > 0) await walkTo(page, steps);
  return page;
}

/** The slots by kind, with their times, and the steps in each of the game's stores. */
export function stored(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("candybar").onsuccess = ({ target: { result } }) => {
          result.transaction("data").objectStore("data").getAll().onsuccess = ({ target: { result: values } }) => {
            const stores = values.flatMap((value) => value?.stores ?? []);
            resolve({
              slots: Object.fromEntries(values.filter((value) => value?.kind).map(({ kind, time }) => [kind, time])),
              steps: Object.fromEntries(stores.map(({ name, records }) => [name, records[0]?.[1][0]])),
            });
          };
          result.close();
        };
      }),
  );
}

export const expectStored = (page, part) => expect.poll(async () => (await stored(page))[part], { timeout: 20_000 });

/** Waits until a place has been kept that is newer than this moment. */
export async function placeKept(page) {
  const now = Date.now();
  // Any key counts as activity, and an idle game may have been kept already.
  await press(page, "Shift");
  await expect.poll(async () => (await stored(page)).slots.resume ?? 0, { timeout: 20_000 }).toBeGreaterThan(now);
}

/** From now on, the writes that `isRefused(key)` names fail as they do when storage is full. */
export function fillStorage(page, isRefused) {
  return page.evaluate(`{
    const { put, delete: remove } = IDBObjectStore.prototype;
    window.freed = [];
    IDBObjectStore.prototype.delete = function (key) { freed.push(key); return remove.call(this, key); };
    IDBObjectStore.prototype.put = function (value, key) {
      if ((${isRefused})(key)) throw new DOMException("full", "QuotaExceededError");
      return put.call(this, value, key);
    };
  }`);
}
