/** Packs a game's folder, with its MANIFEST.MF, main.ts and res/, into a cartridge. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { zipSync } from "fflate";
import { FormatError } from "../../formats/format-error.ts";
import { parseManifest } from "../../formats/manifest.ts";
import { writeManifest } from "../../formats/manifest-writer.ts";
import { scanParts } from "../../formats/parts.ts";
import { CARTRIDGE_FORMAT, CARTRIDGE_SCRIPT, MANIFEST_PATH } from "../../formats/suite.ts";
import { OPTIONAL_PARTS } from "../headless/parts.ts";
import { bundleScript } from "./script.ts";

/** A ZIP's dates are local ones, so this gives the same bytes in every time zone. */
const FILE_DATE = new Date(2005, 5, 1, 12);

/** The methods of core's classes that lead into another part. */
const DOORS: Record<string, string[]> = { media: ["createPlayer", "getSupportedContentTypes", "getSupportedProtocols"] };

/** The same folder always gives the same bytes. */
export async function pack(folder: string): Promise<Uint8Array> {
  const required = (name: string): string => {
    if (!existsSync(join(folder, name))) throw new FormatError(`${folder} is not a game: it has no ${name}.`);
    return resolve(folder, name);
  };
  const manifest = parseManifest(readFileSync(required("MANIFEST.MF")));
  const script = await bundleScript(required("main.ts"));
  const files = new Map([[CARTRIDGE_SCRIPT, new TextEncoder().encode(script)], ...readResources(join(folder, "res"))]);

  const declared = manifest.get("Candybar-Parts")?.match(/\S+/g) ?? [];
  const parts = new Set([...declared, ...apiParts(script), ...scanParts(files)]);
  manifest.set("Candybar-Format", `${CARTRIDGE_FORMAT}`);
  manifest.set("Candybar-Parts", [...parts].sort().join(" "));
  const entries = { [MANIFEST_PATH]: writeManifest(manifest), ...Object.fromEntries(files) };
  return zipSync(entries, { level: 9, mtime: FILE_DATE });
}

function readResources(folder: string): [path: string, bytes: Uint8Array][] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => !/(^|\/)\./.test(path) && statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [path, new Uint8Array(readFileSync(join(folder, path)))]);
}

/** The parts whose names a minified script reads, as `api.Sprite` or `{Sprite}`. */
function apiParts(script: string): string[] {
  const read = new Set(script.match(/(?<=[.{,])\w+/g));
  const namesOf = (part: string): string[] => [...Object.keys(OPTIONAL_PARTS[part]), ...(DOORS[part] ?? [])];
  return Object.keys(OPTIONAL_PARTS).filter((part) => namesOf(part).some((name) => read.has(name)));
}
