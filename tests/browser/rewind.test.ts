import { expect, test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { fingersOn, keyOf, pointIn, TOUCH } from "../support/fingers.ts";
import { plugGamepad } from "../support/gamepad.ts";
import { notice, press, screenText, usePhone } from "../support/player.ts";
import { expectStored, openWalker, placeKept, walkTo } from "../support/states.ts";

const site = usePhone();
const ticksOf = async (page) => Number(/ticks (\d+) whole/.exec(await screenText(page))[1]);
const expectTicks = (page) => expect.poll(() => ticksOf(page), { timeout: 20_000, interval: 20 });

test("a key, a finger and a gamepad's trigger each rewind while held, and the game then plays on", async () => {
  const page = await openWalker(site, 0, TOUCH);
  const [fingers, pad, point] = await Promise.all([fingersOn(page), plugGamepad(page), pointIn(keyOf(page, "rewind"))]);
  await press(page, "5");
  // There is no history from before the worker had the code for states, which a slow machine gets late.
  await placeKept(page);
  const first = await ticksOf(page);
  for (const [hold, letGo] of [
    [() => page.keyboard.down("z"), () => page.keyboard.up("z")],
    [() => fingers.down(point), () => fingers.up()],
    [() => pad.hold([0, 0], 7), () => pad.hold([0, 0])],
  ]) {
    await expectTicks(page).toBeGreaterThan(first + 25);
    await hold();
    await expectTicks(page).toBeLessThan(first + 15);
    await letGo();
  }
  await expectTicks(page).toBeGreaterThan(first + 25);
});

test("a rewind that takes records back says so, and can be undone", async () => {
  const page = await openWalker(site, 0);
  await press(page, "5");
  await expectTicks(page).toBeGreaterThan(30);
  await walkTo(page, 2);
  await press(page, "1");
  await expectStored(page, "steps").toEqual({ kept: 2 });
  await page.keyboard.down("z");
  await waitForText(page, /steps 0;/);
  await page.keyboard.up("z");
  await notice(page, "The game's saves were rewound with it.").getByText("Undo").click();
  await waitForText(page, /steps 2;/);
  await expectStored(page, "steps").toEqual({ kept: 2 });
});

test("the rewind key has room among thumb-sized keys, and a cartridge has none and fetches nothing of states", async () => {
  const page = await openWalker(site, 0, { ...TOUCH, viewport: { width: 360, height: 560 } });
  const widths = await page.$$eval("#phone > [data-key]", (keys) => keys.map((key) => key.offsetWidth));
  expect([widths.length, Math.min(...widths) >= 44]).toEqual([7, true]);
  await press(page, "Escape");
  await keyOf(page, "rewind").waitFor({ state: "detached" });

  const urls = [];
  const before = (page) => page.on("request", (request) => urls.push(request.url()));
  const other = await site.open({ query: "?game=gobang", shows: /Press any key/, before });
  await press(other, "s l z o");
  expect(await other.getByRole("dialog").innerText()).not.toMatch(/states/);
  expect(urls.filter((url) => /\/states-/.test(url))).toEqual([]);
});
