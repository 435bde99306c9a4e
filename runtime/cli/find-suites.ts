/** Lists the MIDlet suites that a path stands for. */

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { openAnyZip } from "../formats/any-zip.ts";
import { isJarName } from "../formats/file-names.ts";
import { FormatError } from "../formats/format-error.ts";
import { readInput } from "../hosts/headless/load.ts";

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The path itself, or every suite in and below a folder, in the order of their paths. */
export function findSuites(path: string): string[] {
  if (!isFolder(path)) return [path];
  const found = jarsIn(path).sort();
  if (found.length === 0) throw new FormatError(`There is no .jar file in ${path}.`);
  return found;
}

/** Links to folders are not followed, since they may form a loop. Hidden files include macOS's `._game.jar`. */
function jarsIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return jarsIn(path);
        return isJarName(entry.name) || (/\.zip$/i.test(entry.name) && holdsJava(path)) ? [path] : [];
      });
  } catch (error) {
    if (error instanceof FormatError) throw error;
    throw new FormatError(`${folder} cannot be read: ${(error as Error).message}.`);
  }
}

/** A collection's folder may also have ZIPs of pictures or manuals, which are not damaged games. */
function holdsJava(path: string): boolean {
  try {
    return openAnyZip(readInput(path), path).entries.some((name) => isJarName(name) || name.endsWith(".class"));
  } catch {
    return false;
  }
}
