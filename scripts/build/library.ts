/** Builds lib/: the command line, `candybar`, `candybar/testing` and their types. */

import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, type Plugin } from "rolldown";
import { findPartSources, isForCartridges } from "../../runtime/hosts/headless/part-sources.ts";
import { ROOT } from "./root.ts";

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
  const eager = parts.filter(({ name }) => isForCartridges(name));
  const lazy = parts.filter(({ name }) => !isForCartridges(name));
  const code = [
    ...eager.map(({ from }, i) => `import * as part${i} from ${from};`),
    `export const OPTIONAL_PARTS = { ${eager.map(({ key }, i) => `${key}: part${i}`)} };`,
    `export const JAR_PARTS = { ${lazy.map(({ key, from }) => `${key}: () => import(${from})`)} };`,
  ].join("\n");
  return {
    name: "candybar:part-tables",
    load: (id) => (id === join(ROOT, "runtime/hosts/headless/parts.ts") ? code : null),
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
