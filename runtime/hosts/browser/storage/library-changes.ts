/** Adds games to the library, amends them and removes them. None of it touches their saves. */
import { askToPersist, type Change, type Database, FORMAT } from "./database.ts";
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

function placed(game: NewEntry, file: GameFile): [LibraryEntry, Change[]] {
  const entry = { ...game, format: FORMAT, id: libraryId(game) };
  const changes: Change[] = [
    [keyOf("game", game), entry],
    [keyOf("file", game), { ...file, format: FORMAT }],
  ];
  return [entry, changes];
}

/** Never replaces a game: resolves to nothing if the place is taken, as it may just have been by another tab. */
export async function addToLibrary(
  database: Database,
  game: NewEntry,
  file: GameFile,
): Promise<LibraryEntry | undefined> {
  const [entry, changes] = placed(game, file);
  askToPersist();
  return (await database.claim(keyOf("game", game), changes)) ? entry : undefined;
}

/** Puts another file in a game's place. If that file had a place of its own, `vacated`, it leaves it in the same step. */
export async function replaceInLibrary(
  database: Database,
  game: NewEntry,
  file: GameFile,
  vacated?: Identity,
): Promise<LibraryEntry> {
  const [entry, changes] = placed(game, file);
  await database.write([...changes, ...(vacated ? removal(vacated) : [])]);
  return entry;
}

function removal(game: Identity): Change[] {
  return [
    [keyOf("game", game), undefined],
    [keyOf("file", game), undefined],
  ];
}

export function removeFromLibrary(database: Database, game: Identity): Promise<void> {
  return database.write(removal(game));
}

/** Changes some of an entry's fields, from its present values, and resolves to the result. */
export async function amendEntry(
  database: Database,
  game: Identity,
  changes: (entry: LibraryEntry) => Partial<NewEntry>,
): Promise<LibraryEntry> {
  let amended: LibraryEntry | undefined;
  await database.update<LibraryEntry>(keyOf("game", game), (entry) => {
    if (!entry) throw new Error(`${game.name} is no longer on this phone.`);
    amended = { ...entry, ...changes(entry) };
    return amended;
  });
  return amended as LibraryEntry;
}

/** Notes a part that a game needed and did not have, so that it loads at the next launch. */
export function rememberPart(database: Database, game: Identity, part: string): Promise<LibraryEntry> {
  return amendEntry(database, game, ({ parts }) => ({ parts: [...new Set([...parts, part])] }));
}
