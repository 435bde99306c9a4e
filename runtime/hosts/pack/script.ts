/** Bundles a game's TypeScript into a cartridge's one script. */
import { dirname } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { build } from "rolldown";
import { FormatError } from "../../formats/format-error.ts";
import { lowerSyntax, MINIFY } from "./lower.ts";

/** CommonJS that requires only "candybar". The same source always gives the same text. */
export async function bundleScript(entry: string): Promise<string> {
  try {
    const { output } = await build({
      input: entry,
      cwd: dirname(entry),
      external: ["candybar"],
      platform: "neutral",
      tsconfig: false,
      plugins: [lowerSyntax("$$")],
      write: false,
      output: { format: "cjs", exports: "named", strict: true, esModule: false, codeSplitting: false, minify: MINIFY },
    });
    return output[0].code;
  } catch (error) {
    throw new FormatError(stripVTControlCharacters((error as Error).message));
  }
}
