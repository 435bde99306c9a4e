/** Builds the runtime for the sandbox: a script for each part, all sharing one copy of `midp`. */

import { createHash } from "node:crypto";
import { join } from "node:path";
import { build, type OutputChunk } from "rolldown";
import { partAddress } from "../../runtime/hosts/browser/part-address.ts";
import { findPartSources } from "../../runtime/hosts/headless/part-sources.ts";
import { lowerSyntax, MINIFY } from "../../runtime/tools/pack/lower.ts";
import { internalNames } from "./internal-names.ts";
import { ROOT } from "./root.ts";

const HASH_DIGITS = 8;
const ENTRY = "\0core";
const JVM = "\0jvm";

export interface BuiltParts {
  /** Each part's script, by address, relative to the page. */
  readonly files: Map<string, string>;
  readonly names: string[];
  readonly hash: string;
}

export async function buildParts(): Promise<BuiltParts> {
  const sources = findPartSources();
  const entries = entriesFor(sources);
  sources.set("jvm", JVM);
  const { output } = await build({
    input: { core: ENTRY },
    cwd: ROOT,
    platform: "browser",
    tsconfig: false,
    optimization: { inlineConst: { mode: "all" } },
    preserveEntrySignatures: "allow-extension",
    plugins: [
      {
        name: "candybar:worker-entry",
        resolveId: (id) => (entries.has(id) ? id : null),
        load: (id) => entries.get(id),
      },

      lowerSyntax("$"),
    ],
    write: false,
    output: {
      format: "cjs",
      // The sandbox says "use strict" once, for all of them.
      strict: false,
      esModule: false,
      minify: MINIFY,
      minifyInternalExports: true,
      comments: false,
      generatedCode: { symbols: false },
      // Chunks know each other by plain names. Only their addresses have hashes, which do not compress.
      entryFileNames: "[name]",
      chunkFileNames: "[name]",
    },
  });

  const chunks = output.filter((file) => file.type === "chunk");
  const needs = (chunk: OutputChunk, found = new Set<string>()): Set<string> => {
    found.add(chunk.fileName);
    for (const other of chunks) {
      if (chunk.imports.includes(other.fileName) && !found.has(other.fileName)) needs(other, found);
    }
    return found;
  };
  const needsOf = (id: string): Set<string> => {
    const chunk = chunks.find((one) => one.facadeModuleId === id) ?? chunks.find((one) => one.moduleIds.includes(id));
    if (!chunk) throw new Error(`No chunk was built for ${id}`);
    return needs(chunk);
  };
  const shorten = internalNames();
  const wrapped = new Map(
    chunks.map(({ fileName, code }) => [fileName, `define("./${fileName}",(require,exports)=>{${shorten(code)}\n});`]),
  );
  const scriptOf = (fileNames: string[]): string => fileNames.map((fileName) => wrapped.get(fileName)).join("");

  const scripts = new Map([["core", scriptOf([...needsOf(ENTRY)])]]);
  // A part is one script with every chunk that it needs, which compresses better than a script for each chunk.
  for (const [name, id] of sources) {
    const loaded = new Set(basesOf(name).flatMap((base) => [...needsOf(sources.get(base) ?? ENTRY)]));
    const own = [...needsOf(id)].filter((fileName) => !loaded.has(fileName));
    scripts.set(name, scriptOf(own.sort()));
  }
  const hash = createHash("sha256")
    .update(JSON.stringify([...scripts]))
    .digest("hex")
    .slice(0, HASH_DIGITS);
  const files = new Map([...scripts].map(([name, script]) => [partAddress(name, hash), script]));
  return { files, names: [...scripts.keys()].sort(), hash };
}

/** The parts that have always loaded before this one. */
function basesOf(part: string): string[] {
  if (part.startsWith("state-")) return ["core", "jvm", part.replace("state", "jvm"), "state"];
  return part === "state" || part.startsWith("jvm-") ? ["core", "jvm"] : ["core"];
}

/**
 * The code of the worker's entry, and of the JVM's. Each imports the parts that add to it dynamically, which tells the
 * bundler to leave in its chunk whatever they share with it.
 */
function entriesFor(sources: ReadonlyMap<string, string>): Map<string, string> {
  const loaders = (base: string): string[] =>
    [...sources]
      .filter(([name]) => (basesOf(name).includes("jvm") ? "jvm" : "core") === base)
      .map(([name, path]) => `${JSON.stringify(name)}: () => import(${JSON.stringify(name === "jvm" ? JVM : path)})`);
  const worker = JSON.stringify(join(ROOT, "runtime/hosts/browser/worker.ts"));
  return new Map([
    [ENTRY, `import { serve } from ${worker}; serve({ ${loaders("core")} });`],
    [JVM, `export * from ${JSON.stringify(sources.get("jvm"))}; export const moreParts = { ${loaders("jvm")} };`],
  ]);
}
