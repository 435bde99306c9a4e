/** Fits the phone to a game at each launch: its handset and its parts, from the facts that the library has of its file. */
import { apis } from "virtual:candybar/apis";
import { FACTS_VERSION, partsFor } from "../../formats/facts.ts";
import { EVIDENCE_VERSION } from "../../handsets/evidence/version.ts";
import type { HandsetSetup } from "../../handsets/setup.ts";
import type { Database } from "../../hosts/browser/storage/database.ts";
import { type LibraryEntry, readEntry } from "../../hosts/browser/storage/library.ts";
import type { GameOptions } from "../../hosts/browser/storage/options.ts";
import { type Game, isBundled, isJar } from "../game.ts";
import { phoneFor } from "./phone.ts";

export interface Fit {
  readonly setup: HandsetSetup;
  readonly parts: readonly string[];
}

/** The entry with its facts as this release finds them. The scanner loads only if they are an earlier one's. */
export async function withFacts(database: Database, entry: LibraryEntry): Promise<LibraryEntry> {
  const isScanned = entry.facts?.version === FACTS_VERSION && entry.evidence?.version === EVIDENCE_VERSION;
  const isCurrent = entry.sha256 && (isScanned || !isJar(entry));
  return isCurrent ? entry : (await import("./inspect.ts")).reinspect(database, entry);
}

export async function fitGame(database: Database, listed: Game, options: GameOptions): Promise<Fit> {
  if (isBundled(listed)) return { setup: phoneFor(listed, options), parts: listed.parts };
  // What was listed may be older than what the game's last run has taught the library.
  const game = await withFacts(database, (await readEntry(database, listed)) ?? listed);
  const setup = phoneFor(game, options);
  const derived = game.facts ? partsFor(game.facts, apis, setup.handset.makers) : [];
  return { setup, parts: [...new Set([...derived, ...game.parts])] };
}
