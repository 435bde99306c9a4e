/** M3G's pictures against WebGL's, in Chromium. docs/3d.md states the tolerances. */
import { afterAll, expect, test } from "vitest";
import { hashPixels } from "../../runtime/raster/hash.ts";
import { onM3g } from "../support/webgl/on-m3g.ts";
import { openScenes } from "../support/webgl/open.ts";
import { SCENES } from "../support/webgl/scenes.ts";

const { browser, page } = await openScenes();
afterAll(() => browser.close());

test.each(Object.keys(SCENES))("%s agrees with WebGL, and is the same in Node", async (name) => {
  const { mean, outliers, drawn } = await page.evaluate((scene) => compare(scene), name);
  expect(drawn).toBeGreaterThan(0.15);
  expect(mean).toBeLessThan(1);
  expect(outliers).toBeLessThan(0.01);
  const inNode = hashPixels(new Int32Array(onM3g(SCENES[name])().buffer));
  expect(await page.evaluate((json) => hashOf(JSON.parse(json)), JSON.stringify(SCENES[name]))).toBe(inNode);
});
