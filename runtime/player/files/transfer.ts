/** Exports saves to a file and imports them from one, in the format of `candybar run --saves`. */
import { type GameSaves, readSaves, writeSaves } from "../../formats/saves.ts";
import { type Identity, keyOf } from "../../hosts/browser/storage/identity.ts";
import { hasSaves, listSaves, replaceSaves } from "../../hosts/browser/storage/saves.ts";
import type { Launcher } from "../launcher.ts";
import { confirm } from "../menus/panel.ts";
import { notify } from "../notices.ts";
import type { Shell } from "../shell.ts";
import type { Storage } from "../storage.ts";
import { download } from "./download.ts";

const MOST_NAMES = 5;

export function isSameGame(a: Identity, b: Identity): boolean {
  return keyOf("saves", a) === keyOf("saves", b);
}

function listNames(games: readonly Identity[]): string {
  const names = games.slice(0, MOST_NAMES).map(({ name }) => name);
  return names.join(", ") + (games.length > MOST_NAMES ? ` and ${games.length - MOST_NAMES} more` : "");
}

/** One game's, or all. */
export async function exportSaves({ database, keeper }: Storage, game?: Identity): Promise<void> {
  const saves = (await listSaves(database, keeper)).filter((saved) => !game || isSameGame(saved, game));
  if (saves.length === 0) return notify("There are no saves to export yet.", { kind: "status" });
  const sound = saves.filter(isSound);
  const damaged = saves.filter((saved) => !sound.includes(saved));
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

/** The file is checked whole before anything is asked or replaced. */
export async function importSaves(
  { storage, pace, launcher }: Pick<Shell, "storage" | "pace" | "launcher">,
  fileName: string,
  bytes: Uint8Array,
): Promise<void> {
  const games = readSaves(bytes, fileName);
  if (games.length === 0) return notify(`${fileName} has no saves in it.`);
  const { database, keeper } = await storage;
  const taken = await Promise.all(games.map((game) => hasSaves(database, keeper, game)));
  const replaced = games.filter((_, index) => taken[index]);
  const question = `This replaces the saves on this phone of ${listNames(replaced)}.`;
  if (replaced.length > 0 && !(await confirm(pace, "Import saves", question, "Replace saves"))) return;
  await withoutGames(launcher, games, () => replaceSaves(database, keeper, games));
  notify(`Imported the saves of ${listNames(games)}.`, { kind: "status" });
}

/** Changes games' saves. If one of them is in play, it is closed first and started again on its new saves. */
export async function withoutGames(
  launcher: Launcher,
  games: readonly Identity[],
  change: () => Promise<void>,
): Promise<void> {
  const { run } = launcher;
  if (!run || !games.some((game) => isSameGame(game, run.game))) return change();
  await launcher.stop();
  try {
    await change();
  } finally {
    launcher.launch(run.game, run.options);
  }
}
