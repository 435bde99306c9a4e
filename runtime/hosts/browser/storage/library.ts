/** Reads the library of games that the player has added. Entries are kept apart from archives, so a list is cheap. */
import type { ScreenSize } from "../../../formats/screen-size.ts";
import { type Database, FORMAT } from "./database.ts";
import { type Identity, keyOf } from "./identity.ts";

export interface LibraryEntry extends Identity {
  readonly format: number;
  /** For `?game=`. */
  readonly id: string;
  readonly version: string;
  /** A small PNG. */
  readonly icon: Uint8Array | null;
  /** The names of the suite's MIDlets. */
  readonly midlets: readonly string[];
  /** The parts to load: those found when it was added, and any that it has missed since. */
  readonly parts: readonly string[];
  /** The screen that a .jar seems to be made for. A cartridge has the phone's own. */
  readonly screen?: ScreenSize;
}

export interface GameFile {
  readonly file: Uint8Array;
  readonly jad?: Uint8Array;
}

/** In order of name. */
export async function listLibrary(database: Database): Promise<LibraryEntry[]> {
  const entries = await database.list<LibraryEntry>("game");
  return entries.filter((entry) => entry?.format === FORMAT).sort((a, b) => a.name.localeCompare(b.name));
}

export function readGameFile(database: Database, game: Identity): Promise<GameFile | undefined> {
  return database.get<GameFile>(keyOf("file", game));
}
