/** Builds lib/: the command line, `candybar`, `candybar/testing` and their types. */
import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { ROOT } from "./root.ts";

export async function buildLibrary(): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  await build({
    cwd: ROOT,
    input: { cli: "runtime/cli/main.ts", index: "runtime/midp/index.ts", testing: "runtime/hosts/headless/testing.ts" },
    platform: "node",
    tsconfig: false,
    external: (id) => id.split("/")[0] in dependencies,
    output: { dir: "lib", cleanDir: true, format: "esm", chunkFileNames: "[name]-[hash].js" },
  });
  chmodSync(join(ROOT, "lib/cli.js"), 0o755);
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.types.json", "--noCheck"], { cwd: ROOT, stdio: "inherit" });
}
