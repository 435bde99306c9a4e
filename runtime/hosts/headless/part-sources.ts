/** Finds the parts in the source tree. Every list of parts comes from here. */
import { readdirSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const RUNTIME = fileURLToPath(new URL("../..", import.meta.url));

/**
 * The entry of each optional part, by name: the files in `parts/`, and in an API's folder `descriptor.ts` (the part
 * `jvm-<folder>`), `records.ts` (`state-<folder>`) and, under `apis/`, `index.ts` (`<folder>`, for cartridges).
 */
export function findPartSources(): Map<string, string> {
  const paths = readdirSync(RUNTIME, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll(sep, "/"));
  const sources = new Map<string, string>();
  for (const path of paths.sort()) {
    const name = partOf(path, paths);
    if (!name || name === "core") continue;
    if (sources.has(name)) throw new Error(`${path} and ${sources.get(name)} are both the part ${name}`);
    sources.set(name, join(RUNTIME, path));
  }
  return sources;
}

/** Whether a cartridge can ask for the part. The others serve the JVM or a host. */
export function isForCartridges(part: string): boolean {
  return !/^(jvm|state|recorder)(-|$)/.test(part);
}

function partOf(path: string, paths: readonly string[]): string | null {
  const folder = dirname(path);
  if (folder === "parts") return basename(path, ".ts");
  if (/^apis\/[^/]+\/index\.ts$/.test(path)) return basename(folder);
  if (!/^(java|midp|apis)\//.test(path) || !paths.includes(`${folder}/descriptor.ts`)) return null;
  if (basename(path) === "descriptor.ts") return `jvm-${basename(folder)}`;
  return basename(path) === "records.ts" ? `state-${basename(folder)}` : null;
}
