/** `candybar export`: writes one page that holds the phone and a game. */

import { factoryFor, loadGame } from "../hosts/headless/load.ts";
import type { Command } from "./command.ts";
import { locateGame } from "./installed.ts";
import { checkKind, checkWritable, kilobytes, writeOutput } from "./output.ts";
import { SETUP_FLAGS, setupFrom } from "./setup-flags.ts";
import { fillPage, loadCargo } from "./single-page.ts";

/** A scan can miss an image that a suite unpacks for itself, and these cost little. */
const SPARE_JAR_PARTS = ["jpeg", "gif", "bmp", "glyphs-extended"];

export const command: Command = {
  summary: "Write one self-contained page with the phone and a game",
  operands: ["<game>"],
  flags: {
    output: { short: "o", value: "FILE", help: "The page to write (default game.html)" },
    handset: { value: "ID", help: "A handset such as siemens-c65 (default: the one that the page would choose)" },
    screen: SETUP_FLAGS.screen,
  },
  details: `<game> is a bundled game, a .cart, a .jar, a .jad or a source folder.
The page works from a file, offline, and in another site's iframe.`,

  async run([name], { output = "game.html", handset, screen }) {
    checkKind(output, ".html");
    checkWritable(output);

    const game = await loadGame(locateGame(name), { readable: false });
    for (const warning of game.warnings ?? []) console.error(warning);
    const isJar = game.suite.kind === "jar";
    const setup = setupFrom({ handset: handset ?? "auto", screen }, game.suite);
    // It refuses a suite that cannot start, which is better heard now than from a player.
    await factoryFor(game.suite);
    const cargo = loadCargo(game, setup, { spare: ["recorder", ...(isJar ? SPARE_JAR_PARTS : [])] });
    const page = fillPage("export.html", cargo);
    writeOutput(output, page);
    console.log(`Wrote ${output} (${kilobytes(Buffer.byteLength(page))}).`);
    if (isJar && !handset && !screen) {
      console.log(`The screen is ${setup.width}x${setup.height}, which is a guess. --screen WxH sets another.`);
    }
    if (isJar && !handset) {
      console.log(`The handset is ${setup.handset.id}. --handset ID sets another.`);
    }
    return 0;
  },
};
