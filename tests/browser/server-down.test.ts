/** A page with no service worker, whose server goes away. `usePhone` fails a test that has an uncaught error. */
import { test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { notice, press, usePhone } from "../support/player.ts";
import { atStep, expectStored, openWalker, placeKept } from "../support/states.ts";

const site = usePhone();
const ADVICE = /could not be downloaded. Check the connection, and reload the page/;

test("the settings and the red key say what is wrong, and a reload mends it", async () => {
  const page = await site.open({ query: "?game=gobang", shows: /Press any key/ });
  await page.route(/^http/, (route) => route.abort());
  await press(page, "o");
  await notice(page, ADVICE).waitFor();
  await press(page, "Escape");
  await notice(page, /The menu could not start: Part of the page could not be downloaded/).waitFor();
  await page.unrouteAll();
  await page.reload();
  await waitForText(page, /Press any key/);
});

test("the red key keeps a .jar's saves and place although the menu cannot follow", async () => {
  const page = await openWalker(site, 2);
  await placeKept(page);
  await page.reload();
  await atStep(page, 2);
  await page.route(/^http/, (route) => route.abort());
  await press(page, "Escape");
  await notice(page, ADVICE).waitFor();
  await expectStored(page, "steps").toEqual({ exit: 2 });
  await page.unrouteAll();
  await page.reload();
  await atStep(page, 2);
});

test.each([/parts\/jvm\./, /parts\/state\./, /assets\/states-/])(
  "a place outlasts launches without %s",
  async (file) => {
    const page = await openWalker(site, 2);
    await placeKept(page);
    const address = page.url();
    await page.route(file, (route) => route.abort());
    for (let launch = 0; launch < 3; launch++) {
      await page.goto(address);
      await notice(page, ADVICE).waitFor();
      // The page goes back in its history to the menu, which would cancel a navigation that had begun.
      await page.waitForURL(site.url);
    }
    await page.unrouteAll();
    await page.goto(address);
    await atStep(page, 2);
  },
);
