/** Finds the facts of a game in the library from its file. */
import { scanFacts } from "../../formats/scan-facts.ts";
import { openSuite, type Suite } from "../../formats/suite.ts";
import { findEvidence } from "../../handsets/evidence.ts";
import type { Database } from "../../hosts/browser/storage/database.ts";
import { type LibraryEntry, readGameFile } from "../../hosts/browser/storage/library.ts";
import { amendEntry } from "../../hosts/browser/storage/library-changes.ts";
import { hashOf } from "./hash.ts";

/** The first release listed a .jar's APIs among its parts. They now follow from its facts and its handset. */
const FIRST_APIS = /^jvm-(forms|network|nokia)$/;

/** A cartridge needs no facts, since its manifest names its parts and its phone. */
export function scan(suite: Suite): Pick<LibraryEntry, "facts" | "evidence"> {
  return suite.kind === "jar" ? { facts: scanFacts(suite), evidence: findEvidence(suite) } : {};
}

/** The entry with its hash and facts, which are remembered if there is room. */
export async function inspect(database: Database, entry: LibraryEntry): Promise<LibraryEntry> {
  const stored = await readGameFile(database, entry);
  if (!stored) return entry;
  const suite = openSuite(stored.file, { fileName: entry.fileName ?? entry.name, jad: stored.jad });
  const found = {
    sha256: entry.sha256 ?? hashOf(stored.file),
    parts: entry.parts.filter((part) => !FIRST_APIS.test(part)),
    ...scan(suite),
  };
  return amendEntry(database, entry, () => found).catch(() => ({ ...entry, ...found }));
}
