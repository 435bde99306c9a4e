/** One game's own options, and what the page says when it cannot go on. */
import { expect, test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { build, click, summary } from "../support/collection.ts";
import { notice, pick, press, screenText, usePhone } from "../support/player.ts";
import { probeCart } from "../support/probe-cart.ts";

const site = usePhone();
const asker = (fileName, Fate = "") => build(fileName, { name: "Asker", main: "Asker", Fate });
const notices = (page) => page.locator("#notices p").allTextContents();

async function type(page, text) {
  await page.locator("#panel input").fill(text);
  await press(page, "Enter");
}

test("a game is told the browser's language, and the player can set the handset, size, language and any property", async () => {
  const page = await site.open({ locale: "pt-BR" });
  await pick(page, asker("asker_6100.jar"));
  await waitForText(page, /on Nokia6100.*in pt-BR;.*imei null;.*width 128;/s);
  await press(page, "o");
  await click(page, "This game", "Handset Nokia 6100", "Nokia N73", "Screen size 240x320", "Any other size");
  await type(page, "20x20");
  await notice(page, /from 32 to 2048/).waitFor();
  await type(page, "300 × 200");
  await click(page, "Language");
  await type(page, "de");
  await click(page, "System properties", "Add a property");
  await type(page, "phone.imei = 35=1");
  await page.getByRole("button", { name: /^phone.imei/ }).waitFor();
  await press(page, "w");
  await click(page, "Restart");
  await waitForText(page, /on NokiaN73.*in de;.*imei 35=1;.*width 300;/s);
});

test("two tabs that change different games' options keep both", async () => {
  const first = await site.open();
  const second = await first.context().newPage();
  await second.goto(site.url);
  await waitForText(second, /Double Mine/);
  await press(first, "q");
  await press(second, "ArrowDown q");
  await click(first, "Keys", "Soft keys swapped");
  await click(second, "Text", "Greek");
  await first.reload();
  await waitForText(first, /Double Mine/);
  await press(first, "q");
  await click(first, "Keys Soft keys swapped");
  await press(first, "Escape ArrowDown q");
  await click(first, "Text Greek");
  expect(await first.getByRole("dialog").getAttribute("aria-label")).toBe("Text");
});

test("a game's own speed is kept, and multiplies the phone's", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      const { postMessage } = MessagePort.prototype;
      MessagePort.prototype.postMessage = function (message, ...rest) {
        if (message?.[0] === "setSpeed") window.speed = message[1];
        postMessage.call(this, message, ...rest);
      };
    });
  const page = await site.openProbe({ before });
  const expectSpeed = (speed) => expect.poll(() => page.evaluate(() => window.speed), { timeout: 20_000 }).toBe(speed);
  await press(page, "o");
  await click(page, "This game", "Text", "Western", "Speed", "×0.5");
  await press(page, "Escape");
  await expectSpeed(0.5);
  await page.reload();
  await waitForText(page, /count 0/);
  await press(page, "Equal");
  await expectSpeed(0.75);
  await press(page, "Escape");
  await expectSpeed(1);
});

test("pasted text goes to a game's text field, and not while a menu is over it", async () => {
  const body = `
    const field = new api.TextBox("Name", "", 40, 0);
    onKey = () => Display.getDisplay(this).setCurrent(field);`;
  const page = await site.openProbe({}, probeCart({ body, parts: "forms" }));
  const paste = (text) =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  await press(page, "1");
  await waitForText(page, /Name/);
  await paste("Zoë");
  await waitForText(page, /Zoë/);
  await page.getByRole("button", { name: "Phone menu" }).click();
  await page.getByRole("dialog").waitFor();
  await paste("lost");
  await press(page, "Escape");
  await paste("<b>");
  await waitForText(page, /<b>/);
  expect(await screenText(page)).toContain("Zoë<b>");
});

test("a game that dies for want of an API has one message, which names it", async () => {
  const page = await site.open();
  await pick(page, asker("a.jar", "location"));
  await notice(page, /another build/).waitFor();
  await waitForText(page, /Options/);
  expect(await notices(page)).toEqual([
    expect.stringMatching(/^Asker needs location \(JSR 179\), which Candybar does not have/),
  ]);
});

test("a game on the wrong maker's handset is offered the right one", async () => {
  const page = await site.open();
  await pick(page, asker("a_6100.jar", "lights"));
  await waitForText(page, /on Nokia6100/);
  await press(page, "o");
  await click(page, "This game", "Handset", "Siemens C65", "Restart");
  await page.getByRole("button", { name: "Play as Nokia 6100" }).click();
  await waitForText(page, /on Nokia6100/);
});

test("a build that dies is offered another, and no longer starts by default", async () => {
  const page = await site.open();
  await pick(page, asker("a_n73.jar", "throw"), asker("a_6100.jar"));
  await summary(page);
  await press(page, "Enter Enter");
  await page.getByRole("button", { name: "Try Nokia 6100, 128x128" }).waitFor();
  expect(await notices(page)).toEqual([
    "Asker cannot go on: it has hit an error of its own. Another build of it may run.",
  ]);
  await waitForText(page, /Options/);
  await press(page, "Enter");
  await waitForText(page, /on Nokia6100/);
  expect(await notices(page)).toEqual([]);
});
