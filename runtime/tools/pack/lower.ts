/** Lowers a bundle's syntax for the oldest browsers that we support, with no cost in speed. */
import type { Plugin } from "rolldown";
import { transformSync } from "rolldown/utils";
import { flattenPrivates } from "./privates.ts";

export const BROWSERS = ["chrome80", "firefox84", "safari14.1"];
/** The newest syntax that all of them read. */
const SYNTAX = "es2020";

/** Options for rolldown's minifier, which would otherwise bring newer syntax back. */
export const MINIFY = { compress: { target: SYNTAX }, mangle: true, codegen: { removeWhitespace: true } };

/**
 * A plugin that lowers each finished chunk. `sigil` starts the names that replace `#private` ones, and differs between
 * bundles whose classes extend each other.
 */
export function lowerSyntax(sigil: string): Plugin {
  return {
    name: "candybar:lower-syntax",
    renderChunk(code, chunk, _options, { chunks }) {
      const ordinal = Object.keys(chunks).sort().indexOf(chunk.fileName);
      const lowered = transformSync("chunk.js", flattenPrivates(code, sigil, `${ordinal}_`), {
        target: SYNTAX,
        tsconfig: false,
        assumptions: { setPublicClassFields: true },
        typescript: { removeClassFieldsWithoutInitializer: true },
      });
      if (lowered.errors.length > 0) throw lowered.errors[0];
      return { code: lowered.code, map: null };
    },
  };
}
