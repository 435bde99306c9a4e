/** Bundles a game's TypeScript into a cartridge's one script. */

import { dirname, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { build, type Plugin, type PluginContext } from "rolldown";
import { FormatError } from "../../formats/format-error.ts";
import { importedNames } from "./api-parts.ts";
import { checkedArrays } from "./checked-arrays.ts";
import { findEarlyReads } from "./cycles.ts";
import { type Findings, inspect } from "./inspect.ts";
import { lowerSyntax, MINIFY } from "./lower.ts";
import { SourceFile } from "./source-file.ts";
import { findDroppedWaits } from "./waits.ts";

const RELATIVE = /^\.\.?(\/|$)/;

export interface Script extends Findings {
  /** CommonJS that requires only "candybar". */
  readonly code: string;
  /** A readable script's source map, as JSON. Its paths are relative to the entry's folder. */
  readonly map: string | null;
  /** The source files that went into it. */
  readonly sources: readonly string[];
  /** The names that it takes from "candybar". Null if it takes the whole module. */
  readonly imported: ReadonlySet<string> | null;
}

/** The same source always gives the same text. A `readable` script is neither minified nor lowered. */
export async function bundleScript(entry: string, readable: boolean): Promise<Script> {
  const folder = dirname(entry);
  const found = new Map<string, SourceFile>();
  const rewritten: SourceFile[] = [];
  let loadOrder: SourceFile[] = [];
  const inspector: Plugin = {
    name: "candybar:inspect",
    transform(code, id) {
      if (/\.[cm]?[jt]s$/.test(id) && !id.startsWith("\0")) found.set(id, new SourceFile(relative(folder, id), code));
    },
    async buildEnd(error) {
      if (!error) loadOrder = await link(this, found, entry);
    },
    // A forbidden import has been noted, and is reported with its line once every file has been read.
    resolveId: (id, importer) => (importer && !RELATIVE.test(id) ? { id, external: true } : null),
  };
  // A plugin between the two may add imports of its own.
  const lastLook: Plugin = {
    name: "candybar:last-look",
    transform(code, id) {
      const file = found.get(id);
      if (file) rewritten.push(code === file.code ? file : new SourceFile(file.path, code));
    },
  };
  const { output } = await build({
    input: entry,
    cwd: folder,
    platform: "neutral",
    tsconfig: false,
    logLevel: "silent",
    plugins: [inspector, checkedArrays(), lastLook, !readable && lowerSyntax("$$")],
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
    const message = stripVTControlCharacters(error.message).trim();
    const advice = /\] .*['`]yield['`]/.test(message)
      ? "\nA method that waits is a generator: *run(): Task { ... }"
      : "";
    throw new FormatError(message + advice);
  });

  const [{ code, map, exports }] = output;
  const sources = [...found.keys()].sort();
  const files = sources.map((id) => found.get(id) as SourceFile);
  const findings = files.map(inspect);
  const noMidlet = exports.includes("default")
    ? []
    : ["main.ts: there is no default export. Export the MIDlet's class."];
  return {
    code,
    map: map?.toString() ?? null,
    sources,
    imported: importedNames(rewritten),
    faults: [...findings.flatMap(({ faults }) => faults), ...noMidlet],
    warnings: [
      ...findings.flatMap(({ warnings }) => warnings),
      ...findDroppedWaits(files),
      ...findEarlyReads(loadOrder),
    ],
    resources: findings.flatMap(({ resources }) => resources),
  };
}

/** Joins each file to those that it imports, and lists them as they load: each after its imports, unless they lead back. */
async function link(bundler: PluginContext, files: Map<string, SourceFile>, entry: string): Promise<SourceFile[]> {
  const order: SourceFile[] = [];
  const seen = new Set<string>();
  const load = async (id: string): Promise<void> => {
    const file = files.get(id);
    if (!file || seen.has(id)) return;
    seen.add(id);
    for (const node of file.program.body) {
      if (node.type !== "ImportDeclaration") continue;
      const target = files.get((await bundler.resolve(node.source.value, id))?.id ?? "");
      if (target) file.imports.set(node.source.value, target);
    }
    // The bundler's list leaves out the imports that were only for types.
    for (const imported of bundler.getModuleInfo(id)?.importedIds ?? []) await load(imported);
    order.push(file);
  };
  await load(entry);
  return order;
}
