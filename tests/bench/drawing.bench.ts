/**
 * Five scenes in one Chromium run: on our Graphics, with the copy to a canvas, and on Canvas2D calls, with a one-pixel
 * readback that makes it pay for deferred drawing. `--jitless` runs both without the JIT.
 */
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { lowerSyntax, MINIFY } from "../../runtime/tools/pack/lower.ts";
import { launchChromium } from "../support/browser.ts";
import { SCENES } from "./drawing/scenes.ts";

const ROUNDS = 60;
const TARGET = 6;
const jitless = process.argv.includes("--jitless");

const input = fileURLToPath(new URL("drawing/page.ts", import.meta.url));
// Lowered and minified as the runtime is when it ships.
const { output } = await build({
  input,
  plugins: [lowerSyntax("$")],
  write: false,
  output: { format: "iife", minify: MINIFY },
});
const browser = await launchChromium(jitless ? ["--js-flags=--jitless"] : []);
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  console.log(`Chromium ${browser.version()}${jitless ? " without the JIT" : ""}, best of ${ROUNDS} rounds\n`);
  console.log("| Scene | Ours, µs a frame | Canvas2D, µs a frame | Times faster |\n| --- | ---: | ---: | ---: |");
  const ratios = [];
  for (const name of Object.keys(SCENES)) {
    const { oursMs, canvasMs, differs } = await page.evaluate(([n, rounds]) => measure(n, rounds), [name, ROUNDS]);
    // The fonts differ, and Canvas2D blends premultiplied colours, which costs it a level or two.
    if (name !== "text" && differs > 2)
      throw new Error(`The two sides draw "${name}" differently, by ${differs} levels.`);
    ratios.push(canvasMs / oursMs);
    const micros = [oursMs, canvasMs].map((ms) => (1000 * ms).toFixed(0));
    console.log(`| ${name} | ${micros.join(" | ")} | ${(canvasMs / oursMs).toFixed(2)} |`);
  }
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  console.log(`\nGeometric mean: ${mean.toFixed(2)} times faster${jitless ? "" : ` (the target is ${TARGET})`}`);
} finally {
  await browser.close();
}
