/** Whole games' saves at rest: listing them for an export, replacing them from an import, and deleting them. */
import type { GameSaves } from "../../../formats/saves.ts";
import type { Database } from "./database.ts";
import { type Identity, keyOf } from "./identity.ts";
import { isReadable, type RecordKeeper, type StoredSaves, storedSaves } from "./records.ts";

/** Every game that has saves. Progress that could not be written is included, since an export is how to rescue it. */
export async function listSaves(database: Database, keeper: RecordKeeper): Promise<GameSaves[]> {
  const games = new Map<string, GameSaves>();
  const stored = (await database.list<StoredSaves>("saves")).filter(isReadable);
  for (const { vendor, name, stores } of [...stored, ...keeper.held.map(({ game, stores }) => ({ ...game, stores }))])
    games.set(keyOf("saves", { vendor, name }), { vendor, name, stores: [...stores] });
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
  games: readonly GameSaves[],
): Promise<void> {
  await database.write(games.map((game) => [keyOf("saves", game), storedSaves(game, game.stores)]));
  // Progress that was still waiting for room in the database is superseded.
  const keys = new Set(games.map((game) => keyOf("saves", game)));
  const superseded = keeper.held.filter(({ game }) => keys.has(keyOf("saves", game)));
  for (const records of superseded) records.detach(null);
  await Promise.all(superseded.map(({ game }) => keeper.close(game)));
}

/** Leaves an empty value, so that another tab which is playing the game cannot bring the old saves back. */
export function deleteSaves(database: Database, keeper: RecordKeeper, { vendor, name }: Identity): Promise<void> {
  return replaceSaves(database, keeper, [{ vendor, name, stores: [] }]);
}
