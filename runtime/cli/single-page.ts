/** Puts a game, and the parts of the runtime that it needs, inside one of the built single-file pages. */

import { readFileSync } from "node:fs";
import { type ApiSummary, partsFor } from "../formats/facts.ts";
import { scanFacts } from "../formats/scan-facts.ts";
import { fontParts } from "../handsets/font-parts.ts";
import { CARGO_ID, type Cargo } from "../hosts/browser/cargo.ts";
import { statePartsFor } from "../hosts/browser/states.ts";
import type { GameFile } from "../hosts/headless/load.ts";
import type { Setup } from "../kernel/setup.ts";
import { builtPage, readBuilt } from "./installed.ts";

const GAME_URL = "game";

/** Parts besides those that the game needs. */
export interface ExtraParts {
  readonly always?: readonly string[];
  /** These can be loaded on the page, although the game does not start with them. */
  readonly spare: readonly string[];
}

export function loadCargo({ bytes, jad, suite }: GameFile, setup: Setup, { always = [], spare }: ExtraParts): Cargo {
  const { handset, width, height } = setup;

  const isJar = suite.kind === "jar";
  const apis: ApiSummary[] = JSON.parse(readBuilt("apis.json"));
  const own = isJar
    ? partsFor(scanFacts(suite), apis, handset.makers)
    : (suite.property("Candybar-Parts")?.match(/\S+/g) ?? []);
  const parts = [...own, ...fontParts(setup, own), ...always];
  const table: Record<string, string[]> = JSON.parse(readBuilt("parts.json"));
  // The page asks for "fast" once the game is under way.
  const later = ["fast", ...spare, ...fontParts(setup, spare), ...(isJar ? statePartsFor(parts) : [])];
  const urls = ["core", ...parts, ...later].flatMap((name) => (Object.hasOwn(table, name) ? table[name] : []));
  const files = Object.fromEntries(urls.map((url) => [url, readFileSync(new URL(url, builtPage()), "base64")]));
  const { name, vendor, version, midlets } = suite;
  return {
    game: {
      id: GAME_URL,
      url: GAME_URL,
      name,
      vendor,
      version,
      parts,
      phone: { handset, width, height },
      ...(isJar && { midlets: midlets.map((midlet) => midlet.name) }),
    },
    jad: jad && Buffer.from(jad).toString("base64"),
    files: { ...files, [GAME_URL]: Buffer.from(bytes).toString("base64") },
  };
}

/** The cargo is JSON in which no `<` is left, so nothing in a game's name can end the element or open another. */
export function fillPage(template: string, cargo: object): string {
  const json = JSON.stringify(cargo).replaceAll("<", "\\u003c");
  return readBuilt(template).replace(
    "</title>",
    () => `</title><script type="application/json" id="${CARGO_ID}">${json}</script>`,
  );
}
