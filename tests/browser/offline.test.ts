import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { serveFolder } from "../../runtime/cli/static-server.ts";
import { DIST, waitForText } from "../support/browser.ts";
import { notice, pick, press, screenText, usePhone } from "../support/player.ts";
import { probeCart } from "../support/probe-cart.ts";

const site = usePhone();

/** Visits a copy of the build under a sub-path, and waits until it is ready to work offline. */
async function install() {
  const root = mkdtempSync(join(tmpdir(), "candybar-site-"));
  const folder = join(root, "my", "phone");
  cpSync(DIST, folder, { recursive: true });
  const server = await serveFolder(pathToFileURL(`${root}/`), 0, "127.0.0.1");
  const unplug = () => server.close().closeAllConnections();
  onTestFinished(() => {
    unplug();
    rmSync(root, { recursive: true });
  });
  const url = `http://127.0.0.1:${server.address().port}/my/phone/`;
  const page = await (await site.browser.newContext()).newPage();
  await page.goto(url);
  await notice(page, /ready for offline use/).waitFor({ timeout: 60_000 });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { page, url, folder, unplug };
}

test("after one visit under a sub-path, everything works with the server gone", async () => {
  const { page, url, unplug } = await install();
  const cdp = await page.context().newCDPSession(page);
  const { errors, data } = await cdp.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).icons.length]).toEqual([[], 2]);
  await cdp.send("Network.clearBrowserCache");
  unplug();
  await page.goto(`${url}?game=gobang&seed=3`);
  await waitForText(page, /Press any key/);
  await pick(page, probeCart({ name: "贪吃蛇" }));
  await waitForText(page, /count 0/);
  await press(page, "Escape");
  await waitForText(page, /贪吃蛇/);
  await waitForText(page, /Double Mine/);
  // The page asks how its offline copy stands only a while after its first frame.
  const settings = async () => {
    await press(page, "o");
    const text = await page.getByRole("dialog").innerText();
    await press(page, "Escape");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    return text;
  };
  await expect.poll(settings, { timeout: 30_000, interval: 300 }).toContain("Ready for offline use.");
});

test("an update waits while a game is open, and arrives at the next visit", async () => {
  const { page, url, folder, unplug } = await install();
  await pick(page, probeCart());
  await waitForText(page, /count 0/);
  await press(page, "7");
  const edit = (name, change) => writeFileSync(join(folder, name), change(readFileSync(join(folder, name), "utf8")));
  edit("index.html", (html) => html.replace("<h1>Candybar", "<h1>Newer"));
  edit("sw.js", (script) => script.replace(/("index.html",\s*"?revision"?:\s*")/, "$1newer"));
  await page.evaluate(() => void navigator.serviceWorker.ready.then((registration) => registration.update()));
  await notice(page, /A new version is ready/).waitFor({ timeout: 60_000 });
  await press(page, "8");
  await expect.poll(() => screenText(page), { timeout: 20_000 }).toMatch(/keys 55 56;/);

  const visit = async () => {
    await page.goto("about:blank");
    await page.waitForTimeout(500);
    await page.goto(url);
    return page.textContent("h1");
  };
  await expect.poll(visit, { timeout: 60_000 }).toBe("Newer");
  unplug();
  await page.goto(url);
  await waitForText(page, /Double Mine/);
  expect(await page.textContent("h1")).toBe("Newer");
});

test.each([
  ["", /Five in a Row/],
  ["?game=double-mine", /Press any key/],
])("a cold start at /%s takes at most three round trips", async (query, firstFrame) => {
  // Requests are held until no more come, and then answered together. Each such batch is a round trip.
  const QUIET_MS = 1500;
  let trips = 0;
  let held = [];
  let timer = null;
  const before = (page) =>
    page.route(/^http/, (route) => {
      held.push(route);
      clearTimeout(timer);
      timer = setTimeout(() => {
        trips++;
        for (const waiting of held) waiting.continue();
        held = [];
      }, QUIET_MS);
    });
  await site.open({ query, before, shows: firstFrame });
  clearTimeout(timer);
  expect(trips).toBeLessThanOrEqual(3);
});
