/** Builds the runtime for the sandbox: a script for each part, all sharing one copy of `midp`. */

import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build, type OutputChunk } from "rolldown";
import { lowerSyntax, MINIFY } from "../../runtime/hosts/pack/lower.ts";
import { internalNames } from "./internal-names.ts";
import { ROOT } from "./root.ts";
import { splitGlyphs } from "./split-glyphs.ts";

const FOLDER = "parts";
const HASH_DIGITS = 6;
const ENTRY = "\0core";

export interface BuiltParts {
  /** By address, relative to the page. */
  readonly files: Map<string, string>;
  /** The addresses that each part needs, beside those of `core`. */
  readonly parts: Record<string, string[]>;
}

export async function buildParts(): Promise<BuiltParts> {
  const sources = partSources();
  // As dynamic imports, the parts leave in the entry's chunk whatever they share with it.
  const loaders = [...sources].map(([name, path]) => `${JSON.stringify(name)}: () => import(${JSON.stringify(path)})`);
  const worker = JSON.stringify(join(ROOT, "runtime/hosts/browser/worker.ts"));
  const glyphs = splitGlyphs();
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
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? `import { serve } from ${worker}; serve({ ${loaders.join()} });` : null),
      },
      glyphs.plugin,
      lowerSyntax("$"),
    ],
    write: false,
    output: {
      format: "cjs",
      strict: true,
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
  const core = needs(chunks[0]).add(glyphs.fileName);
  const ownFiles = (id: string): string[] => {
    const chunk = chunks.find((one) => one.facadeModuleId === id) ?? chunks.find((one) => one.moduleIds.includes(id));
    if (!chunk) throw new Error(`No chunk was built for ${id}`);
    return [...needs(chunk)].filter((name) => !core.has(name));
  };
  const addresses = new Map<string, string>();
  const address = (fileName: string): string => addresses.get(fileName) as string;
  const shorten = internalNames();
  const files = new Map<string, string>();
  for (const { fileName, code } of [...chunks, glyphs]) {
    const script = `chunks["./${fileName}"]=(require,exports)=>{${shorten(code)}\n};`;
    addresses.set(
      fileName,
      `${FOLDER}/${fileName}.${createHash("sha256").update(script).digest("hex").slice(0, HASH_DIGITS)}.js`,
    );
    files.set(address(fileName), script);
  }
  const parts: BuiltParts["parts"] = { core: [...core].map(address) };
  for (const [name, id] of sources) parts[name] = ownFiles(id).map(address);
  return { files, parts };
}

/** The entry of each optional part, by name. */
function partSources(): Map<string, string> {
  const folder = join(ROOT, "runtime/midp/parts");
  const sources = new Map(readdirSync(folder).map((file) => [basename(file, ".ts"), join(folder, file)]));
  sources.delete("core");
  sources.set("recorder", join(ROOT, "runtime/hosts/replay/recorder.ts"));
  for (const file of readdirSync(join(ROOT, "runtime/jvm/parts"))) {
    sources.set(file === "core.ts" ? "jvm" : `jvm-${basename(file, ".ts")}`, join(ROOT, "runtime/jvm/parts", file));
  }
  return sources;
}
