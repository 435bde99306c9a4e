/** Remembers what a game turned out to need, so that its next launch has it. */
import { apis } from "virtual:candybar/apis";
import { partsFor } from "../../formats/facts.ts";
import { hasPart } from "../../hosts/browser/parts.ts";
import type { LibraryEntry } from "../../hosts/browser/storage/library.ts";
import { amendEntry, rememberPart } from "../../hosts/browser/storage/library-changes.ts";
import type { LogEntry } from "../../kernel/host.ts";
import type { GameRun } from "../game-run.ts";
import type { Storage } from "../storage.ts";

/**
 * Takes a `part` that was not loaded, or a `missing` class whose name the game built at run time, where no scan sees it.
 * Resolves to whether the next launch will differ. The text comes from the game's side, so only a real name is kept.
 */
export async function learn(
  storage: Promise<Storage>,
  run: GameRun,
  entry: LibraryEntry,
  { kind, text }: LogEntry,
): Promise<boolean> {
  const isAbsent = (part: string): boolean => hasPart(part) && !run.parts.includes(part);
  const needed =
    kind === "part" ? [text] : partsFor({ names: [text], parts: [] }, apis, run.setup?.handset.makers ?? []);
  if (!needed.some(isAbsent)) return false;
  const { database } = await storage;
  if (kind === "part") await rememberPart(database, entry, text);
  else
    await amendEntry(database, entry, ({ facts }) => ({ facts: facts && { ...facts, names: [...facts.names, text] } }));
  return true;
}
