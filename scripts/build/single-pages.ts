/** Builds index.html again as single files, for `candybar export` and `candybar dev` to put a game into. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, mergeConfig, normalizePath, type Plugin, type Rolldown } from "vite";
import { EVERY_PAGE, licenceText } from "./licences.ts";
import { PAGE_CONFIG } from "./page-config.ts";
import { sandboxAssets } from "./plugin.ts";
import { ROOT } from "./root.ts";
import type { Sandbox } from "./sandbox.ts";

const MAIN_ENTRY = "/runtime/player/main.ts";
const ENTRIES = { "export.html": "/runtime/player/export-main.ts", "dev.html": "/runtime/player/dev/main.ts" };
/**
 * A single file carries every module that could load on demand, so these are replaced with an error. The decoder is
 * larger than all the rest of the page, and only a page with a menu of games leads to the others.
 */
const LEFT_OUT = {
  "runtime/hosts/browser/audio/amr-decoder.ts": "decoder for AMR",
  "runtime/player/home-screen.ts": "menu of games",
  "runtime/player/backup/make.ts": "backups",
  "runtime/player/backup/restore.ts": "backups",
  "runtime/player/files/add.ts": "library",
  "runtime/player/library/inspect.ts": "library",
  "runtime/player/library/learn.ts": "library",
};

export async function buildSinglePages(sandbox: Sandbox): Promise<void> {
  writeFileSync(join(ROOT, "lib/parts.json"), JSON.stringify(sandbox.parts));
  writeFileSync(join(ROOT, "lib/apis.json"), JSON.stringify(sandbox.modules.apis.apis));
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
      plugins: [assets, swapEntry, leaveOut()],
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
  return `${page}\n<!--\n${licenceText(EVERY_PAGE).replace(/-{2,}/g, "-")}\n-->\n`;
}

function leaveOut(): Plugin {
  const modules = new Map(Object.entries(LEFT_OUT).map(([path, what]) => [normalizePath(join(ROOT, path)), what]));
  return {
    name: "candybar:leave-out",
    enforce: "pre",
    load: (id) => (modules.has(id) ? `throw new Error("A page of one game has no ${modules.get(id)}.");` : null),
  };
}
