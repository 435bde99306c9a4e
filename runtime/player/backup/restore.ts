/** Restores a backup. It adds to what the phone has, removes nothing, and asks once before it replaces any progress. */

import type { AnyZip } from "../../formats/any-zip.ts";
import { type GameSaves, readSaves, writeSaves } from "../../formats/saves.ts";
import { belongingKey } from "../../hosts/browser/storage/belongings.ts";
import type { Database } from "../../hosts/browser/storage/database.ts";
import { keyOf } from "../../hosts/browser/storage/identity.ts";
import { loadOptions, loadRecent, storeOptions, storeRecent } from "../../hosts/browser/storage/options.ts";
import { listSaves, type PlacedSaves, replaceSaves } from "../../hosts/browser/storage/saves.ts";
import { DEFAULT_SETTINGS, parseSettings } from "../../hosts/browser/storage/settings.ts";
import { type Slot, Slots } from "../../hosts/browser/storage/states/slots.ts";
import type { NamedFile } from "../files/pairing.ts";
import { Progress } from "../files/progress.ts";
import { refusal } from "../files/source.ts";
import { count, emptySummary, type Summary, showSummary } from "../files/summary.ts";
import { listNames, withoutGames } from "../files/transfer.ts";
import { hashedLibrary } from "../library/builds.ts";
import { Intake } from "../library/intake.ts";
import { placeSaves } from "../library/place-saves.ts";
import { ask } from "../menus/panel.ts";
import type { Shell } from "../shell.ts";
import { BACKUP_SAVES, type BackupIndex, entryOf, readIndex, unpackValue } from "./format.ts";

type Needs = Pick<Shell, "catalogue" | "storage" | "pace" | "launcher" | "preferences">;

/** From a game's id in the backup to its id here. They differ if another build had taken its place. */
type Ids = Map<string, string>;

/** The kinds of state that a player saves on purpose. A restore never writes over one. */
const PLAYERS_SLOTS: readonly unknown[] = ["slot", "quick"];

export async function restoreBackup(needs: Needs, fileName: string, archive: AnyZip): Promise<void> {
  const index = readIndex(archive, fileName);
  const saves = readSaves(entryOf(archive, BACKUP_SAVES), `${fileName}/${BACKUP_SAVES}`);
  const summary = emptySummary();
  const ids = await restoreGames(needs, index, archive, summary);
  if (ids) {
    try {
      const replaces = await restoreSaves(needs, saves, summary);
      await restoreBelongings(needs, index, archive, ids, replaces, summary);
      restoreChoices(needs, index, ids, replaces);
    } catch (error) {
      summary.refused.push(refusal("Its saves", error));
    }
  } else {
    summary.remarks.push("Stopped before the saves. Restore the backup again for the rest.");
  }
  await showSummary(needs, "Backup restored", summary);
}

/** Resolves to nothing if the player stops it. */
async function restoreGames(
  needs: Needs,
  { games }: BackupIndex,
  archive: AnyZip,
  summary: Summary,
): Promise<Ids | undefined> {
  const ids: Ids = new Map(needs.catalogue.games.map(({ id }) => [id, id]));
  const progress = new Progress(needs.pace, "Restoring");
  try {
    const intake = await Intake.open(await needs.storage, needs.catalogue, games.length);
    for (const [done, { id, file, jad, ...known }] of games.entries()) {
      if (progress.stopped) return undefined;
      progress.show(done, games.length);
      const fileName = known.fileName ?? known.name;
      try {
        const jadFor = (): NamedFile | undefined =>
          jad ? { name: jad, bytes: entryOf(archive, jad).slice() } : undefined;
        const { entry, isNew } = await intake.add({ fileName, bytes: entryOf(archive, file).slice(), jadFor, known });
        ids.set(id, entry.id);
        if (isNew) summary.added.push(entry);
        else summary.present.push(fileName);
      } catch (error) {
        summary.refused.push(refusal(fileName, error));
      }
    }
    return ids;
  } finally {
    progress.close();
  }
}

