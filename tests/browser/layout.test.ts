import { expect, test } from "vitest";
import { usePhone } from "../support/player.ts";

const site = usePhone();

/** The boxes of the screen and the visible keys, and whether a touch in the middle of each would reach it. */
async function measure(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  const [screen, ...keys] = await page.$$eval("#screen, [data-key]", (elements) =>
    elements
      .filter((element) => element.offsetWidth > 0)
      .map((element) => {
        const box = element.getBoundingClientRect().toJSON();
        const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return { ...box, size: Math.min(element.offsetWidth, element.offsetHeight), reachable: element.contains(hit) };
      }),
  );
  const where = `${width}x${height}`;
  expect(
    [screen, ...keys].filter(({ reachable }) => !reachable),
    where,
  ).toEqual([]);
  expect([screen.left >= 0, screen.top >= 0, screen.right <= width, screen.bottom <= height], where).not.toContain(
    false,
  );
  return { screen, keys };
}

test.each([1, 1.25])("at density %d, any window shows the whole handset", async (deviceScaleFactor) => {
  const page = await site.open({ deviceScaleFactor });
  for (const [width, height] of [
    [1920, 1080],
    [1366, 650],
    [1280, 720],
    [1000, 500],
    [500, 900],
    [333, 444],
  ])
    expect((await measure(page, width, height)).keys).toHaveLength(23);
  expect(
    await page.$eval("#screen", (canvas) => [canvas.width, canvas.height, getComputedStyle(canvas).imageRendering]),
  ).toEqual([176, 208, "pixelated"]);
});

test("a touch phone is filled by the screen and thumb-sized keys, either way up", async () => {
  const page = await site.open({ hasTouch: true, isMobile: true, deviceScaleFactor: 3 });
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [360, 560],
    [640, 320],
    [820, 1100],
  ]) {
    const { screen, keys } = await measure(page, width, height);
    expect(keys).toHaveLength(23);
    expect(Math.min(...keys.map(({ size }) => size)), `${width}x${height}`).toBeGreaterThanOrEqual(44);
    expect(Math.max(screen.width / width, screen.height / height)).toBeGreaterThan(0.6);
  }
});

test("a keypad phone shows the screen alone", async () => {
  expect((await measure(await site.open(), 240, 320)).keys).toEqual([]);
});

test("every control has a name, and Tab reaches it", async () => {
  const page = await site.open();
  expect(await page.locator("body").ariaSnapshot()).not.toMatch(/- button:?$/m);
  const buttons = await page.locator("button:visible").count();
  const reached = new Set();
  for (let tab = 0; tab < buttons; tab++) {
    await page.keyboard.press("Tab");
    reached.add(await page.evaluate(() => document.activeElement.closest("button")?.outerHTML));
  }
  expect([reached.size, reached.has(undefined)]).toEqual([buttons, false]);
});

test("a browser that is too old gets a plain message", async () => {
  const page = await site.open({ shows: null, before: (page) => page.addInitScript(() => delete window.PointerEvent) });
  expect(await page.innerText("body")).toMatch(/^This browser is too old for Candybar/);
});
