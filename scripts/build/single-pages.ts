/** Builds index.html again as single files, for `candybar export` and `candybar dev` to put a game into. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, mergeConfig, type Plugin, type Rolldown } from "vite";
import { licenceText } from "./licences.ts";
import { PAGE_CONFIG } from "./page-config.ts";
import { sandboxAssets } from "./plugin.ts";
import { ROOT } from "./root.ts";
import type { Sandbox } from "./sandbox.ts";

const MAIN_ENTRY = "/runtime/player/main.ts";
const ENTRIES = { "export.html": "/runtime/player/export-main.ts", "dev.html": "/runtime/player/dev/main.ts" };

export async function buildSinglePages(sandbox: Sandbox): Promise<void> {
  for (const list of ["parts", "apis"])
    writeFileSync(join(ROOT, `lib/${list}.json`), JSON.stringify(sandbox.modules[list][list]));
  const assets = sandboxAssets(sandbox);
  for (const [name, entry] of Object.entries(ENTRIES))
    writeFileSync(join(ROOT, "lib", name), await buildPage(entry, assets));
}

async function buildPage(entry: string, assets: Plugin): Promise<string> {
  const swapEntry: Plugin = {
    name: "candybar:swap-entry",
    transformIndexHtml: { order: "pre", handler: (html) => html.replace(MAIN_ENTRY, entry) },
  };
  const { output } = (await build(
    mergeConfig(PAGE_CONFIG, {
      root: ROOT,
      configFile: false,
      logLevel: "error",
      plugins: [assets, swapEntry, withoutAmr()],
      build: { write: false, rolldownOptions: { output: { codeSplitting: false } } },
    }),
  )) as Rolldown.RolldownOutput;
  const html = output.find((file) => file.fileName === "index.html") as Rolldown.OutputAsset;
  // Either of these would change where the parser thinks that the script ends.
  const code = output[0].code.replace(/<(\/?script|!--)/gi, "\\x3c$1");
  const page = `${html.source}`.replace(
    /<script type="module"[^>]*><\/script>/,
    () => `<script type="module">${code}</script>`,
  );
  return `${page}\n<!--\n${licenceText().replace(/-{2,}/g, "-")}\n-->\n`;
}

/** A single file cannot load on demand, and the AMR decoder is larger than all the rest of it. */
function withoutAmr(): Plugin {
  const absent = 'throw new Error("A single page has no decoder for AMR");';
  return {
    name: "candybar:without-amr",
    enforce: "pre",
    load: (id) => (id.endsWith("/amr-decoder.ts") ? absent : null),
  };
}
