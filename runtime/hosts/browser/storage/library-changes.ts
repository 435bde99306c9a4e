/** Adds games to the library, amends them and removes them. None of it touches their saves. */
import { askToPersist, type Database, FORMAT } from "./database.ts";
import { type Identity, keyOf } from "./identity.ts";
import type { GameFile, LibraryEntry } from "./library.ts";

export type NewEntry = Omit<LibraryEntry, "format" | "id">;

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const LONGEST_SLUG = 24;

/** A readable id that is the same on every device. The hash tells apart names that the slug cannot. */
export function libraryId(game: Identity): string {
  const key = keyOf("game", game);
  let hash = FNV_OFFSET;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), FNV_PRIME);
  const words = game.name
    .slice(0, LONGEST_SLUG)
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["game"];
  return [...words, (hash >>> 0).toString(36)].join("-");
}

/** Replaces a game of the same vendor and name. */
export async function addToLibrary(database: Database, game: NewEntry, file: GameFile): Promise<LibraryEntry> {
  const entry = { ...game, format: FORMAT, id: libraryId(game) };
  await database.write([
    [keyOf("game", game), entry],
    [keyOf("file", game), { format: FORMAT, ...file }],
  ]);
  askToPersist();
  return entry;
}

export function removeFromLibrary(database: Database, game: Identity): Promise<void> {
  return database.write([
    [keyOf("game", game), undefined],
    [keyOf("file", game), undefined],
  ]);
}

/** Notes a part that a game needed and did not have, so that it loads at the next launch. */
export function rememberPart(database: Database, game: Identity, part: string): Promise<void> {
  return database.update<LibraryEntry>(keyOf("game", game), (entry) => {
    if (!entry) throw new Error(`${game.name} is no longer on this phone.`);
    return { ...entry, parts: [...new Set([...entry.parts, part])] };
  });
}
