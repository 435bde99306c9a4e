/**
 * `npm run bench -- first-frame FOLDER [EVERY] [OTHER]`: how long the page takes from a tap to a real suite's first frame.
 * OTHER is another checkout, built, which takes turns with this one in the same browser.
 */
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium, serveBuild, waitForText } from "../support/browser.ts";
import { median, realSuites } from "./real-suites.ts";

const PLAY_MS = 1200;
const PATIENCE_MS = 10_000;

/** On the page: the time from the last key or chosen file to the first frame of each sandbox. */
const TIME_STARTS = `{
  let tapped = 0;
  window.starts = [];
  for (const type of ["keydown", "change"]) addEventListener(type, (event) => (tapped = event.timeStamp), true);
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  Object.defineProperty(MessagePort.prototype, "onmessage", { set(handle) {
    let hasDrawn = false;
    set.call(this, (event) => {
      handle(event);
      if (hasDrawn || event.data[0] !== "frame") return;
      hasDrawn = true;
      starts.push({ ms: performance.now() - tapped, isMenu: /Double Mine/.test(event.data[1].text) });
    });
  } });
}`;

async function timeStart(page, tap) {
  await page.evaluate("starts.length = 0");
  await tap();
  const start = await page.waitForFunction("starts.find(({ isMenu }) => !isMenu)", null, { timeout: PATIENCE_MS });
  const { ms } = await start.jsonValue();
  await page.waitForTimeout(PLAY_MS);
  return ms;
}

/** Null if the game does not start at once, as a suite of several MIDlets does not. */
async function play({ url }, { name, file }) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  try {
    await page.addInitScript(TIME_STARTS);
    await page.goto(`${url}?seed=1`);
    await waitForText(page, /Double Mine/);
    const chosen = { name, mimeType: "application/java-archive", buffer: Buffer.from(file) };
    const added = await timeStart(page, () => page.setInputFiles("#picker", chosen));
    await page.keyboard.press("Escape");
    await page.waitForTimeout(PLAY_MS);
    return { added, again: await timeStart(page, () => page.keyboard.press("Enter")) };
  } catch (error) {
    if (error.name === "TimeoutError") return null;
    throw error;
  } finally {
    await page.close();
  }
}

const [every = 1, other] = process.argv.slice(3);
const browser = await launchChromium();
const sites = { ours: await serveBuild() };
if (other)
  sites.other = await (await import(pathToFileURL(join(resolve(other), "tests/support/browser.ts")))).serveBuild();
const rows = [];
for (const suite of realSuites(Number(every))) {
  const row = { name: suite.name };
  for (const [side, site] of Object.entries(sites)) {
    for (const [how, ms] of Object.entries((await play(site, suite)) ?? {})) row[`${side}, ${how}`] = Math.round(ms);
  }
  if (Object.keys(sites).every((side) => `${side}, again` in row)) rows.push(row);
}
const columns = Object.keys(rows[0] ?? {}).slice(1);
const summary = (name, pick) => ({
  name,
  ...Object.fromEntries(columns.map((key) => [key, pick(rows.map((row) => row[key]))])),
});
if (rows.length > 0) console.table([...rows, summary("median", median), summary("worst", (all) => Math.max(...all))]);
await Promise.all([browser, ...Object.values(sites)].map((thing) => thing.close()));
