/**
 * `npm run bench -- states-page FOLDER [EVERY]`: the CPU time of all of Chromium's processes while a real suite plays, with
 * rewinding and resuming on, over the same with their part withheld. The two browsers run side by side.
 */
import { launchChromium, serveBuild } from "../support/browser.ts";
import { pick } from "../support/player.ts";
import { median, realSuites } from "./real-suites.ts";

const SETTLING_KEYS = 16;
const MEASURED_KEYS = 40;
const KEYS = ["Enter", "Enter", "5", "ArrowRight", "Enter", "ArrowLeft", "5", "ArrowUp"];

async function cpuSeconds(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** A key every half second. Null if the game did not last. */
async function play(browser, { name, file }, hasStates) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const press = async (count) => {
    for (let i = 0; i < count; i++) {
      await page.keyboard.press(KEYS[i % KEYS.length], { delay: 200 });
      await page.waitForTimeout(300);
    }
  };
  try {
    if (!hasStates) await page.route(/parts\/state\./, (route) => route.abort());
    await page.goto(`${site.url}?seed=1`);
    await page.getByText("Double Mine").first().waitFor({ state: "attached" });
    await pick(page, { name, mimeType: "application/java-archive", buffer: Buffer.from(file) });
    await press(SETTLING_KEYS);
    const [address, before] = [page.url(), await cpuSeconds(browser)];
    await press(MEASURED_KEYS);
    return address.includes("game=") && page.url() === address ? (await cpuSeconds(browser)) - before : null;
  } finally {
    await page.close();
  }
}

const [site, ...browsers] = await Promise.all([serveBuild(), launchChromium(), launchChromium()]);
const ratios = [];
for (const suite of realSuites(Number(process.argv[3] ?? 1))) {
  const [on, off] = await Promise.all(browsers.map((browser, i) => play(browser, suite, i === 0)));
  if (on === null || off === null) continue;
  ratios.push(on / off);
  console.log(`${suite.name}: ${on.toFixed(2)} s on, ${off.toFixed(2)} s off, ${(on / off).toFixed(2)}`);
}
if (ratios.length > 0) console.log(`The median of ${ratios.length} is ${median(ratios).toFixed(2)}.`);
await Promise.all([site, ...browsers].map((thing) => thing.close()));
