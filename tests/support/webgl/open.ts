/** Opens the page that draws scenes both ways, in a Chromium whose WebGL is its software renderer, SwiftShader. */
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { lowerSyntax, MINIFY } from "../../../runtime/tools/pack/lower.ts";
import { launchChromium } from "../browser.ts";

/** Lowered and minified as the runtime is when it ships. */
export async function pageScript() {
  const input = fileURLToPath(new URL("page.ts", import.meta.url));
  const { output } = await build({
    input,
    plugins: [lowerSyntax("$")],
    write: false,
    output: { format: "iife", minify: MINIFY },
  });
  return output[0].code;
}

export async function openScenes(args = []) {
  const content = await pageScript();
  const browser = await launchChromium(["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...args]);
  const page = await browser.newPage();
  await page.addScriptTag({ content });
  return { browser, page };
}
