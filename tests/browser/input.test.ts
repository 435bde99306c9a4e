import { expect, test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { choose, notice, press, screenText, usePhone } from "../support/player.ts";
import { probeCart } from "../support/probe-cart.ts";

const site = usePhone();
const pressedKeys = (page) => page.$$eval(".down", (keys) => keys.map((key) => key.dataset.key).sort());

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
  await expect.poll(() => page.locator("aside").innerText()).toMatch(/←\s*I\s*↓/);
  await page.reload();
  await waitForText(page, /count 0/);
  await press(page, "i");
  await waitForText(page, /keys -1;/);
});

test("a game's key layout turns the joystick into digits", async () => {
  const page = await site.openProbe();
  await press(page, "o");
  await choose(page, "This game", "Keys", "Joystick sends digits");
  await press(page, "Escape ArrowUp Enter");
  await waitForText(page, /keys 50 53;/);
});

test("a key that cannot be bound says why, and others show as they are printed", async () => {
  const page = await site.open();
  await press(page, "o");
  await choose(page, "Controls", "Keyboard", "Up");
  await press(page, "Control");
  await notice(page, /Ctrl belongs to the browser/).waitFor();
  await press(page, "ShiftLeft");
  await choose(page, "Down");
  await press(page, "Slash");
  expect(await page.locator("#panel").innerText()).toMatch(/Up\s+Left Shift, ↑\s+Down\s+\/, ↓/);
});

test("a number pad plays by position, and enters the digits written on it", async () => {
  const body = "onKey = (code) => api.Device.enterDigits(code !== 42);";
  const page = await site.openProbe({}, probeCart({ body }));
  await press(page, "Numpad8");
  await waitForText(page, /keys 50;/);
  await press(page, "Numpad8 Numpad1 e");
  await waitForText(page, /keys 50 56 49 42;/);
  await press(page, "Numpad1");
  await waitForText(page, /42 55;/);
});

test("a slow click is no long press, and the wheel turns by notches", async () => {
  const body = `const turns = []; canvas.pointerWheel = (...turn) => say("wheel", turns.push(turn) && turns.join(" "));
    canvas.pointerSecondary = () => say("long", "yes");`;
  const page = await site.openProbe({}, probeCart({ body }));
  await page.click("#screen", { delay: 700 });
  for (const down of [100, -300, 20, 20, 20]) await page.mouse.wheel(0, down);
  await waitForText(page, /wheel 0,1 0,-3 0,1;/);
  expect(await screenText(page)).not.toMatch(/long/);
});

test("announcements reach a live region as text, and then a ticking number is not read out", async () => {
  const body = `onKey = (code) => code === 49 && api.Device.announce("<b>B4</b>, a mine");
    canvas.keyReleased = () => {}; held.add = () => [];`;
  const page = await site.openProbe({}, probeCart({ body }));
  await press(page, "1 1");
  await expect
    .poll(() => page.getByRole("log").locator("p").allTextContents())
    .toEqual(Array(2).fill("<b>B4</b>, a mine"));
  await press(page, "2 2 2 2 2 2 2");
  await waitForText(page, /keys( 50){7};/);
  await press(page, "3");
  await waitForText(page, /51;/);
  expect(await page.getAttribute("#mirror", "aria-live")).toBe("off");
  await press(page, "Escape");
  await waitForText(page, /Double Mine/);
  expect(await page.getAttribute("#mirror", "aria-live")).toBe("polite");
});
