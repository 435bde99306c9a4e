/** One file that holds everything, and restores a fresh browser. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { build, click, rowTexts, summary } from "../support/collection.ts";
import { restoreStorage } from "../support/frozen.ts";
import { downloaded, notice, pick, press, textFile, usePhone, waitForSavedCount } from "../support/player.ts";
import { probeCart } from "../support/probe-cart.ts";

const site = usePhone();
/** As the first release with backups wrote it. Never edit it. */
const FROZEN = textFile("backup.zip", readFileSync(new URL("../fixtures/storage/backup-1.zip", import.meta.url)));

/** Runs one request on the page's database, and gives its result with bytes as lists. */
function inDatabase(page, method, ...values) {
  const run = ([method, values]) =>
    new Promise((resolve) => {
      indexedDB.open("candybar").onsuccess = ({ target: { result } }) => {
        result
          .transaction("data", "readwrite")
          .objectStore("data")
          [method](...values).onsuccess = ({ target }) =>
          resolve(JSON.stringify(target.result, (_, part) => (part instanceof Uint8Array ? [...part] : part)));
        result.close();
      };
    });
  return page.evaluate(run, [method, values]);
}

async function backUp(page) {
  await press(page, "o");
  return textFile("backup.zip", await downloaded(page, () => click(page, "Saves", "Back up everything")));
}

test("a profile of the first release, with what other features keep, moves whole to a fresh browser", async () => {
  const home = await site.open({ query: "licences.txt", shows: null });
  await restoreStorage(home, "page-storage-1.json");
  await inDatabase(home, "put", { path: "a.txt", bytes: Uint8Array.of(1, 255) }, 'notes["tour-1i6wv42","c:"]');
  await home.goto(site.url);
  await waitForText(home, /Double Mine/);
  await press(home, "m");
  const backup = await backUp(home);

  const away = await site.open();
  await pick(away, backup);
  expect(await summary(away)).toBe("Added 3 games. Restored the saves of 3 games.");
  expect(await inDatabase(away, "get", 'notes["tour-1i6wv42","c:"]')).toBe('{"path":"a.txt","bytes":[1,255]}');
  expect(await away.locator("[data-action=mute]").getAttribute("aria-pressed")).toBe("true");
  await away.goto(`${site.url}?game=reporter-1fqdey9`);
  await waitForText(away, /first 128x128\s+level 9\s+windows-1251/);
  await away.goto(`${site.url}?game=double-mine`);
  await waitForText(away, /Press any key/);
  await press(away, "Enter");
  await waitForText(away, /CONTINUE|RESUME/i);
});

test("a backup of format 1 joins a library in which another build has its game's place", async () => {
  const page = await site.open();
  await pick(page, build("other_c65.jar"));
  await waitForText(page, /first 130x/);
  await pick(page, FROZEN);
  expect(await summary(page)).toBe("Added 2 games, in 3 builds. Restored the saves of 1 game.");
  await press(page, "Escape o");
  await click(page, "This game", "Builds");
  expect((await rowTexts(page)).map((row) => row.split(" r")[0].replace(/ other.*/, ""))).toEqual([
    "Siemens C65, 130x130",
    "Nokia 6100, 96x65",
    "Nokia N73, 240x320",
  ]);
  const keys = JSON.parse(await inDatabase(page, "getAllKeys")).filter((key) => key.startsWith("notes"));
  await click(page, "Nokia 6100");
  await waitForText(page, /first 96x65/);
  expect(keys).toEqual([`notes["${new URL(page.url()).searchParams.get("game")}",1]`]);
  await page.goto(site.url);
  await waitForText(page, /My probe/);
  await press(page, "ArrowDown Enter");
  await waitForText(page, /count 2;/);
});

test("a restore asks once before it replaces progress, and a damaged backup changes nothing", async () => {
  const page = await site.openProbe();
  await press(page, "Enter");
  await waitForSavedCount(page, 1);
  const backup = await backUp(page);
  await press(page, "Enter Enter");
  await waitForSavedCount(page, 3);
  await pick(page, textFile("cut.zip", backup.buffer.subarray(0, 900)));
  await notice(page, /cut.zip is cut short/).waitFor();
  await pick(page, backup);
  await click(page, "Keep this phone's");
  expect(await summary(page)).toBe("Added no games. 1 file was already there. Kept this phone's saves of Probe.");
  await pick(page, backup);
  await click(page, "Use the backup's");
  await waitForSavedCount(page, 1);
  await summary(page);
  await click(page, "Done");
  await waitForText(page, /count 1;/);
});

test("an import of saves says which games are still to be added, and they find the saves with no question", async () => {
  const page = await site.open();
  const stores = [{ name: "count", nextId: 2, version: 1, modified: 0, records: [{ id: 1, data: "BQ==" }] }];
  const games = [{ vendor: "Tests", name: "Probe", stores }];
  await pick(page, textFile("saves.json", JSON.stringify({ format: "candybar-saves", version: 1, games })));
  await notice(page, /add Probe to play with them/).waitFor();
  await pick(page, probeCart());
  await waitForText(page, /count 5;/);
});

test("a .jar resumes from a backup, whose quick save does not replace the phone's", async () => {
  const states = async (page) =>
    JSON.parse(await inDatabase(page, "getAllKeys")).filter((key) => /quick|slot/.test(key));
  const home = await site.open();
  await pick(home, build("r.jar"));
  await waitForText(home, /first/);
  await press(home, "2");
  await waitForText(home, /Ж/);
  const quickSave = async (page) => {
    await press(page, "s");
    await notice(page, /Saved as/).waitFor();
  };
  await quickSave(home);
  await press(home, "Escape");
  await waitForText(home, /Options/);
  const backup = await backUp(home);

  const away = await site.open();
  await pick(away, backup);
  await summary(away);
  await click(away, "Done");
  await press(away, "Enter");
  await waitForText(away, /Ж/);
  await quickSave(away);
  for (let again = 0; again < 2; again++) {
    await pick(away, backup);
    await summary(away);
    await click(away, "Done");
  }
  expect(await states(away)).toEqual(['state["reporter-1fqdey9","quick",1]', 'state["reporter-1fqdey9","slot",1]']);
});
