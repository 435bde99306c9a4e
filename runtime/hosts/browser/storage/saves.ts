/** Whole games' saves at rest: listing them for an export, replacing them from an import, and deleting them. */
import type { GameSaves } from "../../../formats/saves.ts";
import type { Database } from "./database.ts";
import { type Identity, keyOf } from "./identity.ts";
import { isReadable, type RecordKeeper, type StoredSaves, storedSaves } from "./records.ts";

/** A game's saves, and their place in the database. */
export type PlacedSaves = GameSaves & Identity;

/** Every game that has saves. Progress that could not be written is included, since an export is how to rescue it. */
export async function listSaves(database: Database, keeper: RecordKeeper): Promise<PlacedSaves[]> {
  const games = new Map<string, PlacedSaves>();
  const stored = (await database.list<StoredSaves>("saves")).filter(isReadable);
  const held = await Promise.all(
    keeper.held.map(async ({ game, stores, exitStores }) => ({
      sha256: undefined,
      ...game,
      stores: (await exitStores?.()) ?? stores,
    })),
  );
  for (const { vendor, name, build, sha256, stores } of [...stored, ...held])
    games.set(keyOf("saves", { vendor, name, build }), { vendor, name, build, sha256, stores: [...stores] });
  return [...games.values()].filter(({ stores }) => stores.length > 0);
}

/** Whether anything is kept under a game's name, readable or not. */
export async function hasSaves(database: Database, keeper: RecordKeeper, game: Identity): Promise<boolean> {
  const key = keyOf("saves", game);
  if (keeper.held.some((records) => keyOf("saves", records.game) === key && records.stores.length > 0)) return true;
  const saves = await database.get<StoredSaves>(key);
  return saves !== undefined && (!isReadable(saves) || saves.stores.length > 0);
}

/** Replaces the saves of all of these games or of none. Close a game first: its new stamp shuts out whoever plays it. */
export async function replaceSaves(
  database: Database,
  keeper: RecordKeeper,
  games: readonly PlacedSaves[],
): Promise<void> {
  const stored = (game: PlacedSaves): StoredSaves => ({ ...storedSaves(game, game.stores), sha256: game.sha256 });
  await database.write(games.map((game) => [keyOf("saves", game), stored(game)]));
  // Progress that was still waiting for room in the database is superseded.
  const keys = new Set(games.map((game) => keyOf("saves", game)));
  const superseded = keeper.held.filter(({ game }) => keys.has(keyOf("saves", game)));
  for (const records of superseded) records.detach(null);
  await Promise.all(superseded.map(({ game }) => keeper.close(game)));
}

/** Leaves an empty value, so that another tab which is playing the game cannot bring the old saves back. */
export function deleteSaves(
  database: Database,
  keeper: RecordKeeper,
  { vendor, name, build }: Identity,
): Promise<void> {
  return replaceSaves(database, keeper, [{ vendor, name, build, stores: [] }]);
}

/** Saves whose place has no game in it. `sha256` is of the file that they wait for, if that is known. */
export type WaitingSaves = Pick<StoredSaves, "build" | "sha256">;

/** Those under a vendor and name. Unreadable ones count, so that they are not written over unawares. */
export async function waitingSaves(database: Database, { vendor, name }: Identity): Promise<WaitingSaves[]> {
  const waiting: WaitingSaves[] = [];
  for (const key of await database.keys(keyOf("saves", { vendor, name }).slice(0, -1))) {
    const [, , build] = JSON.parse(key.slice("saves".length));
    if (await database.get(keyOf("game", { vendor, name, build }))) continue;
    const saves = (await database.get<StoredSaves>(key)) as StoredSaves;
    if (!isReadable(saves) || saves.stores.length > 0 || saves.sha256) waiting.push({ build, sha256: saves?.sha256 });
  }
  return waiting;
}

/** Marks the saves of a game that is being removed as waiting for its file. */
export function reserveSaves(database: Database, game: Identity, sha256: string | undefined): Promise<void> {
  return database.update<StoredSaves>(keyOf("saves", game), (saves = storedSaves(game, [])) => ({ ...saves, sha256 }));
}
