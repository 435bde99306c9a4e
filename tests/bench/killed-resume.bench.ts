/**
 * Kills Chromium during play, opens it again, and checks that the game is whole and how much of it was lost. The game
 * counts ticks of 50 ms and writes a record twice a second. Run `npm run build` first. The argument is the number of kills.
 */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { chromiumOptions, serveBuild, waitForText } from "../support/browser.ts";
import { suiteOf } from "../support/suites.ts";

const KILLS = Number(process.argv[2] ?? 100);
const TICK_MS = 50;
/** Each kill comes after this much play, spread so that they fall all over the time between two writes. */
const PLAY_MS = { least: 1500, spread: 3000 };
const GOLDEN = 0.618034;

/** Reports the first text that the screen shows, before the game can move on from it. */
const WATCH_FIRST_TEXT = `new MutationObserver(() => {
  window.firstText ||= document.getElementById("mirror")?.textContent;
}).observe(document, { childList: true, subtree: true });`;

const ticksIn = (text) => Number(/ticks (\d+) whole/.exec(text)?.[1]);

const profile = mkdtempSync(join(tmpdir(), "candybar-profile-"));
const site = await serveBuild();
let context = null;

async function open(url) {
  context = await chromium.launchPersistentContext(profile, { ...(await chromiumOptions()), serviceWorkers: "block" });
  const [page] = context.pages();
  await page.addInitScript(WATCH_FIRST_TEXT);
  await page.goto(url);
  return page;
}

/** Resolves to the ticks that were on the screen just before. */
async function kill(page, afterMs) {
  const { processInfo } = await (await context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  await page.waitForTimeout(afterMs);
  const closed = context.waitForEvent("close");
  const text = await page.evaluate("document.getElementById('mirror').textContent");
  process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;
  return ticksIn(text);
}

try {
  let page = await open(site.url);
  const buffer = Buffer.from(suiteOf(["Walker"]));
  await page.setInputFiles("#picker", { name: "walker.jar", mimeType: "application/java-archive", buffer });
  await waitForText(page, /steps 0/);
  for (const key of [...Array(10).fill("Enter"), "5"]) await page.keyboard.press(key);
  await page.waitForTimeout(3000);
  const url = page.url();

  const losses = [];
  for (let round = 0; round < KILLS; round++) {
    const before = await kill(page, PLAY_MS.least + ((round * GOLDEN) % 1) * PLAY_MS.spread);
    page = await open(url);
    await waitForText(page, /steps/, 60_000);
    const text = await page.evaluate("firstText");
    if (!/steps 10;/.test(text) || Number.isNaN(ticksIn(text))) throw new Error(`After kill ${round + 1}: ${text}`);
    losses.push((Math.max(0, before - ticksIn(text)) * TICK_MS) / 1000);
  }
  losses.sort((a, b) => a - b);
  console.log(`Chromium ${context.browser().version()}\n`);
  console.log("| Kills | Whole resumes | Median loss, s | Worst loss, s |\n| ---: | ---: | ---: | ---: |");
  console.log(`| ${KILLS} | ${losses.length} | ${losses[KILLS >> 1].toFixed(2)} | ${losses[KILLS - 1].toFixed(2)} |`);
} finally {
  await Promise.all([context?.close(), site.close()]);
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
}
