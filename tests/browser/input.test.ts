import { expect, test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { choose, press, screenText, usePhone } from "../support/player.ts";
import { probeCart } from "../support/probe-cart.ts";

const site = usePhone();
const TOUCH = { hasTouch: true, isMobile: true, deviceScaleFactor: 2, viewport: { width: 390, height: 750 } };
const pressedKeys = (page) => page.$$eval(".down", (keys) => keys.map((key) => key.dataset.key).sort());

async function centreOf(page, key, id = 0) {
  const { x, y, width, height } = await page.locator(`[data-key="${key}"]`).boundingBox();
  return { x: x + width / 2, y: y + height / 2, id };
}

test("the keyboard presses the phone's keys, which show it and never stick", async () => {
  const page = await site.openProbe();
  await press(page, "ArrowUp q w 7 e Shift+# Control+1");
  await waitForText(page, /keys -1 -6 -7 55 42 35;/);
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.down("5");
  await waitForText(page, /held -3,53;/);
  expect(await pressedKeys(page)).toEqual(["5", "left"]);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await waitForText(page, /held ;/);
  expect(await pressedKeys(page)).toEqual([]);
});

test("a key that is down when a menu opens is released, and the game hears nothing of the menu's keys", async () => {
  const page = await site.openProbe();
  await page.keyboard.down("1");
  await press(page, "o");
  await choose(page, "Display");
  await page.keyboard.up("1");
  await press(page, "Escape 2");
  await waitForText(page, /held ;\s*keys 49 50;/);
});

test("the mouse works keys and the screen, and leaves Enter as fire", async () => {
  const page = await site.openProbe();
  for (const key of ["up", "right", "down", "left", "9"]) await page.click(`[data-key="${key}"]`);
  await press(page, "Enter");
  await waitForText(page, /keys -1 -4 -2 -3 57 -5;/);
  await page.click("#screen", { position: { x: 21, y: 41 } });
  await waitForText(page, /pen up 10,20;/);
  await page.click("#screen", { position: { x: 351, y: 415 }, button: "right" });
  await waitForText(page, /pen secondary 175,207;/);
  await page.click('[data-key="end"]');
  await waitForText(page, /Double Mine/);
});

test("Enter works a button that was tabbed to, until the joystick moves", async () => {
  const page = await site.openProbe();
  await page.locator('[data-key="7"]').focus();
  await press(page, "Enter ArrowUp Enter");
  await waitForText(page, /keys 55 -1 -5;/);
});

test("a text field takes the keyboard's characters, and then gives its keys back", async () => {
  const body = `onKey = () => Display.getDisplay(this).setCurrent(new api.TextBox("Name", "", 20, 0));`;
  const page = await site.openProbe({}, probeCart({ body, parts: "forms" }));
  await press(page, "1");
  await waitForText(page, /Name/);
  await page.keyboard.type("Pow 2");
  await press(page, "x Backspace !");
  await waitForText(page, /Pow 2!/);
  await press(page, "Escape");
  await waitForText(page, /Double Mine/);
  await press(page, "w");
  await page.getByRole("dialog", { name: "Settings" }).waitFor();
});

test("fingers hold several keys, slide round the joystick, and let go when cancelled", async () => {
  const page = await site.openProbe(TOUCH);
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  const five = await centreOf(page, "5", 1);
  await touch("touchStart", await centreOf(page, "left"), five);
  await waitForText(page, /held -3,53;/);
  await touch("touchMove", await centreOf(page, "up"), five);
  await waitForText(page, /held -1,53;/);
  await touch("touchCancel");
  await waitForText(page, /held ;/);
  await page.tap('[data-key="3"]');
  await press(page, "0");
  await waitForText(page, /-1 51 48;/);
});

test("a keypad phone's own keys work the game, the page's menus and the end key", async () => {
  const page = await site.openProbe({ viewport: { width: 240, height: 320 } });
  const hardware = (key) =>
    page.evaluate((key) => {
      for (const type of ["keydown", "keyup"])
        document.activeElement.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
    }, key);
  for (const key of ["SoftLeft", "SoftRight", "4", "#", "ArrowDown"]) await hardware(key);
  await waitForText(page, /keys -6 -7 52 35 -2;/);
  await hardware("Call");
  await page.getByRole("dialog").waitFor();
  await hardware("SoftRight");
  expect(await page.getByRole("dialog").count()).toBe(0);
  await hardware("Backspace");
  await waitForText(page, /Double Mine/);
});

test("a remapped key shows in the legend and outlives a reload", async () => {
  const page = await site.openProbe();
  await press(page, "o");
  await choose(page, "Controls", "Keyboard", "Up");
  await press(page, "i Escape");
  expect(await page.locator("aside").innerText()).toMatch(/←\s*I\s*↓/);
  await page.reload();
  await waitForText(page, /Probe/);
  await press(page, "i i Enter");
  await waitForText(page, /count 0/);
});

test("a game's key layout turns the joystick into digits", async () => {
  const page = await site.openProbe();
  await press(page, "o");
  await choose(page, "This game", "Keys", "Joystick sends digits");
  await press(page, "Escape ArrowUp Enter");
  await waitForText(page, /keys 50 53;/);
});

test("a gamepad plays, sends diagonals on request, and lets go when unplugged", async () => {
  const page = await site.openProbe();
  await press(page, "o");
  await choose(page, "Controls", "Gamepad diagonals");
  await press(page, "Escape");
  await page.evaluate(() => {
    window.pads = [{ connected: true, axes: [1, -1], buttons: [{ pressed: true }] }];
    navigator.getGamepads = () => window.pads;
    dispatchEvent(new Event("gamepadconnected"));
  });
  await waitForText(page, /held -5,51;/);
  await page.evaluate(() => window.pads.fill(null));
  await waitForText(page, /held ;/);
  expect(await screenText(page)).toMatch(/count 1;/);
});
