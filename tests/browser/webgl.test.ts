/** M3G's pictures against WebGL's, in Chromium. docs/3d.md states the tolerances. */
import { afterAll, expect, test } from "vitest";
import { hashPixels } from "../../runtime/raster/hash.ts";
import { launchFirefox } from "../support/firefox.ts";
import { onM3g } from "../support/webgl/on-m3g.ts";
import { openScenes, pageScript } from "../support/webgl/open.ts";
import { SCENES } from "../support/webgl/scenes.ts";

const { browser, page } = await openScenes();
afterAll(() => browser.close());

test.each(Object.keys(SCENES))("%s agrees with WebGL", async (name) => {
  const { mean, outliers, drawn } = await page.evaluate((scene) => compare(scene), name);
  expect(drawn).toBeGreaterThan(0.15);
  expect(mean).toBeLessThan(1);
  expect(outliers).toBeLessThan(0.01);
});

test("Node, Chromium and Firefox draw the same pixels", async () => {
  const scenes = Object.values(SCENES);
  const inNode = scenes.map((scene) => hashPixels(new Int32Array(onM3g(scene)().buffer))).join();
  const hashes = `${JSON.stringify(scenes)}.map(hashOf).join()`;
  expect(await page.evaluate(hashes)).toBe(inNode);
  const firefox = await launchFirefox();
  try {
    expect(await firefox.evaluate(`${await pageScript()};${hashes}`)).toBe(inNode);
  } finally {
    await firefox.close();
  }
});
