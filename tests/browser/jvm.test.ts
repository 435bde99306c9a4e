/** The built JVM in real browsers computes what it computes in Node, where the same fixtures are held to HotSpot. */
import { openGame } from "candybar/testing";
import { expect, onTestFinished, test } from "vitest";
import { workspace } from "../support/cli.ts";
import { launchFirefox } from "../support/firefox.ts";
import { readClasses } from "../support/java.ts";
import { jarFile, pick, screenText, usePhone } from "../support/player.ts";

const PATIENCE = { timeout: 120_000 };
const site = usePhone();
const jar = jarFile("all.jar", "MIDlet-1: All, , AllFixtures\n", readClasses());

async function checksumInNode() {
  const phone = await openGame(workspace({ "all.jar": jar.buffer }).path("all.jar"));
  phone.until(/Done/, 60_000);
  const checksum = phone.text().find((line) => /^\(-?\d+\)$/.test(line));
  expect(checksum).toBeDefined();
  return checksum;
}

test("Chromium runs the Java fixtures", async () => {
  const page = await site.open();
  await pick(page, jar);
  await expect.poll(() => screenText(page), PATIENCE).toMatch(/Done/);
  expect(await screenText(page)).toContain(await checksumInNode());
});

test("Firefox runs the Java fixtures", async () => {
  const firefox = await launchFirefox();
  onTestFinished(() => firefox.close());
  const text = () => firefox.evaluate('document.querySelector("[aria-live]").textContent');
  await firefox.goto(site.url);
  await expect.poll(text, PATIENCE).toMatch(/Double Mine/);
  await firefox.evaluate(`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob("${jar.buffer.toString("base64")}"), (c) => c.charCodeAt(0))], "all.jar"));
    const input = document.querySelector("input[type=file]");
    input.files = dataTransfer.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }`);
  await expect.poll(text, PATIENCE).toMatch(/Done/);
  expect(await text()).toContain(await checksumInNode());
});
