/** Builds lib/: the command line, `candybar`, `candybar/testing` and their types. */

import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, type Plugin } from "rolldown";
import { findPartSources, isForCartridges } from "../../runtime/hosts/headless/part-sources.ts";
import { ROOT } from "./root.ts";

const GROUP = "parts-of-";
const TYPED = ["runtime/index.ts", "runtime/hosts/headless/testing.ts"];

export async function buildLibrary(): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  await build({
    cwd: ROOT,
    input: { cli: "runtime/cli/main.ts", index: "runtime/index.ts", testing: "runtime/hosts/headless/testing.ts" },
    platform: "node",
    tsconfig: false,
    plugins: [partTables()],
    external: (id) => id.split("/")[0] in dependencies,
    output: { dir: "lib", cleanDir: true, format: "esm", chunkFileNames: "[name]-[hash].js" },
  });
  chmodSync(join(ROOT, "lib/cli.js"), 0o755);
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.types.json", "--noCheck"], { cwd: ROOT, stdio: "inherit" });
  pruneTypes(join(ROOT, "lib/types"), TYPED);
}

/** Replaces the module that lists the source tree with the tables that it would make. */
function partTables(): Plugin {
  const parts = [...findPartSources()].map(([name, path]) => ({
    name,
    key: JSON.stringify(name),
    from: JSON.stringify(path),
  }));
  const groupOf = (name: string): string => (isForCartridges(name) ? "cartridges" : name.replace(/-.*/, ""));
  // The parts of a group always load together, and as one module they make far fewer files for Node to open.
  const group = (wanted: string): string => {
    const own = parts.filter(({ name }) => groupOf(name) === wanted);
    const imports = own.map(({ from }, i) => `import * as part${i} from ${from};`);
    return `${imports.join("")} export const parts = { ${own.map(({ key }, i) => `${key}: part${i}`)} };`;
  };
  const loaders = parts
    .filter(({ name }) => !isForCartridges(name))
    .map(({ name, key }) => `${key}: async () => (await import("${GROUP}${groupOf(name)}")).parts[${key}]`);
  const tables = `export { parts as OPTIONAL_PARTS } from "${GROUP}cartridges"; export const JAR_PARTS = { ${loaders} };`;
  return {
    name: "candybar:part-tables",
    resolveId: (id) => (id.startsWith(GROUP) ? id : null),
    load(id) {
      if (id.startsWith(GROUP)) return group(id.slice(GROUP.length));
      return id === join(ROOT, "runtime/hosts/headless/parts.ts") ? tables : null;
    },
  };
}

/** tsc declares every file that the code imports, the JVM among them. Only those that the types import are kept. */
function pruneTypes(folder: string, entries: string[]): void {
  const declaration = (from: string, path: string): string => join(from, path.replace(/\.ts$/, ".d.ts"));
  const kept = new Set(entries.map((entry) => declaration(folder, entry)));
  for (const file of kept) {
    const imports = readFileSync(file, "utf8").matchAll(/"(\.\.?\/[^"]+\.ts)"/g);
    for (const [, path] of imports) kept.add(declaration(dirname(file), path));
  }
  for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (path.endsWith(".d.ts") && !kept.has(join(folder, path))) rmSync(join(folder, path));
  }
}
