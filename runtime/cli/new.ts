/** `candybar new`: writes a small, complete game to start from. */
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "./command.ts";
import { PACKAGE_ROOT } from "./installed.ts";
import { writeOutput } from "./output.ts";
import { checkEmpty, wordsOf, writeScaffold } from "./project.ts";

export const command: Command = {
  summary: "Write a small, complete game with a test",
  operands: ["<dir>"],
  flags: {},
  details: "The folder must be new or empty. Its name becomes the game's, which MANIFEST.MF holds.",

  async run([folder]) {
    checkEmpty(folder);
    writeScaffold(folder);
    cpSync(fileURLToPath(new URL("assets/starter", PACKAGE_ROOT)), folder, { recursive: true });
    const title = wordsOf(folder).map((word) => word[0].toUpperCase() + word.slice(1));
    const manifest = join(folder, "MANIFEST.MF");
    writeOutput(manifest, readFileSync(manifest, "utf8").replace(/(?<=^MIDlet-Name: ).*/m, title.join(" ")));
    console.log(
      `Wrote a game in ${folder}. In that folder:\n\n  npm install\n  npm start\n  npm test\n\nTo port a game, read node_modules/candybar/docs/porting.md there.`,
    );
    return 0;
  },
};
