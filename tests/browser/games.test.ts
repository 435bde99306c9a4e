import { expect, test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { fingersOn, pointIn, TOUCH } from "../support/fingers.ts";
import { press, screenText, usePhone } from "../support/player.ts";

const site = usePhone();

async function playing(game, options = {}) {
  const page = await site.open({ query: `?game=${game}&seed=1`, shows: /Press any key/, ...options });
  await press(page, "Enter Enter");
  await waitForText(page, /Pause/);
  return page;
}

const onScreen = (page, x, y) => pointIn(page.locator("#screen"), x / 176, y / 208);
const announced = (page, hasText) => page.locator("#announcements").filter({ hasText }).waitFor({ state: "attached" });

test("Minesweeper: a long press that drifts 6 CSS pixels each way flags", async () => {
  const page = await playing("minesweeper", { ...TOUCH, viewport: { width: 390, height: 844 } });
  const [fingers, start] = [await fingersOn(page), await onScreen(page, 88, 108)];
  await fingers.down(start);
  await fingers.move({ ...start, x: start.x + 6, y: start.y + 6 });
  await announced(page, /Row 5, column 5: flag/);
  await fingers.up();
  await press(page, "ArrowRight");
  await announced(page, /Row 5, column 6: covered/);
});

test("Minesweeper: P hides the field, and a reload keeps the clock", async () => {
  const page = await playing("minesweeper");
  await press(page, "Enter");
  await expect.poll(() => screenText(page), { timeout: 20_000 }).toMatch(/^10\W+[2-9]\b/);
  await press(page, "KeyP");
  await waitForText(page, /^PAUSED\W*$/);
  await press(page, "KeyP");
  await waitForText(page, /Flag with R/);
  await page.reload();
  await waitForText(page, /Press any key/);
  await press(page, "Enter Enter");
  await waitForText(page, /Flag with R/);
  expect(Number((await screenText(page)).match(/\d+/g)[1])).toBeGreaterThanOrEqual(2);
});

test("Five in a Row: a cancelled touch and one that slides off the side place nothing", async () => {
  const page = await playing("five-in-a-row", TOUCH);
  const [fingers, start] = [await fingersOn(page), await onScreen(page, 44, 60)];
  await fingers.down(start);
  await fingers.cancel();
  await fingers.down(start);
  await fingers.move({ ...start, x: 1 });
  await fingers.up();
  await press(page, "KeyC");
  await announced(page, /right: empty/);
  expect(await screenText(page)).toMatch(/Black to play\W+1\b/);
});
