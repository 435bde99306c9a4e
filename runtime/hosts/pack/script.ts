/** Bundles a game's TypeScript into a cartridge's one script. */
import { dirname, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { build, type Plugin } from "rolldown";
import { FormatError } from "../../formats/format-error.ts";
import { type Findings, inspect } from "./inspect.ts";
import { lowerSyntax, MINIFY } from "./lower.ts";

export interface Script extends Findings {
  /** CommonJS that requires only "candybar". */
  readonly code: string;
  /** A readable script's source map, as JSON. Its paths are relative to the entry's folder. */
  readonly map: string | null;
  /** The source files that went into it. */
  readonly sources: readonly string[];
}

/** The same source always gives the same text. A `readable` script is neither minified nor lowered. */
export async function bundleScript(entry: string, readable: boolean): Promise<Script> {
  const folder = dirname(entry);
  const found = new Map<string, Findings>();
  const inspector: Plugin = {
    name: "candybar:inspect",
    transform(code, id) {
      if (/\.[cm]?[jt]s$/.test(id) && !id.startsWith("\0")) found.set(id, inspect(relative(folder, id), code));
    },
    // A forbidden import has been noted, and is reported with its line once every file has been read.
    resolveId: (id, importer) => (importer && !/^\.\.?(\/|$)/.test(id) ? { id, external: true } : null),
  };
  const { output } = await build({
    input: entry,
    cwd: folder,
    platform: "neutral",
    tsconfig: false,
    logLevel: "silent",
    plugins: [inspector, !readable && lowerSyntax("$$")],
    optimization: { inlineConst: readable ? false : { mode: "all" } },
    write: false,
    output: {
      dir: folder,
      format: "cjs",
      exports: "named",
      strict: true,
      esModule: false,
      codeSplitting: false,
      comments: false,
      sourcemap: readable && "hidden",
      minify: !readable && MINIFY,
    },
  }).catch((error: Error) => {
    throw new FormatError(stripVTControlCharacters(error.message).trim());
  });

  const [{ code, map, exports }] = output;
  const sources = [...found.keys()].sort();
  const findings = sources.map((id) => found.get(id) as Findings);
  const noMidlet = exports.includes("default")
    ? []
    : ["main.ts: there is no default export. Export the MIDlet's class."];
  return {
    code,
    map: map?.toString() ?? null,
    sources,
    faults: [...findings.flatMap(({ faults }) => faults), ...noMidlet],
    warnings: findings.flatMap(({ warnings }) => warnings),
    resources: findings.flatMap(({ resources }) => resources),
  };
}
