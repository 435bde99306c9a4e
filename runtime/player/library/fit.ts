/** Fits the phone to a game at each launch: its handset and its parts, from the facts that the library has of its file. */
import { apis } from "virtual:candybar/apis";
import { FACTS_VERSION, partsFor } from "../../formats/facts.ts";
import { EVIDENCE_VERSION } from "../../handsets/evidence/version.ts";
import { fontParts } from "../../handsets/font-parts.ts";
import type { HandsetSetup } from "../../handsets/setup.ts";
import type { Database } from "../../hosts/browser/storage/database.ts";
import { type LibraryEntry, readEntry } from "../../hosts/browser/storage/library.ts";
import { amendEntry } from "../../hosts/browser/storage/library-changes.ts";
import type { GameOptions } from "../../hosts/browser/storage/options.ts";
import { DEFAULT_SETUP } from "../../kernel/setup.ts";
import { type Game, isBundled, isJar } from "../game.ts";
import { phoneFor } from "./phone.ts";

export interface Fit {
  readonly setup: HandsetSetup;
  readonly parts: readonly string[];
}

/** The entry with its facts as this release finds them. The scanner loads only if it has none, or an earlier one's. */
export async function withFacts(database: Database, entry: LibraryEntry): Promise<LibraryEntry> {
  const isScanned = entry.facts?.version === FACTS_VERSION && entry.evidence?.version === EVIDENCE_VERSION;
  const isCurrent = entry.sha256 && (isScanned || !isJar(entry));
  return isCurrent ? entry : (await import("./inspect.ts")).inspect(database, entry);
}

export async function fitGame(database: Database, listed: Game, options: GameOptions): Promise<Fit> {
  const game = isBundled(listed) ? listed : await freshEntry(database, listed);
  const setup = phoneFor(game, options);
  const derived = !isBundled(game) && game.facts ? partsFor(game.facts, apis, setup.handset.makers) : [];
  const parts = [...derived, ...game.parts];
  return { setup, parts: [...new Set([...parts, ...fontParts({ ...DEFAULT_SETUP, ...setup }, parts)])] };
}

/** What was listed may be older than what the game's last run has taught the library. A failed game gets a new chance. */
async function freshEntry(database: Database, listed: LibraryEntry): Promise<LibraryEntry> {
  const entry = (await readEntry(database, listed)) ?? listed;
  if (entry.failed) await amendEntry(database, entry, () => ({ failed: false })).catch(() => {});
  return withFacts(database, entry);
}
