/** For tests of the page: small cartridges written on the spot, and the ways that a player works the phone. */
import { strToU8, zipSync } from "fflate";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium, serveBuild, waitForText } from "./browser.ts";
import { probeCart } from "./probe-cart.ts";

/** Gives a test file one browser and one server. Each `open` is a new profile, closed after the test. */
export function usePhone() {
  const site = { browser: null, server: null, url: "" };
  const errors = [];
  beforeAll(async () => {
    [site.browser, site.server] = await Promise.all([launchChromium(), serveBuild()]);
    site.url = site.server.url;
  });
  afterEach(async () => {
    await Promise.all(site.browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([site.browser.close(), site.server.close()]));

  site.open = async ({ query = "", shows = /Double Mine/, before, ...options } = {}) => {
    const context = await site.browser.newContext({ serviceWorkers: "block", ...options });
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    if (before) await before(page);
    await page.goto(site.url + query);
    if (shows) await waitForText(page, shows);
    return page;
  };
  site.openProbe = async (options = {}, cart = probeCart()) => {
    const page = await site.open(options);
    await pick(page, cart);
    await waitForText(page, /count 0/);
    return page;
  };
  return site;
}

export function textFile(name, text) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text) };
}

export function jarFile(name, manifest, files) {
  const zip = zipSync({ "META-INF/MANIFEST.MF": strToU8(manifest), ...files });
  return { name, mimeType: "application/java-archive", buffer: Buffer.from(zip) };
}

export const pick = (page, ...files) => page.setInputFiles("input[type=file]", files);

export async function drop(page, ...files) {
  const dataTransfer = await page.evaluateHandle(
    (list) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of list) transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    files.map(({ name, buffer }) => [name, [...buffer]]),
  );
  await page.dispatchEvent("#screen", "drop", { dataTransfer });
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Works the page's menus with the arrows and Enter alone. */
export async function choose(page, ...labels) {
  for (const label of labels) {
    const row = page
      .locator("#panel .row")
      .filter({ hasText: new RegExp(`^${label}`) })
      .first();
    await row.waitFor();
    while (!(await row.evaluate((element) => element.contains(document.activeElement)))) await press(page, "ArrowDown");
    await press(page, "Enter");
  }
}

export const notice = (page, hasText) => page.locator("#notices div").filter({ hasText });

export const screenText = (page) => page.locator("[aria-live]").textContent();

/** The bytes of the file that `action` makes the page download. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

/** Waits until the probe's saved count in the database is `count`. */
export async function waitForSavedCount(page, count) {
  const read = () =>
    new Promise((resolve) => {
      indexedDB.open("candybar").onsuccess = ({ target: { result } }) => {
        result.transaction("data").objectStore("data").get('saves["Tests","Probe"]').onsuccess = ({ target }) =>
          resolve(target.result?.stores[0]?.records[0]?.[1][0]);
        result.close();
      };
    });
  await expect.poll(() => page.evaluate(read), { timeout: 20_000 }).toBe(count);
}
