import { expect, test } from "vitest";
import { readSaves } from "../../runtime/formats/saves.ts";
import { libraryId } from "../../runtime/hosts/browser/storage/library-changes.ts";
import { waitForText } from "../support/browser.ts";
import {
  choose,
  downloaded,
  notice,
  pick,
  press,
  screenText,
  textFile,
  usePhone,
  waitForSavedCount,
} from "../support/player.ts";
import { probeCart } from "../support/probe-cart.ts";

const site = usePhone();
const probeUrl = () => `${site.url}?game=${libraryId({ vendor: "Tests", name: "Probe" })}`;
const initScript = (script) => ({ before: (page) => page.context().addInitScript(script) });

test("a save is committed at once, asks for persistent storage, and is there after a reload", async () => {
  const page = await site.openProbe(
    initScript(() => {
      if (navigator.storage) navigator.storage.persist = async () => Object.assign(window, { asked: true });
    }),
  );
  await press(page, "Enter Enter");
  await waitForSavedCount(page, 2);
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await page.goto(probeUrl());
  await waitForText(page, /count 2;/);
});

test.each([
  ["with Web Locks", () => {}],
  ["without Web Locks", () => delete Navigator.prototype.locks],
])("a second tab cannot overwrite the first, %s", async (_, prepare) => {
  const first = await site.openProbe(initScript(prepare));
  const second = await first.context().newPage();
  await second.goto(probeUrl());
  await waitForText(second, /count 0;/);
  await press(first, "Enter");
  await waitForSavedCount(first, 1);
  await press(second, "Enter Enter Enter");
  await notice(second, /open in another tab/).waitFor();
  await waitForText(second, /count 3;/);
  await press(first, "Enter");
  await waitForSavedCount(first, 2);
  expect(await notice(first, /./).count()).toBe(0);
});

test("a full quota is shown, and the write is retried until there is room", async () => {
  const fill = `onKey = () => {
    const random = new api.Random();
    store().addRecord(Int8Array.from({ length: 900000 }, () => random.nextInt()), 0, 900000);
  };`;
  let cdp = null;
  const origin = new URL(site.url).origin;
  const before = async (page) => {
    cdp = await page.context().newCDPSession(page);
    await cdp.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  };
  const page = await site.openProbe({ before }, probeCart({ body: fill }));
  await press(page, "Enter");
  await notice(page, /Could not save Probe: storage is full/).waitFor();
  await cdp.send("Storage.overrideQuotaForOrigin", { origin });
  await notice(page, /Could not save/).waitFor({ state: "detached" });
  await waitForSavedCount(page, 1);
});

test("a dropped database connection loses nothing", async () => {
  const page = await site.openProbe(
    initScript(() => {
      const { transaction } = IDBDatabase.prototype;
      window.connections = new Set();
      IDBDatabase.prototype.transaction = function (...values) {
        window.connections.add(this);
        return transaction.apply(this, values);
      };
    }),
  );
  await page.evaluate(() => [...window.connections].map((connection) => connection.close()));
  await press(page, "Enter");
  await waitForSavedCount(page, 1);
});

test("without IndexedDB, games are added and saved in memory under a warning", async () => {
  const page = await site.openProbe(initScript(() => Object.defineProperty(window, "indexedDB", { value: undefined })));
  await press(page, "Enter Escape");
  await waitForText(page, /Double Mine/);
  await press(page, "Enter");
  await waitForText(page, /count 1;/);
  expect(await notice(page, /Progress will not be saved/).isVisible()).toBe(true);
});

test("saves move to another browser, and an import is checked whole before it replaces anything", async () => {
  const home = await site.openProbe();
  await press(home, "Enter Enter Enter");
  await waitForSavedCount(home, 3);
  await press(home, "o");
  const file = await downloaded(home, () => choose(home, "Saves", "Export all"));
  expect(readSaves(file)).toMatchObject([{ vendor: "Tests", name: "Probe" }]);

  const away = await site.openProbe();
  await press(away, "Enter");
  const spoilt = JSON.parse(file.toString());
  spoilt.games.push({ vendor: "Tests", name: "Other", stores: [{}] });
  await pick(away, textFile("spoilt.json", JSON.stringify(spoilt)));
  await notice(away, /spoilt.json is damaged/).waitFor();
  await pick(away, textFile("saves.json", file));
  await choose(away, "Cancel");
  await waitForSavedCount(away, 1);
  await pick(away, textFile("saves.json", file));
  await choose(away, "Replace saves");
  await waitForText(away, /count 3;/);
});

test("a hostile cartridge cannot read other saves, reach the server, work the page or put markup on it", async () => {
  const page = await site.openProbe();
  await press(page, "Enter");
  await waitForSavedCount(page, 1);
  const reached = [];
  site.server.server.on("request", ({ url }) => url.includes("leak") && reached.push(url));
  site.server.server.on("upgrade", ({ url }) => reached.push(url));
  const leak = JSON.stringify(`${site.url}leak`);
  const body = `
    const tries = (name, attempt) => { try { attempt(); say(name, "open"); } catch { say(name, "shut"); } };
    tries("rms", () => RecordStore.openRecordStore("count", "Tests", "Probe"));
    tries("idb", () => indexedDB.open("candybar"));
    tries("xhr", () => { const request = new XMLHttpRequest(); request.open("GET", ${leak}, false); request.send(); });
    tries("script", () => importScripts(${leak}));
    try { new WebSocket(${leak}.replace("http", "ws")); } catch {}
    this.platformRequest("candybar:play/0");
    onKey = () => this.platformRequest(${leak});
    fetch(${leak}).then(() => self.console.log("fetched"), () => self.console.log("refused"));`;
  const name = "<img src=leak onerror=alert(1)>";
  await Promise.all([
    page.waitForEvent("console", (line) => line.text().endsWith("refused")),
    pick(page, probeCart({ name, vendor: "<b>x</b>", body })),
  ]);
  await waitForText(page, /script shut/);
  expect(await screenText(page)).toMatch(/count 0;.*rms shut;\nidb shut;\nxhr shut;/s);
  await press(page, "1");
  await choose(page, "Cancel");
  await press(page, "o");
  await choose(page, "This game");
  expect(await page.getByRole("dialog").innerText()).toContain(name);
  expect([await page.locator("img, b").count(), page.context().pages().length, reached]).toEqual([0, 1, []]);
});
