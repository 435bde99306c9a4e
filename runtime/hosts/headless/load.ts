/** Opens a game from the disk, and finds how to make its MIDlet. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { FormatError } from "../../formats/format-error.ts";
import { parseManifest } from "../../formats/manifest.ts";
import { openSuite, type Suite } from "../../formats/suite.ts";
import { checkSizes } from "../../formats/unpack.ts";
import { MAX_FILE_BYTES } from "../../formats/zip.ts";
import * as api from "../../index.ts";
import { createCartridgeMidlet } from "../../midp/midlet/cartridge.ts";
import type { MidletFactory } from "../../midp/midlet/lifecycle.ts";
import { traceWith } from "../../tools/pack/trace.ts";
import "./parts.ts";

/** A game's file, and what it holds. */
export interface GameFile {
  readonly bytes: Uint8Array;
  readonly jad?: Uint8Array;
  readonly suite: Suite;
  /** For a source folder: rewrites a stack trace to its TypeScript lines. */
  readonly trace?: (text: string) => string;
  /** For a source folder: likely mistakes, each with its line. */
  readonly warnings?: readonly string[];
}

/** Opens a `.cart`, a `.jar`, a `.jad` beside its `.jar`, or a game's source folder, which it packs. */
export async function loadGame(path: string, options = { readable: true }): Promise<GameFile> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    const { packFolder } = await import("../../tools/pack/pack.ts");
    const { bytes, script } = await packFolder(path, options);
    return {
      bytes,
      suite: openSuite(bytes, { fileName: basename(path) }),
      trace: script.map ? traceWith(script.map) : undefined,
      warnings: script.warnings,
    };
  }
  const jad = /\.jad$/i.test(path) ? readInput(path) : undefined;
  const archive = jad ? findJar(path, jad) : path;
  const bytes = readInput(archive);
  const suite = openSuite(bytes, { fileName: basename(archive), jad });
  checkSizes(suite);
  return { bytes, jad, suite };
}

/** Throws a FormatError if the suite cannot start. */
export async function factoryFor(suite: Suite, midlet = 1): Promise<MidletFactory> {
  if (suite.kind === "cart") return () => createCartridgeMidlet(suite, api);
  const { checkSuite, createMidlet } = await import("./jvm.ts");
  checkSuite(suite, midlet);
  return () => createMidlet(suite);
}

/** Reads a file that the user named, or throws a FormatError that says why it cannot be read. */
export function readInput(path: string): Uint8Array {
  const stats = existsSync(path) ? statSync(path) : null;
  if (!stats) throw new FormatError(`There is no file ${path}. Check the path.`);
  if (!stats.isFile()) throw new FormatError(`${path} is not a file.`);
  if (stats.size > MAX_FILE_BYTES) {
    throw new FormatError(`${path} is too large: the limit is ${MAX_FILE_BYTES >> 20} MB.`);
  }
  try {
    return new Uint8Array(readFileSync(path));
  } catch (error) {
    throw new FormatError(`${path} cannot be read: ${(error as Error).message}.`);
  }
}

/** A JAD's URL is often stale. After it come its last part, the JAD's own name, and a lone `.jar`. */
function findJar(jadPath: string, jad: Uint8Array): string {
  const url = [...parseManifest(jad)].find(([key]) => /^MIDlet-Jar-URL$/i.test(key))?.[1] ?? "";
  const relative = join(dirname(jadPath), url);
  if (/\.jar$/i.test(url) && existsSync(relative)) return relative;
  const named = url.replace(/[?#].*/, "").replace(/.*[/\\]/, "");
  const own = basename(jadPath).replace(/jad$/i, "jar");
  const jars = readdirSync(dirname(jadPath)).filter((name) => /\.jar$/i.test(name));
  const like = (wanted: string): string | undefined =>
    jars.find((name) => name === wanted) ??
    jars.find((name) => [name, encodeURI(name)].some((form) => form.toLowerCase() === wanted.toLowerCase()));
  const found = like(named) ?? like(own) ?? (jars.length === 1 ? jars[0] : undefined);
  if (found) return join(dirname(jadPath), found);
  throw new FormatError(`${basename(jadPath)} only describes a game. Put ${named || own} in the same folder.`);
}
