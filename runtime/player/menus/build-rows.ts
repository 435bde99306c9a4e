/** The options of an added game that concern its file: the title's other builds, an update, its name and its removal. */
import type { LibraryEntry } from "../../hosts/browser/storage/library.ts";
import { amendEntry } from "../../hosts/browser/storage/library-changes.ts";
import { titleOf } from "../game.ts";
import { applyUpdate, buildName, hasProgress, removeBuild, type Update } from "../library/builds.ts";
import { lackedApis } from "../library/lacks.ts";
import { notify } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { ask, confirm, type Page, type Row } from "./panel.ts";
import { askText } from "./text-page.ts";

type Needs = Pick<Shell, "storage" | "pace" | "launcher">;

/** `builds` are in order from the best. Fire plays one, and the left soft key opens its options. */
export function buildsPage(
  { launcher }: Needs,
  builds: readonly LibraryEntry[],
  open: (build: LibraryEntry) => unknown,
): Page {
  const hasVersions = builds.some(({ version }) => version !== builds[0].version);
  const rows = builds.map((build, index): Row => {
    const remarks = [
      hasVersions && `version ${build.version}`,
      build.failed && "failed last time",
      lackedApis(build).length > 0 && "may lack an API",
    ];
    return {
      label: buildName(build),
      detail: [build.fileName, ...remarks].filter(Boolean).join(", "),
      value: index === 0 ? "✓" : "",
      run: () => launcher.play(build),
      options: () => open(build),
    };
  });
  return {
    title: titleOf(builds[0]),
    text: "Each build has its own saves. The one that you play starts next time.",
    rows,
  };
}

export function updateRow({ storage, pace, launcher }: Needs, update: Update): Row {
  const { old, next } = update;
  const run = async (): Promise<void> => {
    const question = `Replace version ${old.version} with ${next.version}? Saves and options are kept. States are not.`;
    if (!(await confirm(pace, "Update game", question, "Update"))) return;
    await launcher.stop();
    try {
      await applyUpdate((await storage).database, update);
      notify(`Updated ${titleOf(old)} to ${next.version}.`, { kind: "status" });
    } finally {
      launcher.goHome(old.id);
    }
  };
  return { label: `Update to ${next.version}`, run };
}

/** Titles are grouped by name, so a build that is renamed alone gets a row of its own. */
export function renameRow(
  { storage, pace, launcher }: Needs,
  entry: LibraryEntry,
  builds: readonly LibraryEntry[],
): Row {
  const rename = (some: readonly LibraryEntry[]) => async (answer: string) => {
    const { database } = await storage;
    for (const build of some) await amendEntry(database, build, () => ({ title: answer || undefined }));
    if (launcher.atHome) return launcher.goHome(entry.id);
    pace.overlay?.close();
    notify(`It is now ${answer || entry.name} in the menu.`, { kind: "status" });
  };
  const run = (): void =>
    askText(pace, {
      title: "Rename",
      text: `Leave it empty for the game's own name, ${entry.name}.`,
      label: "Name",
      value: titleOf(entry),
      action: builds.length > 1 ? `Rename all ${builds.length} builds` : "Rename",
      accept: rename(builds),
      others: builds.length > 1 ? [["Rename only this build", rename([entry])]] : [],
    });
  return { label: "Rename", run };
}

export function removeRow(needs: Needs, entry: LibraryEntry, builds: readonly LibraryEntry[]): Row {
  return { label: "Remove game", run: () => offerToRemove(needs, entry, builds) };
}

async function offerToRemove(needs: Needs, entry: LibraryEntry, builds: readonly LibraryEntry[]): Promise<void> {
  const { pace, launcher } = needs;
  const storage = await needs.storage;
  const title = titleOf(entry);
  const isAlone = builds.length === 1;
  const answers = isAlone ? ["Remove"] : ["Remove this build", `Remove all ${builds.length} builds`];
  const which = isAlone ? "" : ` This build is ${entry.fileName ?? buildName(entry)}.`;
  const answer = await ask(pace, "Remove game", `Remove ${title} from this phone?${which}`, ["Cancel", ...answers]);
  if (answer < 1) return;
  const doomed = answer === 1 ? [entry] : builds;
  const isPlaying = doomed.some(({ id }) => id === launcher.run?.game.id);
  // A game in play may yet save as it closes.
  const saved = isPlaying || (await Promise.all(doomed.map((build) => hasProgress(storage, build)))).includes(true);
  const question = `Keep the saves of ${title}, in case you add it again?`;
  const fate = saved ? await ask(pace, "Its saves", question, ["Keep saves", "Delete saves"]) : 1;
  if (fate < 0) return;
  await launcher.stop();
  try {
    for (const build of doomed) await removeBuild(storage, build, fate === 0 && (await hasProgress(storage, build)));
    notify(`Removed ${doomed.length < builds.length ? "one build of " : ""}${title}.`, { kind: "status" });
  } finally {
    launcher.goHome((builds.find((build) => !doomed.includes(build)) ?? entry).id);
  }
}
