/** Opens a game from the disk, and finds how to make its MIDlet. */

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isJadName, isJarName, isResourceFork, stemOf } from "../../formats/file-names.ts";
import { FormatError } from "../../formats/format-error.ts";
import { parseManifest } from "../../formats/manifest.ts";
import { openSuite, type Suite } from "../../formats/suite.ts";
import { jadNotes, tidyGame } from "../../formats/tidy.ts";
import { MAX_FILE_BYTES } from "../../formats/zip.ts";
import * as api from "../../index.ts";
import { createCartridgeMidlet } from "../../midp/midlet/cartridge.ts";
import type { MidletFactory } from "../../midp/midlet/lifecycle.ts";
import type { PackOptions } from "../../tools/pack/pack.ts";
import { traceWith } from "../../tools/pack/trace.ts";
import "./parts.ts";

/** A game's file, and what it holds. */
export interface GameFile {
  readonly bytes: Uint8Array;
  readonly jad?: Uint8Array;
  readonly suite: Suite;
  /** For a source folder: rewrites a stack trace to its TypeScript lines. */
  readonly trace?: (text: string) => string;
  /** What it can be played in spite of: a source folder's likely mistakes, a damaged entry, an empty JAD. */
  readonly warnings?: readonly string[];
  /** A clause for each damaged entry. */
  readonly damage?: readonly string[];
}

/** Opens a `.cart`, a `.jar`, a `.jad` beside its `.jar`, or a game's source folder, which it packs. */
export async function loadGame(path: string, options: PackOptions = { readable: true }): Promise<GameFile> {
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
  const given = readInput(path);
  const isJad = isJadName(path) || describesGame(given);
  const archive = isJad ? findJar(path, given) : path;
  const { bytes, fileName, notes, damage, ...tidy } = tidyGame(isJad ? readInput(archive) : given, basename(archive));
  const jad = isJad ? given : tidy.jad;
  const warnings = [...(isJad ? jadNotes(given, basename(path)) : []), ...notes];
  return { bytes, jad, suite: openSuite(bytes, { fileName, jad }), warnings, damage };
}

/** Throws a FormatError if the suite cannot start. */
export async function factoryFor(suite: Suite, midlet = 1): Promise<MidletFactory> {
  if (suite.kind === "cart") return () => createCartridgeMidlet(suite, api);
  const { checkSuite, createMidlet } = await import("./jvm.ts");
  await import("../../jvm/machine/spins.ts");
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

/** Whether a file is a JAD, whatever it is called. */
function describesGame(bytes: Uint8Array): boolean {
  const isArchive = Buffer.from(bytes.buffer).includes("PK\x03\x04");
  return !isArchive && jarUrlOf(bytes) !== undefined;
}

function jarUrlOf(jad: Uint8Array): string | undefined {
  return [...parseManifest(jad)].find(([key]) => /^MIDlet-Jar-URL$/i.test(key))?.[1];
}

/** A JAD's URL is often stale. After it come its last part, the JAD's own name, and a lone `.jar`. */
function findJar(jadPath: string, jad: Uint8Array): string {
  const url = jarUrlOf(jad) ?? "";
  const relative = join(dirname(jadPath), url);
  if (/\.jar$/i.test(url) && existsSync(relative)) return relative;
  const named = url.replace(/[?#].*/, "").replace(/.*[/\\]/, "");
  const own = basename(jadPath).replace(/([._]jad.*|\.\w+)?$/i, ".jar");
  const jars = readdirSync(dirname(jadPath)).filter((name) => isJarName(name) && !isResourceFork(name));
  const like = (wanted: string): string | undefined =>
    jars.find((name) => name === wanted) ??
    jars.find((name) => [name, encodeURI(name)].some((form) => stemOf(form) === stemOf(wanted)));
  const found = like(named) ?? like(own) ?? (jars.length === 1 ? jars[0] : undefined);
  if (found) return join(dirname(jadPath), found);
  throw new FormatError(`${basename(jadPath)} only describes a game. Put ${named || own} in the same folder.`);
}
