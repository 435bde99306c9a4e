/** Reads the library of games that the player has added. Entries are kept apart from archives, so a list is cheap. */
import type { CartridgePhone } from "../../../formats/cartridge-phone.ts";
import type { Facts } from "../../../formats/facts.ts";
import type { ScreenSize } from "../../../formats/screen-size.ts";
import type { Evidence } from "../../../handsets/evidence.ts";
import { type Database, FORMAT } from "./database.ts";
import { type Identity, keyOf } from "./identity.ts";

export interface LibraryEntry extends Identity {
  readonly format: number;
  /** For `?game=`. */
  readonly id: string;
  readonly version: string;
  /** What the player has renamed it to. */
  readonly title?: string;
  /** With the folders that it came in. The first release did not keep it. */
  readonly fileName?: string;
  /** Of the archive. It is filled in when first needed for what the first release added. */
  readonly sha256?: string;
  /** Whether its last run ended in a fault. */
  readonly failed?: boolean;
  /** A small PNG. */
  readonly icon: Uint8Array | null;
  /** The names of the suite's MIDlets. */
  readonly midlets: readonly string[];
  /** A cartridge's parts, or "jvm" for a .jar, and any that the game has been found to miss. */
  readonly parts: readonly string[];
  /** What a .jar's other parts and its handset are chosen from, at each launch. */
  readonly facts?: Facts;
  readonly evidence?: Evidence;
  /** The phone that a cartridge asks for. */
  readonly packedFor?: CartridgePhone;
  /** The screen that the first release guessed for a .jar. */
  readonly screen?: ScreenSize;
}

export interface GameFile {
  readonly file: Uint8Array;
  readonly jad?: Uint8Array;
}

/** In order of name. It reads no archive. */
export async function listLibrary(database: Database): Promise<LibraryEntry[]> {
  const entries = await database.list<LibraryEntry>("game");
  return entries.filter((entry) => entry?.format === FORMAT).sort((a, b) => a.name.localeCompare(b.name));
}

export function readEntry(database: Database, game: Identity): Promise<LibraryEntry | undefined> {
  return database.get<LibraryEntry>(keyOf("game", game));
}

export function readGameFile(database: Database, game: Identity): Promise<GameFile | undefined> {
  return database.get<GameFile>(keyOf("file", game));
}
