/** A profile as version 1 of the page left it: three added games, one game's options, and a round in progress. */
import { expect, test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { restoreStorage } from "../support/frozen.ts";
import { press, screenText, usePhone } from "../support/player.ts";

const site = usePhone();

async function open(query, shows) {
  const page = await site.open({ query: "licences.txt", shows: null });
  await restoreStorage(page, "page-storage-1.json");
  await page.goto(site.url + query);
  await waitForText(page, shows);
  return page;
}

test("the menu lists the games that were added", async () => {
  const page = await open("", /Double Mine/);
  const seen = new Set();
  const look = async () => {
    await press(page, "ArrowDown");
    for (const name of (await screenText(page)).match(/Meteors|Reporter|Tour/g) ?? []) seen.add(name);
    return [...seen].sort();
  };
  await expect.poll(look, { timeout: 20_000, interval: 50 }).toEqual(["Meteors", "Reporter", "Tour"]);
});

test("a .jar keeps its address, its JAD and the size and encoding that the player chose", async () => {
  const page = await open("?game=reporter-1fqdey9", /first/);
  expect(await screenText(page)).toMatch(/first 128x128\s+level 9\s+windows-1251/);
});

test("a .jar finds its records, and a cartridge its parts", async () => {
  const page = await open("?game=tour-1i6wv42", /saved \d/);
  const firstRecord = () =>
    new Promise((resolve) => {
      indexedDB.open("candybar").onsuccess = ({ target: { result } }) => {
        result.transaction("data").objectStore("data").getAll().onsuccess = ({ target }) => {
          const stores = target.result.flatMap((value) => value?.stores ?? []);
          const grown = stores.find(({ name, records }) => name === "tour" && records.length > 1);
          resolve(grown && btoa(String.fromCharCode(...new Uint8Array(grown.records[0][1]))));
        };
        result.close();
      };
    });
  await expect.poll(() => page.evaluate(firstRecord), { timeout: 20_000 }).toBe("AAABooRUPfJjYWbDqQ==");
  await page.goto(`${site.url}?game=meteors-1rdv1ew`);
  await waitForText(page, /meteors/i);
});

test("a bundled game offers its round in progress", async () => {
  const page = await open("?game=double-mine", /Press any key/);
  await press(page, "Enter");
  await waitForText(page, /CONTINUE|RESUME/i);
});
