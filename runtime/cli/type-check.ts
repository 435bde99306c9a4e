/** Checks a game's types with the TypeScript that it has installed, beside the packer, which only strips them. */
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { TypeReport } from "../hosts/browser/cargo.ts";
import { PACKAGE_ROOT } from "./installed.ts";
import { TSCONFIG } from "./project.ts";

const MAX_OUTPUT_BYTES = 16 << 20;

/** A check that is aborted resolves to a report of no use. */
export async function checkTypes(game: string, signal: AbortSignal): Promise<TypeReport> {
  const folder = resolve(game);
  const manifest = [join(folder, "main.ts"), PACKAGE_ROOT]
    .map((from) => find("typescript/package.json", from))
    .find(Boolean);
  if (!manifest) return { errors: [], unchecked: "TypeScript is not installed. Run npm install in the game's folder." };
  const isSetUp = existsSync(join(folder, "tsconfig.json")) && find("candybar", join(folder, "main.ts"));
  const scratch = isSetUp ? null : await mkdtemp(join(tmpdir(), "candybar-types-"));
  try {
    if (scratch) await writeFile(join(scratch, "tsconfig.json"), JSON.stringify(standInFor(folder)));
    const args = [join(dirname(manifest), "bin/tsc"), "--noEmit", "--pretty", "false", "--project", scratch ?? folder];
    return await new Promise((done) => {
      execFile(
        process.execPath,
        args,
        { cwd: folder, signal, maxBuffer: MAX_OUTPUT_BYTES },
        (error, output, faults) => {
          const errors = readErrors(output);
          done(error && errors.length === 0 ? { errors, unchecked: faults.trim() || error.message } : { errors });
        },
      );
    });
  } finally {
    if (scratch) await rm(scratch, { recursive: true, force: true });
  }
}

/** Settings for a folder that has none, or has not installed Candybar. */
function standInFor(folder: string): object {
  const own = join(folder, "tsconfig.json");
  const paths = { candybar: [fileURLToPath(new URL("lib/types/runtime/index.d.ts", PACKAGE_ROOT))] };
  const base = existsSync(own) ? { extends: own, compilerOptions: {} } : { compilerOptions: TSCONFIG.compilerOptions };
  return {
    ...base,
    compilerOptions: { ...base.compilerOptions, paths },
    files: [join(folder, "main.ts")],
    include: [],
  };
}

/** Each starts with its place, written as in a stack trace. Its further lines are indented. */
function readErrors(output: string): string[] {
  const errors = output.split(/\r?\n(?=\S)/).filter((text) => /\berror TS\d+:/.test(text));
  return errors.map((text) => text.trim().replace(/\((\d+),(\d+)\): error TS\d+:/, ":$1:$2:"));
}

function find(specifier: string, from: string | URL): string | null {
  try {
    return createRequire(from).resolve(specifier);
  } catch {
    return null;
  }
}
