/**
 * 3,000 lit and textured triangles that cover a 240x320 screen twice, in one Chromium run: with M3G, and with software
 * WebGL and a readback. `--jitless` runs without the JIT, and `--scenes` prints how the test scenes differ from WebGL's.
 */
import { openScenes } from "../support/webgl/open.ts";
import { SCENES } from "../support/webgl/scenes.ts";

const jitless = process.argv.includes("--jitless");
const [ROUNDS, FRAMES] = jitless ? [4, 2] : [40, 4];

const { browser, page } = await openScenes(jitless ? ["--js-flags=--jitless"] : []);
try {
  const session = await browser.newBrowserCDPSession();
  /** Of all Chromium's processes, since WebGL draws in another. */
  const cpuMs = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
  const timed = (side, frames) => page.evaluate((args) => time(...args), [side, frames]);

  console.log(`Chromium ${browser.version()}${jitless ? " without the JIT" : ""}, ms a frame\n`);
  console.log("| Filter | Clock | M3G | WebGL | Ratio |\n| --- | --- | ---: | ---: | ---: |");
  for (const filter of ["NEAREST", "LINEAR"]) {
    const { mean, drawn } = await page.evaluate((name) => prepare(name), filter);
    if (mean > 1 || drawn < 0.95) throw new Error(`The two sides draw different pictures, by ${mean} levels.`);
    const best = { ours: Infinity, webGl: Infinity };
    const cpu = {};
    for (let round = 0; round < ROUNDS; round++) {
      for (const side of Object.keys(best)) best[side] = Math.min(best[side], await timed(side, FRAMES));
    }
    for (const side of Object.keys(best)) {
      const before = await cpuMs();
      await timed(side, ROUNDS * FRAMES);
      cpu[side] = ((await cpuMs()) - before) / (ROUNDS * FRAMES);
    }
    for (const [clock, { ours, webGl }] of Object.entries({ [`Wall, best of ${ROUNDS}`]: best, "CPU, mean": cpu })) {
      console.log(
        `| ${filter} | ${clock} | ${[ours, webGl, ours / webGl].map((value) => value.toFixed(2)).join(" | ")} |`,
      );
    }
  }
  if (process.argv.includes("--scenes")) {
    console.log("\n| Scene | Mean difference | Pixels over 8 levels out |\n| --- | ---: | ---: |");
    for (const name of Object.keys(SCENES)) {
      const { mean, outliers } = await page.evaluate((scene) => compare(scene), name);
      console.log(`| ${name} | ${mean.toFixed(2)} | ${(100 * outliers).toFixed(2)}% |`);
    }
  }
} finally {
  await browser.close();
}
