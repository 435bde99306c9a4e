/** `candybar pack`: writes a game's cartridge. */
import { basename, resolve } from "node:path";
import { packFolder } from "../tools/pack/pack.ts";
import type { Command } from "./command.ts";
import { checkKind, checkWritable, kilobytes, writeOutput } from "./output.ts";

export const command: Command = {
  summary: "Pack a game's folder into a cartridge",
  operands: ["[dir]"],
  flags: { output: { short: "o", value: "FILE", help: "The cartridge to write (default: the folder's name, .cart)" } },
  details:
    "The folder holds MANIFEST.MF, main.ts and, for resources, res/. The same folder always gives the same bytes.",

  async run([folder = "."], { output = `${basename(resolve(folder))}.cart` }) {
    checkKind(output, ".cart");
    checkWritable(output);
    const { bytes, script } = await packFolder(folder, { readable: false });
    for (const warning of script.warnings) console.error(warning);
    writeOutput(output, bytes);
    console.log(`Wrote ${output} (${kilobytes(bytes.length)}).`);
    return 0;
  },
};
