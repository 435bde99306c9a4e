/** The files that come with the package: the built page and the bundled games. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { FormatError } from "../formats/format-error.ts";
import { suggest } from "./command.ts";

/** This code runs from lib/ once it is built, and from runtime/cli/ before. */
export const PACKAGE_ROOT = new URL(import.meta.url.endsWith(".ts") ? "../../" : "../", import.meta.url);

/** How much of its hash a released cartridge has in its name. */
const HASH_DIGITS = 8;

/** The folder of the built page. */
export function builtPage(): URL {
  const folder = new URL("dist/", PACKAGE_ROOT);
  if (!existsSync(new URL("index.html", folder))) throw new FormatError("The phone is not built. Run npm run build.");
  return folder;
}

/** One of the files that the build puts beside the command line. */
export function readBuilt(name: string): string {
  builtPage();
  return readFileSync(new URL(`lib/${name}`, PACKAGE_ROOT), "utf8");
}

/** The path of a game that was named by a path, or by the id of a bundled one. */
export function locateGame(name: string): string {
  if (/[./\\]/.test(name)) return name;
  const folder = new URL("games/", builtPage());
  const bundled = new Map(readdirSync(folder).map((file) => [file.split(".")[0], file]));
  const file = bundled.get(name);
  if (file) return fileURLToPath(new URL(file, folder));
  if (existsSync(name)) return name;
  throw new FormatError(`"${name}" is neither a file nor a bundled game. ${suggest(name, [...bundled.keys()])}`);
}

/** The cartridge of an earlier release of a bundled game, by its hash, if the package has it. */
export function locateReleased(id: string, sha256: string): string | undefined {
  const folder = new URL("assets/released/", PACKAGE_ROOT);
  const files = existsSync(folder) ? readdirSync(folder) : [];
  const file = files.find((name) => name === `${id}.${sha256.slice(0, HASH_DIGITS)}.cart`);
  return file && fileURLToPath(new URL(file, folder));
}
