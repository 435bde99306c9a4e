/** Packed ports that use the memory card, text messages and Bluetooth, in the page. */
import { expect, test } from "vitest";
import { pack } from "../../runtime/tools/pack/pack.ts";
import { waitForText } from "../support/browser.ts";
import { choose, pick, press, usePhone } from "../support/player.ts";
import { fixtureSource, porter } from "../support/port.ts";

const site = usePhone();
const { write } = porter();

async function openPort(source) {
  const buffer = Buffer.from(await pack(await write(fixtureSource(source))));
  const page = await site.open();
  await pick(page, { name: "port.cart", mimeType: "application/zip", buffer });
  return page;
}

test("a cartridge's file is on its memory card", async () => {
  const page = await openPort("card/src/Diary.java");
  await waitForText(page, /version 1.0.*launch 1.*read only/s);
  await page.click("[data-action=menu]");
  await choose(page, "This game", "Memory card");
  await page.locator("#panel").getByText("My diary.dat").waitFor();
});

test("a cartridge hears what the player chooses for its text message", async () => {
  const page = await openPort("card/src/Texter.java");
  await choose(page, 'Tell it "sent"');
  await page.locator("#panel").getByText("<b>UNLOCK</b> 2").waitFor();
  await choose(page, "Refuse all");
  await waitForText(page, /1 sent\W+2 refused\W+3 refused\W+4 refused/);
});

test("two cartridges talk over Bluetooth", async () => {
  const [host, guest] = await Promise.all([1, 2].map(() => openPort("bluetooth/src/radio/Talk.java")));
  await Promise.all([host, guest].map((page) => waitForText(page, /ready/)));
  await press(host, "Digit1");
  await choose(host, "Host");
  const shown = host.locator("#panel").filter({ hasText: /code \d{6}/ });
  const [code] = (await shown.textContent()).match(/\d{6}/);
  await press(guest, "Digit3");
  await choose(guest, "Join");
  for (const digit of code) await guest.locator(`[data-key="${digit}"]`).click();
  await press(guest, "Enter");
  await waitForText(guest, /I am/);
  await press(guest, "Digit7");
  await Promise.all([waitForText(host, /heard 7/), waitForText(guest, /echo 7/)]);
  expect(new URL(host.url()).searchParams.get("link")).toBe(code);
});
