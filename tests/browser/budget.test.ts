/** The size budgets, counted from what Chromium really asks the production build for. */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { DIST, waitForText } from "../support/browser.ts";
import { usePhone } from "../support/player.ts";

const BUDGET = 64 * 1024;
const site = usePhone();

/** At gzip's usual level unless told, and no more than the file itself, which is what a cartridge is sent as. */
function weigh(paths, level = 6) {
  const files = [...new Set(paths)].map((path) => readFileSync(new URL(path || "index.html", DIST)));
  return files.reduce((sum, bytes) => sum + Math.min(gzipSync(bytes, { level }).length, bytes.length), 0);
}

async function firstLoad(query, shows) {
  const paths = [];
  const before = (page) =>
    page.on("request", (request) => {
      if (request.url().startsWith(site.url)) paths.push(new URL(request.url()).pathname.slice(1));
    });
  return { page: await site.open({ query, shows, before }), paths };
}

test("Double Mine's first frame needs at most 64 KiB", async ({ annotate }) => {
  const { paths } = await firstLoad("?game=double-mine", /Press any key/);
  await annotate(`${weigh(paths)} bytes`);
  expect(paths.join()).toMatch(/core.*double-mine|double-mine.*core/);
  expect(weigh(paths)).toBeLessThanOrEqual(BUDGET);
});

test("it does so by way of the phone's menu too", async ({ annotate }) => {
  const { page, paths } = await firstLoad("", /Five in a Row/);
  await page.keyboard.press("Enter");
  await waitForText(page, /Press any key/);
  await annotate(`${weigh(paths)} bytes`);
  expect(weigh(paths)).toBeLessThanOrEqual(BUDGET);
});

test.for([
  ["forms and the Nokia API", ["jvm", "jvm-forms", "jvm-nokia"], 6],
  ["the network too, as `candybar serve` sends it", ["jvm", "jvm-forms", "jvm-nokia", "jvm-network"], 9],
])("the JVM adds at most 64 KiB to a suite that uses %s", async ([, names, level], { annotate }) => {
  const parts = JSON.parse(readFileSync(new URL("../lib/parts.json", DIST), "utf8"));
  const paths = names.flatMap((name) => parts[name]);
  await annotate(`${weigh(paths, level)} bytes`);
  expect(weigh(paths, level)).toBeLessThanOrEqual(BUDGET);
});
