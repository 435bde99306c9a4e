import { expect, onTestFinished, test } from "vitest";
import { findWebKit } from "../../scripts/browsers.js";
import { serveBuild } from "../support/browser.ts";
import { suiteOf } from "../support/suites.ts";
import { launchWebKit } from "../support/webkit.ts";

const ENTER = "\uE006";

function chooseFile(bytes) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([Uint8Array.from(bytes)], "counter.jar"));
  const input = document.querySelector("input[type=file]");
  input.files = transfer.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

test.skipIf(!findWebKit())("WebKit plays Double Mine and a .jar (skipped without WebKitGTK's driver)", async () => {
  const [webkit, site] = await Promise.all([launchWebKit(), serveBuild()]);
  onTestFinished(() => Promise.all([webkit.close(), site.close()]));
  const text = () => webkit.evaluate(() => document.querySelector("[aria-live]").textContent);
  const see = (pattern) => expect.poll(text, { timeout: 60_000 }).toMatch(pattern);
  // A screen ignores a key that comes straight after the one that opened it.
  const enterUntil = (pattern) =>
    expect
      .poll(async () => (pattern.test(await text()) ? true : void (await webkit.press([ENTER]))), {
        timeout: 60_000,
        interval: 1000,
      })
      .toBe(true);

  await webkit.goto(`${site.url}?game=double-mine`);
  await see(/Press any key/);
  await enterUntil(/Player\d to play/);

  await webkit.goto(site.url);
  await see(/Five in a Row/);
  await webkit.evaluate(chooseFile, [...suiteOf(["Counter"])]);
  await see(/Menu/);
  await webkit.press(["w", "5", "5"]);
  await see(/Score 2/);
});
