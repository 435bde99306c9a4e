/** Adds games. One starts at once and may bring a question. Many are added without any, and end in a summary. */
import type { Suite } from "../../formats/suite.ts";
import { type LibraryEntry, listLibrary } from "../../hosts/browser/storage/library.ts";
import { titleOf } from "../game.ts";
import { applyUpdate, buildsOf, findUpdates, removeBuild, type Update } from "../library/builds.ts";
import { Intake } from "../library/intake.ts";
import { groupTitles } from "../library/titles.ts";
import { ask } from "../menus/panel.ts";
import { notify } from "../notices.ts";
import type { Shell } from "../shell.ts";
import type { Storage } from "../storage.ts";
import type { Haul } from "./haul.ts";
import { findJad, lonelyJad, type NamedFile, pairCollection } from "./pairing.ts";
import { Progress } from "./progress.ts";
import { refreshHome } from "./refresh.ts";
import { readSource, refusal } from "./source.ts";
import { count, emptySummary, showSummary } from "./summary.ts";

export interface Jads {
  /** Those that came with the archives, and those that came before. */
  readonly fresh: readonly NamedFile[];
  readonly waiting: readonly NamedFile[];
}

type Needs = Pick<Shell, "catalogue" | "storage" | "pace" | "launcher">;

export async function addOne(needs: Needs, { name, bytes }: NamedFile, { fresh, waiting }: Jads): Promise<void> {
  const { pace, launcher } = needs;
  const storage = await needs.storage;
  const mayInherit = async (suite: Suite): Promise<boolean> => {
    const question = `Another file of ${suite.name} left saves on this phone. If ${name} takes them, it can change them.`;
    return (await ask(pace, "Use old saves?", question, ["Add, and start afresh", "Add, and keep the saves"])) === 1;
  };
  const { entry, isNew, foundSaves, notes } = await (await Intake.open(storage, needs.catalogue)).add({
    fileName: name,
    bytes,
    // One JAD and one archive that come together belong together, whatever they are called.
    jadFor: (suiteName) => (fresh.length === 1 ? fresh[0] : findJad([...fresh, ...waiting], name, suiteName)),
    replacesJad: true,
    mayInherit,
  });
  if (notes.length > 0) notify(notes.join(" "), { topic: "notes" });
  if (foundSaves) notify(`${titleOf(entry)} has found its saves.`, { kind: "status" });
  const [update] = isNew ? await updatesFrom(storage, [entry]) : [];
  const game = update ? await offerUpdate(needs, update) : entry;
  if (!game) return;
  // Backing out of the choice of MIDlet leads to the menu, which must list what is new.
  if (launcher.atHome && game.midlets.length > 1) await refreshHome(launcher, game.id);
  // Not awaited: a question before the start must not hold up the next files.
  void launcher.play(game);
}

/** Resolves to the game to start, if any. */
async function offerUpdate(needs: Needs, update: Update): Promise<LibraryEntry | undefined> {
  const { old, next } = update;
  const storage = await needs.storage;
  const question =
    `${next.fileName} is ${titleOf(old)} ${next.version}, and this phone has ${old.version}. ` +
    "An update replaces the old file, and keeps its saves and options.";
  const answer = await ask(needs.pace, "Update game?", question, ["Update", "Keep both", "Cancel"]);
  if (answer === 1) return next;
  if (answer !== 0) return void (await removeBuild(storage, next, false));
  if (needs.launcher.run?.game.id === old.id) await needs.launcher.stop();
  return applyUpdate(storage.database, update).catch((error) => {
    if (!needs.launcher.run) needs.launcher.goHome();
    throw error;
  });
}

/** The updates that new files are of games that were there before. */
async function updatesFrom(storage: Storage, added: readonly LibraryEntry[]): Promise<Update[]> {
  const isNew = ({ id }: LibraryEntry): boolean => added.some((entry) => entry.id === id);
  const updates: Update[] = [];
  for (const title of groupTitles(await listLibrary(storage.database))) {
    if (!title.some(isNew) || title.every(isNew)) continue;
    const found = await findUpdates(storage, await buildsOf(storage.database, title[0]));
    updates.push(...found.filter(({ old, next }) => isNew(next) && !isNew(old)));
  }
  return updates;
}

/** A file that is refused does not hold up the others. Resolves to the JADs that found no archive. */
export async function addMany(needs: Needs, haul: Haul, { fresh, waiting }: Jads): Promise<NamedFile[]> {
  const { games, refused, skipped } = haul;
  const summary = { ...emptySummary(), refused, skipped };
  const progress = new Progress(needs.pace, "Adding games");
  const storage = await needs.storage;
  const unpaired = new Set(games.length > 0 ? fresh : []);
  let found = 0;
  try {
    const intake = await Intake.open(storage, needs.catalogue, games.length);
    const pair = pairCollection([...fresh, ...waiting], games);
    for (const [index, source] of games.entries()) {
      if (progress.stopped) {
        summary.remarks.push(`Stopped with ${count(games.length - index, "file")} left.`);
        break;
      }
      progress.show(index, games.length);
      const jadFor = (suiteName: string): NamedFile | undefined => {
        const jad = pair(source, suiteName);
        if (jad) unpaired.delete(jad);
        return jad;
      };
      try {
        const outcome = await intake.add({ fileName: source.name, bytes: await readSource(source), jadFor });
        if (outcome.isNew) summary.added.push(outcome.entry);
        else summary.present.push(source.name);
        summary.notes.push(...outcome.notes.map((cause) => ({ name: source.name, cause })));
        if (outcome.foundSaves) found++;
      } catch (error) {
        refused.push(refusal(source.name, error));
        // One cause is enough for an archive and its JAD.
        jadFor("");
      }
    }
    summary.updates.push(...(await updatesFrom(storage, summary.added)));
  } finally {
    progress.close();
  }
  if (!progress.stopped) refused.push(...[...unpaired].map(lonelyJad));
  if (found > 0) summary.remarks.push(`${count(found, "game")} found saves waiting.`);
  await showSummary(needs, "Games added", summary);
  return [...unpaired];
}
