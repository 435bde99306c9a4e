import { expect, test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { fingersOn, keyOf, pointIn, TOUCH } from "../support/fingers.ts";
import { choose, notice, press, screenText, usePhone } from "../support/player.ts";
import { probeCart } from "../support/probe-cart.ts";

const site = usePhone();
const PEN = `const heard = [];
  for (const name of ["Pressed", "Released", "Cancelled", "Secondary"])
    canvas["pointer" + name] = () => say("pen", heard.push(name[0]) && heard.join(""));
  onKey = () => say("by", api.Device.inUse());`;

async function openProbe(body = PEN) {
  const page = await site.openProbe(TOUCH, probeCart({ body }));
  return { page, fingers: await fingersOn(page) };
}

test("one thumb steers eight ways and past the rim, beside another finger, until it is cancelled", async () => {
  const { page, fingers } = await openProbe();
  const centre = await pointIn(keyOf(page, "fire"));
  const radius = await page.$eval("#stick", (stick) => stick.offsetWidth / 2);
  const thumb = (x, y) => ({ x: centre.x + x * radius, y: centre.y + y * radius, id: 0 });
  const five = await pointIn(keyOf(page, "5"), 0.5, 0.5, 1);
  await fingers.down(thumb(-0.7, 0), five);
  await waitForText(page, /held -3,53;/);
  await fingers.move(thumb(-0.5, -0.5), five);
  await waitForText(page, /held -1,-3,53;/);
  await fingers.move(thumb(0, 0), five);
  await waitForText(page, /held 53;/);
  await fingers.move(thumb(0, -1.5), five);
  await waitForText(page, /held -1,53;/);
  await fingers.cancel();
  await waitForText(page, /count 0;\s*held ;\s*keys -3 53 -1 -1;.*by keypad/s);
});

test("each touch of a key ticks, unless vibration is off", async () => {
  const { page } = await openProbe();
  await page.evaluate(() => {
    window.ticks = [];
    navigator.vibrate = (ms) => window.ticks.push(ms);
  });
  await press(page, "1");
  await keyOf(page, "2").tap();
  await press(page, "o");
  await choose(page, "Controls", "Vibration");
  await press(page, "Escape");
  await keyOf(page, "3").tap();
  await waitForText(page, /keys 49 50 51;/);
  expect(await page.evaluate(() => window.ticks)).toEqual([8]);
});

test("the red key is far from the digits either way up, and takes two taps in a row", async () => {
  const { page, fingers } = await openProbe();
  for (const viewport of [{ width: 844, height: 390 }, { width: 360, height: 560 }, TOUCH.viewport]) {
    await page.setViewportSize(viewport);
    await page.locator(viewport.width > 400 ? "body.wide" : "body.tall").waitFor({ state: "attached" });
    const [end, two] = await Promise.all(["end", "2"].map((name) => keyOf(page, name).boundingBox()));
    expect(two.x - end.x - end.width).toBeGreaterThan(44);
  }
  const [end, two] = await Promise.all(["end", "2"].map((name) => pointIn(keyOf(page, name))));
  const now = Date.now() / 1000;
  for (const [index, point] of [end, two, end].entries()) await fingers.tap(point, now + index / 10);
  await notice(page, "Tap the red key again to close Probe.").waitFor();
  await waitForText(page, /keys 50;/);
  await fingers.tap(end, now + 0.5);
  await waitForText(page, /Double Mine/);
});

test("a drifting finger makes a long press, and a touch that is taken away is no release", async () => {
  const { page, fingers } = await openProbe();
  const { x, y } = await pointIn(page.locator("#screen"));
  await fingers.down({ x, y });
  await fingers.move({ x: x + 10, y: y + 10 });
  await waitForText(page, /pen PS;/);
  await fingers.cancel();
  await waitForText(page, /pen PSC;/);
  await fingers.down({ x, y });
  await press(page, "p");
  await fingers.up();
  await press(page, "p 1");
  await waitForText(page, /pen PSCPS?C;\s*by keyboard/);
});

test("the finger that opens a menu presses nothing in it, and nor does the tail of a double tap", async () => {
  const { page, fingers } = await openProbe();
  const title = () => page.getByRole("dialog").getAttribute("aria-label");
  await press(page, "o");
  const thisGame = await pointIn(page.getByRole("button", { name: "This game" }));
  const resume = await pointIn(page.getByRole("button", { name: "Resume" }));
  await press(page, "Escape");
  const now = Date.now() / 1000;
  await fingers.down(thisGame);
  await press(page, "o");
  expect(await title()).toBe("Settings");
  await fingers.up();
  await press(page, "ArrowDown");
  expect(await page.evaluate(() => document.activeElement.textContent)).toMatch(/^Speed/);

  for (const at of [60, 60.15]) await fingers.tap(thisGame, now + at);
  await page.getByRole("dialog", { name: "Probe" }).waitFor();
  await press(page, "w");
  expect(await title()).toBe("Settings");
  for (const at of [70, 70.15]) await fingers.tap(resume, now + at);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await press(page, "1");
  await waitForText(page, /keys 49;/);
  expect(await screenText(page)).toMatch(/pen PS?C;/);
});

test("with the screen alone, a finger can still leave the game", async () => {
  const { page } = await openProbe();
  await press(page, "o");
  await choose(page, "Display", "Layout", "Screen only");
  await press(page, "Escape");
  await page.getByRole("button", { name: "Phone menu" }).tap();
  await page.getByRole("button", { name: "Close the game" }).tap();
  await waitForText(page, /Double Mine/);
});
