/** The browser's address, Back, Forward and reload. */
import { expect, test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { build, click } from "../support/collection.ts";
import { pick, press, usePhone } from "../support/player.ts";

const site = usePhone();
const MENU = /Options\s+Settings/;

test("the address follows the game: Back returns to the menu, and Forward and a reload to the game", async () => {
  const page = await site.open({ query: "?seed=7" });
  await press(page, "Enter");
  await waitForText(page, /Press any key/);
  expect(page.url()).toBe(`${site.url}?seed=7&game=double-mine`);
  await page.reload();
  await waitForText(page, /Press any key/);
  await page.goBack();
  await waitForText(page, MENU);
  expect(page.url()).toBe(`${site.url}?seed=7`);
  await page.goForward();
  await waitForText(page, /Press any key/);
});

test("a game that was opened by its address has the menu behind it, and the end key leaves no entries", async () => {
  const page = await site.open({ query: "?game=double-mine", shows: /Press any key/ });
  for (const key of ["Escape", "Enter", "Escape", "Enter"]) {
    await press(page, key);
    await waitForText(page, key === "Enter" ? /Press any key/ : MENU);
  }
  await page.waitForURL(/game=double-mine/);
  await page.goBack();
  await waitForText(page, MENU);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a reload returns to the same MIDlet of an added suite, whose options give its address", async () => {
  const page = await site.open({ permissions: ["clipboard-read", "clipboard-write"] });
  await pick(page, build("r.jar", { "MIDlet-2": "Other one,,Reporter$Second" }));
  await click(page, "Other one");
  await waitForText(page, /second/);
  await page.reload();
  await waitForText(page, /second/);
  await press(page, "o");
  await click(page, "This game", "Copy its address");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`${site.url}?game=reporter-1fqdey9`);
});
