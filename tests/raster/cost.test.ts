/** What drawing costs, counted rather than timed: work follows the clip, and nothing is allocated. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { expect, test, vi } from "vitest";
import { DirectUtils } from "../../runtime/apis/nokia/direct-utils.ts";
import { TiledLayer } from "../../runtime/midp/game/tiled-layer.ts";
import { Image } from "../../runtime/midp/lcdui/image.ts";
import { imageOf } from "../support/sketch.ts";

const MAX = 2 ** 31 - 1;
const HALF = -(2 ** 30);

test.each([
  ["drawLine", [~MAX, ~MAX, MAX, MAX]],
  ["drawLine", [~MAX, 100, MAX, 106]],
  ["drawRect", [101, HALF, MAX, MAX]],
  ["fillRoundRect", [HALF, HALF, MAX, MAX, MAX, MAX]],
  ["drawArc", [102, HALF, MAX, MAX, 10, 300]],
  ["fillArc", [HALF, HALF, MAX, MAX, 10, 350]],
  ["fillTriangle", [~MAX, ~MAX, MAX, ~MAX, 0, MAX]],
  ["fillPolygon", [Int32Array.of(~MAX, MAX, 0), 0, Int32Array.of(~MAX, ~MAX, MAX), 0, 3, -1]],
])("%s at the int limits does no more work than its clip has pixels", (method, args) => {
  for (const stroke of [0, 1]) {
    const g = Image.createImage(300, 300).getGraphics();
    g.setClip(100, 100, 8, 8);
    g.setStrokeStyle(stroke);
    const fill = vi.spyOn(g._pen, "fill");
    (method in g ? g : DirectUtils.getDirectGraphics(g))[method](...args);
    expect(fill.mock.calls.length).toBeGreaterThan(0);
    expect(fill.mock.calls.length).toBeLessThanOrEqual(8 * 8);
  }
});

test("a tiled layer visits only the cells under the clip", () => {
  const tile = imageOf("12", "34");
  const layer = new TiledLayer(1000, 1000, tile, 2, 2);
  layer.fillCells(0, 0, 1000, 1000, 1);
  layer.setPosition(-900, -900);
  const g = Image.createImage(100, 100).getGraphics();
  g.setClip(10, 10, 4, 4);
  const draw = vi.spyOn(layer.$sheet, "draw");
  layer.paint(g);
  expect(draw).toHaveBeenCalledTimes(4);
});

test("drawing allocates nothing", async () => {
  const input = fileURLToPath(new URL("allocation-probe.ts", import.meta.url));
  const { output } = await build({ input, platform: "node", write: false, output: { format: "cjs" } });
  // The interpreter boxes fractions, so the calls are measured once they are compiled.
  const flags = ["--no-concurrent-recompilation", "--min-semi-space-size=64"];
  const report = execFileSync(process.execPath, flags, { input: output[0].code, encoding: "utf8", stdio: "pipe" });
  const bytesPerCall = Object.entries(JSON.parse(report));
  expect(bytesPerCall.length).toBeGreaterThan(20);
  expect(bytesPerCall.filter(([, bytes]) => bytes >= 4)).toEqual([]);
});

test("no pixel depends on a function whose result differs between engines", () => {
  for (const folder of ["raster", "midp/lcdui", "midp/game", "apis/nokia"]) {
    const url = new URL(`../../runtime/${folder}/`, import.meta.url);
    for (const name of readdirSync(url, { recursive: true }).filter((file) => /(?<!sound)\.ts$/.test(file))) {
      expect(readFileSync(new URL(name, url), "utf8"), name).not.toMatch(
        /Math\.(a?sin|a?cos|a?tan2?|pow|exp|log|hypot)\(/,
      );
    }
  }
});
