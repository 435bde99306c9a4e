/** The licences that must travel with the built page: ours, the fonts', and those of the libraries inside it. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { ROOT } from "./root.ts";

/** The libraries that a single page has too. */
export const EVERY_PAGE = ["@noble/hashes", "fflate", "howler", "idb-keyval", "uqr"];
const SITE = [...EVERY_PAGE, "@audio/decode-amr", "workbox-core"];

export function licenceText(libraries: readonly string[]): string {
  const licencesIn = (folder: string): string[] =>
    readdirSync(join(ROOT, folder))
      .filter((file) => /^LICEN[CS]E/.test(file))
      .map(
        (file) =>
          `==== ${folder.replace("node_modules/", "")}/${file}\n\n${readFileSync(join(ROOT, folder, file), "utf8")}`,
      );
  return [".", "assets/fonts", ...libraries.map((name) => `node_modules/${name}`)].flatMap(licencesIn).join("\n");
}

export function licenceFile(): Plugin {
  return {
    name: "candybar:licences",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "licences.txt", source: licenceText(SITE) });
    },
  };
}
