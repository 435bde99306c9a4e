import { expect, test } from "vitest";
import { decodeImage } from "../../runtime/formats/image/decode.ts";
import { waitForText } from "../support/browser.ts";
import { TOUCH } from "../support/fingers.ts";
import { choose, notice, press, usePhone } from "../support/player.ts";
import { probeCart } from "../support/probe-cart.ts";

const site = usePhone();

/** Black and white stripes of one pixel, over a black triangle on white. */
const PATTERN = `canvas.paint = (g) => {
  g.setColor(0xffffff); g.fillRect(0, 0, 176, 208); g.setColor(0);
  for (let x = 0; x < 176; x += 2) g.fillRect(x, 100, 1, 20);
  for (let y = 0; y < 40; y++) g.fillRect(0, 150 + y, y, 1);
  g.drawString("count 0", 0, 0, 0);
};`;

const withSettings = (settings) => (page) =>
  page.addInitScript(
    (text) => self === top && localStorage.setItem("candybar-settings", text),
    JSON.stringify(settings),
  );

/** How dark each device pixel is along one of the game's rows, from 0 to 1. */
async function darkness(page, row) {
  const { width, height, pixels } = decodeImage(await page.locator("#lcd").screenshot());
  const y = Math.floor(((row + 0.5) * height) / 208);
  return [...pixels.subarray(y * width, (y + 1) * width)].map((pixel) => 1 - (pixel & 0xff) / 255);
}

test("at two and a half device pixels to one, stripes are of even width and keep their full contrast", async () => {
  const options = { viewport: { width: 440, height: 520 }, before: withSettings({ layout: "bare" }) };
  const page = await site.openProbe(options, probeCart({ body: PATTERN }));
  const row = await darkness(page, 110);
  expect(row).toHaveLength(440);
  for (let x = 5; x < 435; x += 5) {
    const pair = row.slice(x, x + 5);
    expect(pair.reduce((sum, dark) => sum + dark)).toBeCloseTo(2.5, 0.5);
    expect([Math.max(...pair) > 0.95, Math.min(...pair) < 0.05]).toEqual([true, true]);
  }
});

test("the smoother loads when it is chosen and halves a slope's steps, and whole pixels shrink the picture", async () => {
  const options = { viewport: { width: 400, height: 416 }, before: withSettings({ layout: "bare" }) };
  const page = await site.openProbe(options, probeCart({ body: PATTERN }));
  const rowLengths = async () =>
    Promise.all([169.7, 170.2].map(async (row) => (await darkness(page, row)).filter((dark) => dark > 0.5).length));
  expect(await rowLengths()).toEqual([40, 40]);
  await press(page, "o");
  await Promise.all([page.waitForRequest(/smoother/), choose(page, "Display", "Scaling", "Smoothed")]);
  await press(page, "Escape");
  await expect.poll(rowLengths, { timeout: 20_000 }).toEqual([39, 41]);
  await page.setViewportSize({ width: 440, height: 520 });
  await press(page, "o");
  await choose(page, "Display", "Scaling", "Whole pixels");
  expect((await page.locator("#screen").boundingBox()).width).toBe(352);
});

test.each([false, true])("settings of version 1 with stretch %s fill the room, and keep the rest", async (stretch) => {
  const before = withSettings({ format: 1, stretch, layout: "bare", muted: true, keyboard: { KeyZ: "7" } });
  const page = await site.openProbe({ viewport: { width: 440, height: 520 }, before });
  await press(page, "z");
  await waitForText(page, /keys 55;/);
  expect((await page.locator("#screen").boundingBox()).width).toBe(440);
  expect(await page.getAttribute("[data-action=mute]", "aria-pressed")).toBe("true");
});

test.each([
  ["a laptop", {}],
  ["a low window", { viewport: { width: 1200, height: 560 } }],
  ["an upright phone", { ...TOUCH, viewport: { width: 360, height: 560 } }],
  ["a sideways phone", { ...TOUCH, viewport: { width: 844, height: 310 } }],
])("on %s the badge is off the picture, and the menus have room", async (_, options) => {
  const page = await site.open(options);
  await press(page, "p");
  const [badge, screen] = await Promise.all(
    [page.getByText("Paused"), page.locator("#screen")].map((it) => it.boundingBox()),
  );
  const apart = (start, size) =>
    badge[start] >= screen[start] + screen[size] || screen[start] >= badge[start] + badge[size];
  expect([apart("x", "width") || apart("y", "height"), badge.y >= 0]).toEqual([true, true]);
  await press(page, "o");
  expect((await page.getByRole("dialog").boundingBox()).width).toBeGreaterThanOrEqual(300);
});

test("with reduced motion a notice does not fade, and still stays long enough to read", async () => {
  const page = await site.open({ reducedMotion: "reduce" });
  await press(page, "o");
  await choose(page, "Controls", "Keyboard", "Up");
  await press(page, "Control");
  const timing = await notice(page, /Ctrl/).evaluate((box) => box.getAnimations()[0].effect.getTiming());
  expect(timing).toMatchObject({ delay: 3000, duration: 0 });
  await notice(page, /Ctrl/).waitFor({ state: "detached" });
});
