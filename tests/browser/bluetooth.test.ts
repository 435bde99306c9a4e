/** Bluetooth between two profiles of Chromium, through the page's own relay. */
import { expect, test } from "vitest";
import { radioJar } from "../support/bluetooth.ts";
import { serveBuild, waitForText } from "../support/browser.ts";
import { choose, notice, pick, press, usePhone } from "../support/player.ts";

const site = usePhone();
const TALK = { name: "talk.jar", mimeType: "application/java-archive", buffer: Buffer.from(radioJar("Talk")) };

/** A profile with Talk on its screen. `sockets` lists what the page has dialled. */
async function openTalk() {
  const page = await site.open();
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await pick(page, TALK);
  await waitForText(page, /ready/);
  return { page, sockets };
}

const panel = (page, hasText) => page.locator("#panel").filter({ hasText });

test("one player hosts, another joins with the phone's keys, and their talk outlasts the relay but allows no states", async () => {
  const [{ page: host, sockets }, { page: guest }] = await Promise.all([openTalk(), openTalk()]);
  await press(host, "Digit1");
  await panel(host, /Talk looks for other phones/).waitFor();
  expect(sockets).toEqual([]);
  await choose(host, "Host");
  const [code] = (await panel(host, /code \d{6}/).textContent()).match(/\d{6}/);
  expect(new URL(host.url()).searchParams.get("link")).toBe(code);

  await press(guest, "Digit3");
  await choose(guest, "Join");
  for (const digit of code) await guest.locator(`[data-key="${digit}"]`).click();
  await press(guest, "Enter");
  await waitForText(guest, /I am/);
  await press(guest, "Digit7");
  await Promise.all([waitForText(host, /heard 7/), waitForText(guest, /echo 7/)]);

  await site.server.close();
  await notice(guest, /Reconnecting/).waitFor();
  await press(guest, "Digit9");
  site.server = await serveBuild(Number(new URL(site.url).port));
  await waitForText(guest, /echo 9/);

  await press(host, "KeyS");
  await notice(host, /a connection to another phone is open/).waitFor();
  await guest.reload();
  await waitForText(host, /IOException/);
});

test("a player who declines dials nothing, and the game finds nobody", async () => {
  const { page, sockets } = await openTalk();
  await press(page, "Digit3");
  await choose(page, "Not now");
  await waitForText(page, /found 0/);
  expect(sockets).toEqual([]);
});
