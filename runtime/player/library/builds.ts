/** The builds of a title as they are stored now, and the changes that concern more than a library entry. */
import { withoutBelongings } from "../../hosts/browser/storage/belongings.ts";
import type { Database } from "../../hosts/browser/storage/database.ts";
import { keyOf } from "../../hosts/browser/storage/identity.ts";
import { type LibraryEntry, listLibrary, readGameFile } from "../../hosts/browser/storage/library.ts";
import { removeFromLibrary, replaceInLibrary } from "../../hosts/browser/storage/library-changes.ts";
import { loadOptions, loadRecent, storeOptions, storeRecent } from "../../hosts/browser/storage/options.ts";
import { deleteSaves, hasSaves, reserveSaves } from "../../hosts/browser/storage/saves.ts";
import { type Game, isJar } from "../game.ts";
import type { Storage } from "../storage.ts";
import { withFacts } from "./fit.ts";
import { lackedApis } from "./lacks.ts";
import { phoneFor } from "./phone.ts";
import { isUpdate, rankBuilds } from "./ranking.ts";
import { titleKey } from "./titles.ts";

export interface Update {
  readonly old: LibraryEntry;
  readonly next: LibraryEntry;
}

/** All the builds of a game's title, from the best. */
export async function buildsOf(database: Database, game: Game): Promise<LibraryEntry[]> {
  const key = titleKey(game);
  const entries = (await listLibrary(database)).filter((entry) => titleKey(entry) === key);
  // A build that can no longer be read stays in the list, so that it can be removed.
  const current = await Promise.all(entries.map((entry) => withFacts(database, entry).catch(() => entry)));
  return rankBuilds(current, loadRecent(), (build) => lackedApis(build).length > 0);
}

export async function defaultBuild(database: Database, game: Game): Promise<Game> {
  return (await buildsOf(database, game))[0] ?? game;
}

/** Such as "Siemens C65, 130x130". */
export function buildName(game: Game): string {
  const { handset, width, height } = phoneFor(game, loadOptions(game.id));
  return isJar(game) ? `${handset.name}, ${width}x${height}` : `Version ${game.version}`;
}

/** Whether a game has saves, states or anything else of the player's making. */
export async function hasProgress({ database, keeper }: Storage, game: Game): Promise<boolean> {
  return (await hasSaves(database, keeper, game)) || (await withoutBelongings(database, game.id)).length > 0;
}

export async function deleteProgress({ database, keeper }: Storage, game: Game): Promise<void> {
  await deleteSaves(database, keeper, game);
  await database.write(await withoutBelongings(database, game.id));
}

/** The updates among the builds of one title. A newer version with progress of its own is none, since that would be lost. */
export async function findUpdates(storage: Storage, ranked: readonly LibraryEntry[]): Promise<Update[]> {
  const updates: Update[] = [];
  const free = new Set(ranked);
  for (const old of ranked) {
    for (const next of free) {
      if (!free.has(old) || !isUpdate(next, old) || (await hasProgress(storage, next))) continue;
      updates.push({ old, next });
      free.delete(old);
      free.delete(next);
    }
  }
  return updates;
}

/** Moves the newer file to the older one's place, where its saves, options and address are. Close both games first. */
export async function applyUpdate(database: Database, { old, next }: Update): Promise<LibraryEntry> {
  const file = await readGameFile(database, next);
  if (!file) throw new Error(`Version ${next.version} of ${next.name} is no longer on this phone.`);
  const { vendor, name, build, title } = old;
  const updated = await replaceInLibrary(database, { ...next, vendor, name, build, title }, file, next);
  // A state is a picture of one file's memory, and no other file can open it.
  await database.write([...(await withoutBelongings(database, old.id, "state")), [keyOf("saves", next), undefined]]);
  forget(next);
  return updated;
}

/** Progress that is kept waits for the very same file. Close the game first. */
export async function removeBuild(storage: Storage, entry: LibraryEntry, keepProgress: boolean): Promise<void> {
  if (keepProgress) await reserveSaves(storage.database, entry, entry.sha256);
  await removeFromLibrary(storage.database, entry);
  if (!keepProgress) await deleteProgress(storage, entry);
  forget(entry);
}

/** Another file may come to have this id. */
export function forget({ id }: LibraryEntry): void {
  if (Object.keys(loadOptions(id)).length > 0) storeOptions(id, {});
  if (loadRecent().includes(id)) storeRecent(loadRecent().filter((other) => other !== id));
}

/** The library, with the hashes filled in that the first release did not keep. */
export async function hashedLibrary({ database }: Storage): Promise<LibraryEntry[]> {
  const entries: LibraryEntry[] = [];
  for (const entry of await listLibrary(database))
    entries.push(entry.sha256 ? entry : await withFacts(database, entry).catch(() => entry));
  return entries;
}
