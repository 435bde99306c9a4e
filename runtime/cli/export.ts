/** `candybar export`: writes one page that holds the phone and a game. */
import { FormatError } from "../formats/format-error.ts";
import { factoryFor, loadGame } from "../hosts/headless/load.ts";
import type { Command } from "./command.ts";
import { locateGame } from "./installed.ts";
import { checkKind, checkWritable, kilobytes, writeOutput } from "./output.ts";
import { parseScreen } from "./setup-flags.ts";
import { fillPage, loadCargo } from "./single-page.ts";

/** A scan can miss an image that a suite unpacks for itself, and these cost little. */
const SPARE_JAR_PARTS = ["jpeg", "gif", "bmp", "glyphs-extended"];

export const command: Command = {
  summary: "Write one self-contained page with the phone and a game",
  operands: ["<game>"],
  flags: {
    output: { short: "o", value: "FILE", help: "The page to write (default game.html)" },
    screen: { value: "WxH", help: "For a .jar: the size of the screen (default: guessed)" },
  },
  details: `<game> is a bundled game, a .cart, a .jar, a .jad or a source folder.
The page works from a file, offline, and in another site's iframe.`,

  async run([name], { output = "game.html", screen }) {
    checkKind(output, ".html");
    checkWritable(output);
    const size = parseScreen(screen);
    const game = await loadGame(locateGame(name), { readable: false });
    for (const warning of game.warnings ?? []) console.error(warning);
    const isJar = game.suite.kind === "jar";
    if (size && !isJar) throw new FormatError("--screen is only for a .jar.");
    // It refuses a suite that cannot start, which is better heard now than from a player.
    await factoryFor(game.suite);
    const cargo = loadCargo(game, ["recorder", ...(isJar ? SPARE_JAR_PARTS : [])], size);
    const page = fillPage("export.html", cargo);
    writeOutput(output, page);
    console.log(`Wrote ${output} (${kilobytes(Buffer.byteLength(page))}).`);
    const guess = !size && cargo.game.screen;
    if (guess)
      console.log(`The screen is ${guess.width}x${guess.height}, which is a guess. --screen WxH sets another.`);
    return 0;
  },
};
