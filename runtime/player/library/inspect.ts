/** Reads from an archive all that the library remembers of it, so that neither the menu nor a launch has to open it. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { cartridgePhone } from "../../formats/cartridge-phone.ts";
import { FormatError } from "../../formats/format-error.ts";
import { scanFacts } from "../../formats/scan-facts.ts";
import { openSuite, type Suite } from "../../formats/suite.ts";
import { findEvidence } from "../../handsets/evidence.ts";
import type { Database } from "../../hosts/browser/storage/database.ts";
import { type LibraryEntry, readGameFile } from "../../hosts/browser/storage/library.ts";
import { amendEntry, type NewEntry } from "../../hosts/browser/storage/library-changes.ts";
import { checkSuite } from "../../jvm/main-class.ts";
import { menuIcon } from "../files/icon.ts";

/** The browser's own digest is absent over plain HTTP. */
export function hashOf(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

/** Throws a FormatError for a suite that cannot be used. */
export function describe(suite: Suite): NewEntry {
  const { vendor, name, version } = suite;
  const common = { vendor, name, version, icon: menuIcon(suite) };
  if (suite.kind === "cart") {
    const parts = suite.property("Candybar-Parts")?.match(/\S+/g) ?? [];
    return { ...common, midlets: [name], parts, packedFor: cartridgePhone(suite) };
  }
  checkMainClasses(suite);
  return { ...common, midlets: suite.midlets.map((midlet) => midlet.name), parts: ["jvm"], ...scan(suite) };
}

/** Finds an entry's facts again from its file, and remembers them if there is room. */
export async function reinspect(database: Database, entry: LibraryEntry): Promise<LibraryEntry> {
  const stored = await readGameFile(database, entry);
  if (!stored) return entry;
  const suite = openSuite(stored.file, { fileName: entry.fileName ?? entry.name, jad: stored.jad });
  // The first release listed a .jar's APIs among its parts. They now follow from its facts and its handset.
  const parts = entry.facts ? entry.parts : entry.parts.filter((part) => !/^jvm-(forms|network|nokia)$/.test(part));
  const found = { sha256: hashOf(stored.file), ...(suite.kind === "jar" && { parts, ...scan(suite) }) };
  return amendEntry(database, entry, () => found).catch(() => ({ ...entry, ...found }));
}

function scan(suite: Suite): Pick<LibraryEntry, "facts" | "evidence"> {
  return { facts: scanFacts(suite), evidence: findEvidence(suite) };
}

/** One MIDlet that can start is enough. Otherwise this throws what is wrong with the first. */
function checkMainClasses(suite: Suite): void {
  for (let midlet = suite.midlets.length; midlet > 1; midlet--) {
    try {
      checkSuite(suite, midlet);
      return;
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
    }
  }
  checkSuite(suite);
}
