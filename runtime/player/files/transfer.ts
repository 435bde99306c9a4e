/** Exports saves to a file, in the format of `candybar run --saves`, imports them from one, and deletes them. */
import { type GameSaves, readSaves, writeSaves } from "../../formats/saves.ts";
import { type Identity, isSamePlace } from "../../hosts/browser/storage/identity.ts";
import { loadRecent } from "../../hosts/browser/storage/options.ts";
import { hasSaves, listSaves, type PlacedSaves, replaceSaves } from "../../hosts/browser/storage/saves.ts";
import { type Game, titleOf } from "../game.ts";
import type { Launcher } from "../launcher.ts";
import { deleteProgress, hashedLibrary, hasProgress } from "../library/builds.ts";
import { withFacts } from "../library/fit.ts";
import { placeSaves } from "../library/place-saves.ts";
import { confirm } from "../menus/panel.ts";
import { notify } from "../notices.ts";
import type { Shell } from "../shell.ts";
import type { Storage } from "../storage.ts";
import { download } from "./download.ts";
import type { NamedFile } from "./pairing.ts";
import { readSource, sourceOf } from "./source.ts";

type Needs = Pick<Shell, "catalogue" | "storage" | "pace" | "launcher">;

const MOST_NAMES = 5;

export function listNames(games: readonly Identity[]): string {
  const names = [...new Set(games.map(({ name }) => name))];
  const more = names.length - MOST_NAMES;
  return names.slice(0, MOST_NAMES).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** Every game's saves, each with the hash of its file, and apart from them those that no import would accept. */
export async function gatherSaves(storage: Storage): Promise<{ sound: PlacedSaves[]; damaged: PlacedSaves[] }> {
  const entries = await hashedLibrary(storage);
  const all = (await listSaves(storage.database, storage.keeper)).map((saves) => {
    const entry = entries.find((game) => game.name === saves.name && isSamePlace(game, saves));
    return { ...saves, sha256: entry?.sha256 ?? saves.sha256 };
  });
  const damaged = all.filter((saves) => !isSound(saves));
  return { sound: all.filter((saves) => !damaged.includes(saves)), damaged };
}

/** One game's, or all. */
export async function exportSaves(storage: Storage, game?: Identity): Promise<void> {
  const all = await gatherSaves(storage);
  const [sound, damaged] = [all.sound, all.damaged].map((list) =>
    list.filter((saves) => !game || isSamePlace(saves, game)),
  );
  if (sound.length + damaged.length === 0) return notify("There are no saves to export yet.", { kind: "status" });
  if (sound.length > 0) download(`${game?.name ?? "candybar"}-saves.json`, "application/json", writeSaves(sound));
  if (damaged.length > 0) notify(`The saves of ${listNames(damaged)} are damaged, and were not exported.`);
}

/** An import is all or nothing, so one game that has wrecked its own saves must not spoil the file for the rest. */
function isSound(saves: GameSaves): boolean {
  try {
    return readSaves(writeSaves([saves])).length > 0;
  } catch {
    return false;
  }
}

/** The file is checked whole before anything is asked or replaced. `into` is the build whose options asked for it. */
export async function importSaves(
  { catalogue, storage, pace, launcher }: Needs,
  { name: fileName, bytes }: NamedFile,
  into?: Identity,
): Promise<void> {
  const saves = readSaves(bytes, fileName);
  if (saves.length === 0) return notify(`${fileName} has no saves in it.`);
  const { database, keeper } = await storage;
  const listed = await hashedLibrary(await storage);
  // Saves whose own file is not here go to their title's default build, which only facts can tell.
  const strays = saves.filter(({ sha256 }) => !listed.some((entry) => entry.sha256 === sha256));
  const mayInherit = (entry: Identity): boolean => strays.some(({ name }) => name === entry.name);
  const entries = await Promise.all(
    listed.map((entry) => (mayInherit(entry) ? withFacts(database, entry).catch(() => entry) : entry)),
  );
  const games = placeSaves(saves, entries, { played: loadRecent(), into });
  const taken = await Promise.all(games.map((game) => hasSaves(database, keeper, game)));
  const replaced = games.filter((_, index) => taken[index]);
  const question = `This replaces the saves on this phone of ${listNames(replaced)}.`;
  if (replaced.length > 0 && !(await confirm(pace, "Import saves", question, "Replace saves"))) return;
  await withoutGames(launcher, games, () => replaceSaves(database, keeper, games));
  const absent = games.filter((game) => ![...catalogue.games, ...entries].some((here) => isSamePlace(here, game)));
  const done = `Imported the saves of ${listNames(games)}.`;
  if (absent.length === 0) notify(done, { kind: "status" });
  else notify(`${done} A saves file holds no games: add ${listNames(absent)} to play with them.`);
}

export async function importChosen(needs: Needs, file: File, into: Identity): Promise<void> {
  await importSaves(needs, { name: file.name, bytes: await readSource(sourceOf(file)) }, into);
}

export async function offerToDeleteSaves(needs: Needs, game: Game): Promise<void> {
  const storage = await needs.storage;
  const title = titleOf(game);
  if (!(await hasProgress(storage, game))) return notify(`${title} has no saves.`, { kind: "status" });
  const question = `Delete all progress, scores and states of ${title}? This cannot be undone.`;
  if (!(await confirm(needs.pace, "Delete saves", question, "Delete saves"))) return;
  await withoutGames(needs.launcher, [game], () => deleteProgress(storage, game));
  notify(`Deleted the saves of ${title}.`, { kind: "status" });
}

/** Changes games' saves. If one of them is in play, it is closed first and started again on its new saves. */
export async function withoutGames(
  launcher: Launcher,
  games: readonly Identity[],
  change: () => Promise<void>,
): Promise<void> {
  const { run } = launcher;
  if (!run || !games.some((game) => isSamePlace(game, run.game))) return change();
  await launcher.stop();
  try {
    await change();
  } finally {
    launcher.launch(run.game, run.options);
  }
}
