import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { libraryId } from "../../runtime/hosts/browser/storage/library-changes.ts";
import { chromiumOptions, serveBuild, waitForText } from "../support/browser.ts";
import { pick, press, screenText } from "../support/player.ts";
import { probeCart } from "../support/probe-cart.ts";

const KILLS = 20;

/**
 * From the first key on, fills record 1 and then record 2 of two stores with the words n = 1, 2, 3 and so on. So in any
 * state that a store really had, each record is uniform, and record 2 is equal to record 1 or one behind it.
 */
const WRITER = `
  const stores = ["a", "b"].map((name) => RecordStore.openRecordStore(name, true));
  const bytesOf = (n) => new Int8Array(new Int32Array(10000).fill(n).buffer);
  const valueOf = (bytes) => { const words = new Int32Array(bytes.slice().buffer); return words.length === 10000 && new Set(words).size === 1 ? words[0] : NaN; };
  for (const store of stores) while (store.getNumRecords() < 2) store.addRecord(bytesOf(0), 0, 40000);
  const found = stores.flatMap((store) => [1, 2].map((id) => valueOf(store.getRecord(id))));
  say("found", found.join());
  onKey = () => new Thread({ *run() {
    for (let step = 1; ; step++) {
      for (const [i, store] of stores.entries())
        for (const id of [1, 2]) { store.setRecord(id, bytesOf(found[2 * i + 1] + step), 0, 40000); yield* Thread.sleep(1); }
      if (step > 20) say("wrote", step);
    }
  } }).start();`;

test(`after each of ${KILLS} kills of the browser during writes, the stores reopen whole`, {
  timeout: 600_000,
}, async () => {
  const profile = mkdtempSync(join(tmpdir(), "candybar-profile-"));
  const server = await serveBuild();
  let context = null;
  onTestFinished(async () => {
    await Promise.all([context?.close(), server.close()]);
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  });

  let before = [0, 0, 0, 0];
  for (let round = 0; round <= KILLS; round++) {
    context = await chromium.launchPersistentContext(profile, {
      ...(await chromiumOptions()),
      serviceWorkers: "block",
    });
    const [page] = context.pages();
    await page.goto(`${server.url}?game=${libraryId({ vendor: "Tests", name: "Probe" })}`);
    if (round === 0) await pick(page, probeCart({ body: WRITER }));
    await waitForText(page, /found/);
    const found = /found (.*);/
      .exec(await screenText(page))[1]
      .split(",")
      .map(Number);
    for (const first of [0, 2]) {
      expect([0, 1], `round ${round} found ${found}`).toContain(found[first] - found[first + 1]);
      expect(found[first]).toBeGreaterThanOrEqual(before[first]);
    }
    before = found;
    if (round === KILLS) break;

    const cdp = await context.browser().newBrowserCDPSession();
    const { processInfo } = await cdp.send("SystemInfo.getProcessInfo");
    await press(page, "1");
    await waitForText(page, /wrote/);
    await page.waitForTimeout(round * 7);
    const closed = context.waitForEvent("close");
    process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    await closed;
  }
  expect(Math.min(...before)).toBeGreaterThan(KILLS);
});
