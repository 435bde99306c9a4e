/** The size budgets. A journey is counted from what Chromium really asks the production build for. */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { DIST, waitForText } from "../support/browser.ts";
import { pick, usePhone } from "../support/player.ts";
import { suiteOf } from "../support/suites.ts";

const KIB = 1024;
const JOURNEYS = { game: 75 * KIB, menu: 60.5 * KIB, jar: 47 * KIB };
const CAPS = JSON.parse(readFileSync(new URL("part-caps.json", import.meta.url), "utf8"));
const PARTS = JSON.parse(readFileSync(new URL("../lib/parts.json", DIST), "utf8"));
const site = usePhone();

/** At gzip's usual level, and no more than the file itself, which is what a cartridge is sent as. */
function weigh(paths) {
  const files = [...new Set(paths)].map((path) => readFileSync(new URL(path || "index.html", DIST)));
  return files.reduce((sum, bytes) => sum + Math.min(gzipSync(bytes).length, bytes.length), 0);
}

/** What the page has asked for when it is handed its first frame. It is free to fetch more after that. */
function notePaths() {
  const paths = [""];
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    const fetched = performance.getEntriesByType("resource").map(({ name }) => new URL(name));
    window.pathsAtFirstFrame ??= [
      ...paths,
      ...fetched.filter(({ origin }) => origin === location.origin).map(({ pathname }) => pathname.slice(1)),
    ];
    return putImageData.apply(this, args);
  };
}

async function journey(page, query, shows) {
  await page.goto(site.url + query);
  await waitForText(page, shows);
  return page.evaluate(() => window.pathsAtFirstFrame);
}

const openPage = () =>
  site.open({ shows: null, query: "licences.txt", before: (page) => page.addInitScript(notePaths) });

test("to Double Mine's first frame by its address", async ({ annotate }) => {
  const paths = await journey(await openPage(), "?game=double-mine", /Press any key|Tap/);
  await annotate(`${weigh(paths)} bytes`);
  expect(paths.join()).toMatch(/core.*double-mine|double-mine.*core/);
  expect(paths.join()).not.toMatch(/jvm|state/);
  expect(weigh(paths)).toBeLessThanOrEqual(JOURNEYS.game);
});

test("to the phone's menu", async ({ annotate }) => {
  const paths = await journey(await openPage(), "", /Five in a Row/);
  await annotate(`${weigh(paths)} bytes`);
  expect(paths.join()).toMatch(/home.*\.cart/);
  expect(weigh(paths)).toBeLessThanOrEqual(JOURNEYS.menu);
});

test("what a .jar that only paints a Canvas adds to the menu", async ({ annotate }) => {
  const page = await openPage();
  const menu = await journey(page, "", /Five in a Row/);
  // It is added and never started, so that it has no state to resume from.
  const jar = (name, midlet) => ({
    name,
    mimeType: "application/java-archive",
    buffer: Buffer.from(suiteOf([midlet])),
  });
  await pick(page, jar("counter.jar", "Counter"), jar("twin.jar", "Twin"));
  const findId = () =>
    new Promise((resolve) => {
      indexedDB.open("candybar").onsuccess = ({ target: { result } }) => {
        result.transaction("data").objectStore("data").getAll().onsuccess = ({ target }) =>
          resolve(target.result.find((value) => value?.name === "Counter" && value.id)?.id);
        result.close();
      };
    });
  await expect.poll(() => page.evaluate(findId), { timeout: 20_000 }).toBeTruthy();
  const paths = await journey(page, `?game=${await page.evaluate(findId)}`, /Menu/);
  const added = paths.filter((path) => !menu.includes(path));
  await annotate(`${weigh(added)} bytes: ${added.join(" ")}`);
  expect(added.filter((path) => path.startsWith("parts/"))).toEqual(PARTS.jvm);
  expect(weigh(added)).toBeLessThanOrEqual(JOURNEYS.jar);
});

test("each optional part is within its own cap", () => {
  const optional = Object.keys(PARTS).filter((name) => name !== "core" && name !== "jvm");
  const over = optional.filter((name) => !(weigh(PARTS[name]) <= CAPS[name]));
  // A new cap is the part's size and a tenth more.
  expect(over.map((name) => `${name} is ${weigh(PARTS[name])} bytes, and its cap ${CAPS[name]}`)).toEqual([]);
  expect(Object.keys(CAPS).sort()).toEqual(optional.sort());
});
