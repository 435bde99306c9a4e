import { expect, test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { plugGamepad } from "../support/gamepad.ts";
import { choose, press, screenText, usePhone } from "../support/player.ts";
import { probeCart } from "../support/probe-cart.ts";

const site = usePhone();

test("a gamepad plays, sends diagonals on request, and lets go when unplugged", async () => {
  const page = await site.openProbe({}, probeCart({ body: `onKey = () => say("by", api.Device.inUse());` }));
  await press(page, "o");
  await choose(page, "Controls", "Diagonals");
  await press(page, "Escape");
  const pad = await plugGamepad(page);
  await pad.hold([1, -1], 0);
  await waitForText(page, /held -5,51;/);
  await pad.unplug();
  await waitForText(page, /held ;/);
  expect(await screenText(page)).toMatch(/count 1;.*by gamepad/s);
});

test("a game rumbles a gamepad, which stops when the game is closed", async () => {
  const page = await site.openProbe({}, probeCart({ body: "onKey = () => Display.getDisplay(this).vibrate(9000);" }));
  const pad = await plugGamepad(page);
  await pad.hold([0, 0], 0);
  await waitForText(page, /count 1/);
  await press(page, "Escape");
  await waitForText(page, /Double Mine/);
  expect(await page.evaluate(() => window.rumbles)).toEqual([5000, 0]);
});

test("on an idle screen a gamepad is polled slowly, and is still heard", async () => {
  const page = await site.openProbe();
  const pad = await plugGamepad(page);
  const [frames, gaps] = await page.evaluate(async () => {
    let frames = 0;
    const { requestAnimationFrame } = window;
    window.requestAnimationFrame = () => frames++;
    window.polls.length = 0;
    while (window.polls.length < 6 && !frames) await new Promise((resolve) => setTimeout(resolve, 50));
    Object.assign(window, { requestAnimationFrame });
    return [frames, window.polls.slice(1).map((time, index) => time - window.polls[index])];
  });
  expect([frames, Math.min(...gaps) > 60]).toEqual([0, true]);
  await pad.hold([0, 1]);
  await waitForText(page, /held -2;/);
});
