import { expect, test } from "vitest";
import { decodeImage } from "../../runtime/formats/image/decode.ts";
import { waitForText } from "../support/browser.ts";
import { choose, downloaded, notice, pick, press, screenText, usePhone } from "../support/player.ts";
import { probeCart } from "../support/probe-cart.ts";

const site = usePhone();
const CLOCK = `const start = System.currentTimeMillis(); onKey = () => say("ms", System.currentTimeMillis() - start);`;

/** The phone's time since the game began, read with one key. */
async function phoneTime(page) {
  const before = await screenText(page);
  await press(page, "1");
  await expect.poll(async () => /ms \d+/.exec(await screenText(page))?.[0]).not.toBe(/ms \d+/.exec(before)?.[0]);
  return Number(/ms (\d+)/.exec(await screenText(page))[1]);
}

/** How much of the phone's time passes for each millisecond of real time around `during`. */
async function pace(page, during) {
  const wall = performance.now();
  const start = await phoneTime(page);
  await during();
  const ms = (await phoneTime(page)) - start;
  return { ms, wall: performance.now() - wall };
}

test("the menu starts a game, and the end key returns to it on the same row", async () => {
  const page = await site.open();
  await press(page, "ArrowDown");
  await waitForText(page, /2\/\d/);
  await press(page, "Enter");
  await page.waitForFunction(() => document.title !== "Candybar");
  await press(page, "Escape");
  await waitForText(page, /Games\s*2\/\d/);
});

test("an unknown game is named, and the menu opens", async () => {
  const page = await site.open({ query: "?game=<b>nope" });
  await notice(page, 'There is no game "<b>nope"').waitFor();
});

test("?seed fixes a game's random numbers", async () => {
  const cart = probeCart({ body: `say("roll", new api.Random().nextInt());` });
  const roll = async (query) => screenText(await site.openProbe({ query }, cart));
  const first = await roll("?seed=7");
  expect(await roll("?seed=7")).toBe(first);
  expect(await roll("")).not.toBe(first);
});

test("pause stops the game's clock, and slow motion and fast-forward scale it", async () => {
  const page = await site.openProbe({}, probeCart({ body: CLOCK }));
  const paused = await pace(page, async () => {
    await press(page, "p");
    await page.getByText("Paused").waitFor();
    await page.waitForTimeout(1000);
    await press(page, "p");
  });
  expect(paused.ms).toBeLessThan(paused.wall - 500);
  await press(page, "= = =");
  await page.getByText("Speed ×4").waitFor();
  expect((await pace(page, () => page.waitForTimeout(500))).ms).toBeGreaterThan(1500);
  await press(page, "- - - - - -");
  await page.getByText("Speed ×0.25").waitFor();
  const slow = await pace(page, () => page.waitForTimeout(300));
  expect(slow.ms).toBeLessThan(slow.wall / 3);
});

test("hiding the tab pauses the game, and showing it resumes", async () => {
  const page = await site.openProbe();
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await Promise.all([page.waitForEvent("console", (line) => line.text().includes("paused")), setHidden(true)]);
  await setHidden(false);
  await waitForText(page, /life resumed/);
});

test("a screenshot has the game's exact pixels, whatever the look of the screen", async () => {
  const page = await site.openProbe();
  await press(page, "o");
  await choose(page, "Display", "LCD look");
  await press(page, "Escape");
  expect(await page.getAttribute("body", "class")).toContain("lcd");
  const { width, height, pixels } = decodeImage(await downloaded(page, () => press(page, "x")));
  expect([width, height, [...new Set(pixels)].map((pixel) => pixel & 0xffffff).sort()]).toEqual([
    176,
    208,
    [0xffffff, 0x336699],
  ]);
});

test("volume and mute reach the speaker and are kept", async () => {
  const page = await site.open();
  await press(page, "m o");
  await page.getByRole("slider", { name: "Volume" }).focus();
  await press(page, "ArrowLeft ArrowLeft");
  await page.getByText("Volume 60").waitFor();
  await page.reload();
  await pick(page, probeCart({ body: "api.AlertType.ERROR.playSound(Display.getDisplay(this));" }));
  await page.waitForFunction(() => window.Howler?._muted && window.Howler.volume() < 0.8);
  expect(await page.getByRole("button", { name: /^Mute/ }).getAttribute("aria-pressed")).toBe("true");
});

test("a game vibrates the device unless that is turned off", async () => {
  const page = await site.openProbe(
    {},
    probeCart({ body: "onKey = (code) => Display.getDisplay(this).vibrate(code);" }),
  );
  await page.evaluate(() => {
    window.buzzes = [];
    navigator.vibrate = (ms) => window.buzzes.push(ms);
  });
  await press(page, "1");
  await waitForText(page, /keys 49;/);
  await press(page, "o");
  await choose(page, "Controls", "Vibration");
  await press(page, "Escape 2");
  await waitForText(page, /keys 49 50;/);
  expect(await page.evaluate(() => window.buzzes)).toEqual([49]);
});

test("full screen comes and goes", async () => {
  const page = await site.open();
  await page.getByRole("button", { name: /Full screen/ }).click();
  await page.waitForFunction(() => document.fullscreenElement);
  await press(page, "f");
  await page.waitForFunction(() => !document.fullscreenElement);
});

test("a game that hangs is named, and the end key closes it", async () => {
  const page = await site.openProbe({}, probeCart({ body: "onKey = () => { for (;;); };" }));
  await press(page, "1");
  await notice(page, /Probe has hung/).waitFor();
  await press(page, "Escape");
  await waitForText(page, /Double Mine/);
  expect(await notice(page, /hung/).count()).toBe(0);
});

test("a game that crashes says why, and the menu returns", async () => {
  const page = await site.open();
  await pick(page, probeCart({ files: { "main.js": Buffer.from('throw new Error("no level 1");') } }));
  await notice(page, /Probe crashed: .*no level 1/).waitFor();
  await waitForText(page, /Double Mine/);
});

test("an idle screen runs no timers and no animation frames", async () => {
  const count = () => {
    window.calls = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
      const real = window[name];
      window[name] = (run, ...rest) => real((...values) => [window.calls++, run(...values)], ...rest);
    }
  };
  const page = await site.open({ before: (page) => page.addInitScript(count) });
  // The one timer of start-up, which registers the service worker, has to pass first.
  await page.waitForTimeout(2500);
  const before = await page.evaluate(() => window.calls);
  await page.waitForTimeout(6000);
  expect(await page.evaluate(() => [window.calls, document.getAnimations().length])).toEqual([before, 0]);
});
