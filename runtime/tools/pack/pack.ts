/** Packs a game's folder, with its MANIFEST.MF, main.ts and res/, into a cartridge. */

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { FormatError } from "../../formats/format-error.ts";
import { parseManifest } from "../../formats/manifest.ts";
import { writeManifest } from "../../formats/manifest-writer.ts";
import { scanParts } from "../../formats/parts.ts";
import { CARTRIDGE_FORMAT, CARTRIDGE_SCRIPT, MANIFEST_PATH, openSuite } from "../../formats/suite.ts";
import { apiParts } from "./api-parts.ts";
import { checkManifest } from "./check-manifest.ts";
import { debuggable } from "./debuggable.ts";
import { bundleScript, type Script } from "./script.ts";
import { writeZip } from "./zip-writer.ts";

/** What editors and file managers leave in a folder. */
const LITTER = /(^|\/)(\.|(Thumbs\.db|desktop\.ini)$)|~$/i;

export interface Packed {
  readonly bytes: Uint8Array;
  readonly script: Script;
}

export interface PackOptions {
  /** Keeps the names, for stack traces. */
  readonly readable: boolean;
  /** With `readable`: for `candybar dev`. */
  readonly forDebugger?: boolean;
}

/** The cartridge to publish. The same folder always gives the same bytes. */
export async function pack(folder: string): Promise<Uint8Array> {
  return (await packFolder(folder, { readable: false })).bytes;
}

/** Throws a FormatError with a line for each fault. */
export async function packFolder(folder: string, { readable, forDebugger }: PackOptions): Promise<Packed> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new FormatError(`There is no folder ${folder}.`);
  const required = (name: string): string => {
    if (existsSync(join(folder, name))) return join(realpathSync(folder), name);
    throw new FormatError(`${folder} is not a game: it has no ${name}. "candybar new" writes one to start from.`);
  };
  const manifest = parseManifest(readFileSync(required("MANIFEST.MF")));
  const script = await bundleScript(required("main.ts"), readable);
  const files = new Map([[CARTRIDGE_SCRIPT, new TextEncoder().encode(script.code)], ...readResources(folder)]);

  const declared = manifest.get("Candybar-Parts")?.match(/\S+/g) ?? [];
  const parts = new Set([...declared, ...apiParts(script.code, script.imported), ...scanParts(files)]);
  manifest.set("Candybar-Format", `${CARTRIDGE_FORMAT}`);
  manifest.set("Candybar-Parts", [...parts].sort().join(" "));
  if (forDebugger && script.map)
    files.set(CARTRIDGE_SCRIPT, new TextEncoder().encode(debuggable(script.code, script.map)));
  const bytes = writeZip([[MANIFEST_PATH, writeManifest(manifest)], ...files]);

  // Opened as the phone opens it, so that what passes here is found there.
  const suite = openSuite(bytes, { fileName: `The cartridge of ${folder}` });
  const absent = script.resources.filter(({ path }) => !suite.resource(path));
  const faults = [
    ...checkManifest(suite),
    ...script.faults,
    ...absent.map(({ place, path }) => `${place}: the resource "${path}" is missing. ${adviceFor(path, files)}`),
  ];
  if (faults.length > 0) throw new FormatError(faults.join("\n"));
  return { bytes, script };
}

/** A Java name may count from its class's package, or the folder may have been written into it. */
function adviceFor(path: string, files: Map<string, Uint8Array>): string {
  const name = posix.basename(path).toLowerCase();
  const namesake = [...files.keys()].find((file) => posix.basename(file).toLowerCase() === name);
  return namesake ? `res/${namesake} is named "/${namesake}".` : "Put it in res/.";
}

function readResources(game: string): [path: string, bytes: Uint8Array][] {
  const folder = join(game, "res");
  if (!existsSync(folder)) return [];
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => !LITTER.test(path) && statSync(join(folder, path), { throwIfNoEntry: false })?.isFile());
  const taken = paths.find((path) => path === CARTRIDGE_SCRIPT || path === MANIFEST_PATH);
  if (taken)
    throw new FormatError(`res/${taken}: the cartridge needs that name for itself. Rename or remove the file.`);
  return paths.sort().map((path) => [path, new Uint8Array(readFileSync(join(folder, path)))]);
}
