/**
 * Whether memory stays flat: the heap over 30 minutes of each game's time under random keys, in Node, and the page's
 * over 50 launches in Chromium. Each is read after a full collection. Run `npm run build` first.
 */
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { openGame } from "../../runtime/hosts/headless/testing.ts";
import { Random } from "../../runtime/java/util/random.ts";
import { launchChromium, serveBuild, waitForText } from "../support/browser.ts";

const GAMES = ["double-mine", "minesweeper", "bones-in-eggs", "gobang", "five-in-a-row"];
const MINUTES = [10, 20, 30];
const LAUNCHES = [10, 30, 50];
/** No soft keys, so that play goes on in one launch. */
const KEYS = "left right down left right down 1 9 fire fire".split(" ");

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");
const kib = (bytes) => Math.round(bytes / 1024);

async function playLong(id) {
  const phone = await openGame(fileURLToPath(new URL(`../../games/${id}`, import.meta.url)));
  const random = new Random(1);
  phone.keys("fire fire");
  const sizes = MINUTES.map((minutes) => {
    while (phone.ms < minutes * 60_000) {
      // A finished game offers another on its first row.
      const inMenu = phone.text().some((line) => /PLAY AGAIN|NEW GAME|2 PLAYERS/.test(line));
      phone.keys(`${inMenu ? "fire" : KEYS[random.nextInt(KEYS.length)]} wait:300`);
      if (phone.status !== "running") throw new Error(`${id} has ${phone.status} after ${phone.ms} ms.`);
    }
    // The headless phone keeps these for tests to read.
    phone.sounds.length = phone.requests.length = 0;
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  });
  console.log(`| ${id} | ${sizes.map(kib).join(" | ")} | ${(sizes.at(-1) / sizes[0]).toFixed(3)} |`);
}

async function launchOften() {
  const [browser, site] = await Promise.all([launchChromium(), serveBuild()]);
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const cdp = await page.context().newCDPSession(page);
    await page.goto(`${site.url}?game=double-mine`);
    console.log(
      "\n| Launches | Page's heap, KiB | Documents | Nodes | Listeners | Workers |\n| ---: | ---: | ---: | ---: | ---: | ---: |",
    );
    for (let launch = 1; launch <= LAUNCHES.at(-1); launch++) {
      await waitForText(page, /Press any key/);
      await page.keyboard.press("Escape");
      await waitForText(page, /Five in a Row/);
      if (LAUNCHES.includes(launch)) {
        await page.waitForTimeout(3000);
        await cdp.send("HeapProfiler.collectGarbage");
        const { usedSize } = await cdp.send("Runtime.getHeapUsage");
        const { documents, nodes, jsEventListeners } = await cdp.send("Memory.getDOMCounters");
        console.log(
          `| ${[launch, kib(usedSize), documents, nodes, jsEventListeners, page.workers().length].join(" | ")} |`,
        );
      }
      await page.keyboard.press("Enter");
    }
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

console.log(`| Game | ${MINUTES.map((minutes) => `${minutes} min, KiB`).join(" | ")} | Last over first |`);
console.log("| --- | ---: | ---: | ---: | ---: |");
for (const id of GAMES) await playLong(id);
await launchOften();
