/**
 * A stand-in for a slow phone: Chromium without its JIT, and the page's thread slowed six times. It measures how long a
 * key takes to reach the screen in each bundled game, and the starter game's frame rate. Run `npm run build` first.
 */
import { fileURLToPath } from "node:url";
import { pack } from "../../runtime/tools/pack/pack.ts";
import { launchChromium, serveBuild, waitForText } from "../support/browser.ts";

const THROTTLE = 6;
const BUDGET_MS = 3 * (1000 / 60);
const MOVES = 20;
/** A key is held for as long as a quick finger holds it, so that the handset shows it pressed. */
const KEY_HOLD_MS = 60;
const KEY_GAP_MS = 60;
/** After each move, so that they fall while the computer thinks. */
const STEPS = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowRight"];
const STARTER_TICK_MS = 40;
const STARTER_MS = 8000;

const HARD = ["ArrowDown", "Enter", "ArrowDown", "ArrowDown", "Enter"];
/** The keys from the main menu into play, and the key that makes a move. A flag never ends a game of Minesweeper. */
const GAMES = {
  "double-mine": [HARD, "Enter"],
  minesweeper: [["Enter", "Enter"], "r"],
  "bones-in-eggs": [["Enter"], "Enter"],
  gobang: [HARD, "Enter"],
  "five-in-a-row": [HARD, "Enter"],
};

/** In the worker: marks each frame with the number of arrow keys that came before it, so no older frame can count. */
const MARK_FRAMES = `{
  const post = MessagePort.prototype.postMessage;
  let arrows = 0, watched = false;
  MessagePort.prototype.postMessage = function (message, ...rest) {
    if (!watched && Array.isArray(message)) {
      const handle = this.onmessage;
      this.onmessage = (event) => { const key = event.data[1]; if (key?.down && key.code < 0 && key.code > -5) arrows++; handle(event); };
      watched = true;
    }
    if (message[0] === "frame") message[1].arrows = arrows;
    post.call(this, message, ...rest);
  };
}`;

/** On the page: from a key's time stamp to the animation frame that presents the first picture made after it. */
const TIME_KEYS = `{
  Object.assign(window, { pressed: [], delays: [], frameTimes: [] });
  addEventListener("keydown", (event) => event.key.startsWith("Arrow") && pressed.push(event.timeStamp), true);
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  Object.defineProperty(MessagePort.prototype, "onmessage", { set(handle) {
    set.call(this, (event) => {
      handle(event);
      if (event.data[0] !== "frame") return;
      const { arrows, text } = event.data[1];
      frameTimes.push([performance.now(), text.includes("Press fire")]);
      if (arrows > delays.length) requestAnimationFrame(() => {
        while (delays.length < arrows) delays.push(performance.now() - pressed[delays.length]);
      });
    });
  } });
}`;

const [browser, site] = await Promise.all([launchChromium(["--js-flags=--jitless"]), serveBuild()]);

async function open(query) {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, serviceWorkers: "block" };
  const page = await (await browser.newContext(phone)).newPage();
  await page.addInitScript(TIME_KEYS);
  await page.goto(site.url + query);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  return page;
}

async function play(page, keys, gapMs) {
  for (const key of keys) {
    await page.keyboard.press(key, { delay: KEY_HOLD_MS });
    await new Promise((resolve) => setTimeout(resolve, gapMs));
  }
}

async function timeKeys(id, [entry, move]) {
  const page = await open(`?game=${id}&seed=1`);
  await waitForText(page, /Press any key/, 60_000);
  await play(page, ["Enter", ...entry], 400);
  await page.workers()[0].evaluate(MARK_FRAMES);
  await play(page, [move], 400);
  await page.evaluate("pressed.length = 0");
  for (let i = 0; i < MOVES; i++) await play(page, [move, ...STEPS], KEY_GAP_MS);
  await page.waitForTimeout(1000);
  // A key that never brought a frame counts as late.
  const delays = (await page.evaluate("pressed.map((_, i) => delays[i] ?? Infinity)")).sort((a, b) => a - b);
  await page.context().close();
  const percentile = (share) => delays[Math.ceil(share * delays.length) - 1].toFixed(0);
  const inTime = (100 * delays.filter((ms) => ms <= BUDGET_MS).length) / delays.length;
  console.log(`| ${id} | ${delays.length} | ${percentile(0.5)} | ${percentile(0.95)} | ${inTime.toFixed(0)}% |`);
}

async function timeStarter() {
  const buffer = Buffer.from(await pack(fileURLToPath(new URL("../../assets/starter", import.meta.url))));
  const page = await open("?seed=1");
  await page.setInputFiles("#picker", { name: "starter.cart", mimeType: "application/zip", buffer });
  await waitForText(page, /Press fire/, 60_000);
  await page.evaluate("frameTimes.length = 0");
  // Fire shoots, and starts again after a crash.
  await play(page, Array(STARTER_MS / 200).fill("Enter"), 200);
  const frames = await page.evaluate("frameTimes");
  const gaps = frames.slice(1).flatMap(([time], i) => (frames[i][1] ? [] : [time - frames[i][0]]));
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  console.log(`\nThe starter game asks for ${1000 / STARTER_TICK_MS} frames a second, and shows ${rate.toFixed(1)}.`);
}

try {
  console.log(`Chromium ${browser.version()} without the JIT, and the page slowed ${THROTTLE} times\n`);
  console.log(
    "| Game | Keys | Median, ms | 95th percentile, ms | Within three frames |\n| --- | ---: | ---: | ---: | ---: |",
  );
  const wanted = process.argv[2];
  for (const [id, keys] of Object.entries(GAMES)) if (!wanted || wanted === id) await timeKeys(id, keys);
  if (!wanted || wanted === "starter") await timeStarter();
} finally {
  await Promise.all([browser.close(), site.close()]);
}
