/** Packs the bundled games and the phone's menu, and lists them for the page. */

import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { BundledGame } from "virtual:candybar/catalogue";
import { openSuite } from "../../runtime/formats/suite.ts";
import { pack } from "../../runtime/tools/pack/pack.ts";
import { ROOT } from "./root.ts";

/** The order of the phone's menu. A game that is not named here comes after these. */
const ORDER = ["double-mine", "minesweeper", "bones-in-eggs", "gobang", "five-in-a-row"];

export interface BuiltCatalogue {
  /** By address, relative to the page. */
  readonly files: Map<string, Uint8Array>;
  readonly games: BundledGame[];
  readonly home: BundledGame;
  readonly icons: Record<string, string>;
}

export async function buildCatalogue(): Promise<BuiltCatalogue> {
  const files = new Map<string, Uint8Array>();
  const icons: Record<string, string> = {};
  const add = async (id: string, source: string, folder: string): Promise<BundledGame> => {
    const bytes = await pack(join(ROOT, source, id));
    const { name, vendor, version, icon, entry, property } = openSuite(bytes);
    const url = `${folder}/${id}.${createHash("sha256").update(bytes).digest("hex").slice(0, 8)}.cart`;
    const picture = icon && entry(icon);
    files.set(url, bytes);
    if (picture) icons[id] = Buffer.from(picture).toString("base64");
    return {
      id,
      name,
      vendor,
      version,
      url,
      parts: property("Candybar-Parts")?.match(/\S+/g) ?? [],
    };
  };
  const ids = [...new Set([...ORDER, ...readdirSync(join(ROOT, "games"))])];
  const games = ids
    .filter((id) => existsSync(join(ROOT, "games", id, "MANIFEST.MF")))
    .map((id) => add(id, "games", "games"));
  const packed = { games: await Promise.all(games), home: await add("home", "runtime/player", "parts") };
  // The games finish packing in any order, and the build must not depend on that.
  return { files, ...packed, icons: Object.fromEntries(Object.entries(icons).sort()) };
}