/** Resolves to whether the player prefers the backup's progress to the phone's. */
async function restoreSaves(needs: Needs, saves: readonly GameSaves[], summary: Summary): Promise<boolean> {
  const storage = await needs.storage;
  const { database, keeper } = storage;
  const here = new Map((await listSaves(database, keeper)).map((game) => [keyOf("saves", game), game]));
  const rivalOf = (game: PlacedSaves): PlacedSaves | undefined => here.get(keyOf("saves", game));
  const placed = placeSaves(saves, await hashedLibrary(storage), { exactly: true });
  const differing = placed.filter((game) => recordsOf(game) !== recordsOf(rivalOf(game)));
  const contested = differing.filter((game) => recordsOf(rivalOf(game)) !== recordsOf(undefined));
  const question = `This phone and the backup have different saves of ${listNames(contested)}.`;
  const answers = ["Keep this phone's", "Use the backup's"];
  const replaces = contested.length > 0 && (await ask(needs.pace, "Which saves?", question, answers)) === 1;
  const taken = placed.filter((game) =>
    contested.includes(game) ? replaces : differing.includes(game) || !rivalOf(game),
  );
  await withoutGames(needs.launcher, taken, () => replaceSaves(database, keeper, taken));
  if (taken.length > 0) summary.remarks.push(`Restored the saves of ${count(taken.length, "game")}.`);
  if (!replaces && contested.length > 0) summary.remarks.push(`Kept this phone's saves of ${listNames(contested)}.`);
  return replaces;
}

/** For comparing. A store that a game has only opened is no progress, and nor is the time of a change. */
function recordsOf(saves: GameSaves | undefined): string {
  const used = (saves?.stores ?? []).filter(({ records }) => records.length > 0);
  const stores = used
    .map((store) => ({ ...store, version: 0, modified: 0 }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return new TextDecoder().decode(writeSaves([{ vendor: "", name: "", stores }]));
}

async function restoreBelongings(
  needs: Needs,
  index: BackupIndex,
  archive: AnyZip,
  ids: Ids,
  replaces: boolean,
  summary: Summary,
): Promise<void> {
  const { database } = await needs.storage;
  for (const { value, ...belonging } of index.belongings) {
    // Those of a removed game wait under its old id, as its saves do.
    const id = ids.get(belonging.id) ?? belonging.id;
    const key = belongingKey({ ...belonging, id });
    try {
      const restored = unpackValue(value, archive);
      if (await database.claim(key, [[key, restored]])) continue;
      if (belonging.kind === "state" && PLAYERS_SLOTS.includes(belonging.rest[0]))
        await addSlot(database, id, restored as Slot);
      else if (replaces) await database.write([[key, restored]]);
    } catch (error) {
      summary.refused.push(refusal(`A ${belonging.kind} of ${belonging.id}`, error));
    }
  }
}

/** The phone has another state under its number, so it takes a free one, unless it is on the phone already. */
async function addSlot(database: Database, id: string, slot: Slot): Promise<void> {
  const slots = new Slots(database, id);
  if (!(await slots.list()).some(({ time }) => time === slot.time)) await slots.add("slot", slot);
}

/** What the player has chosen on this phone stands, unless the backup `replaces` it. */
function restoreChoices({ preferences }: Needs, index: BackupIndex, ids: Ids, replaces: boolean): void {
  for (const [old, options] of Object.entries(index.options)) {
    const id = ids.get(old);
    if (id) storeOptions(id, replaces ? options : { ...options, ...loadOptions(id) });
  }
  storeRecent([...loadRecent(), ...index.recent.flatMap((old) => ids.get(old) ?? [])]);
  const [mine, defaults] = [preferences.settings, DEFAULT_SETTINGS].map((some) => new Map(Object.entries(some)));
  const isUntouched = (name: string): boolean => JSON.stringify(mine.get(name)) === JSON.stringify(defaults.get(name));
  const settings = Object.entries(parseSettings(JSON.stringify(index.settings)));
  const taken = settings.filter(([name]) => name in index.settings && (replaces || isUntouched(name)));
  preferences.change(Object.fromEntries(taken));
}
