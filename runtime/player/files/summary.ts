/** The one page that ends a bulk add or a restore: what was added, what was there already, and what was refused. */
import type { LibraryEntry } from "../../hosts/browser/storage/library.ts";
import { applyUpdate, type Update } from "../library/builds.ts";
import { orderTitles } from "../library/order.ts";
import { groupTitles } from "../library/titles.ts";
import { goBack, type Page, type Row, showMenu } from "../menus/panel.ts";
import { notify } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { refreshHome } from "./refresh.ts";
import type { Refusal } from "./source.ts";
import { withoutGames } from "./transfer.ts";

export interface Summary {
  readonly added: LibraryEntry[];
  /** The names of files. */
  readonly present: string[];
  readonly skipped: readonly string[];
  readonly refused: Refusal[];
  /** Of files that were added all the same. */
  readonly notes: Refusal[];
  /** Sentences for the end of the text. */
  readonly remarks: string[];
  readonly updates: Update[];
}

type Needs = Pick<Shell, "pace" | "launcher" | "storage">;

/** A row for each of thousands of pictures in a folder would only be slow. */
const MOST_LISTED = 500;

export function emptySummary(): Summary {
  return { added: [], present: [], skipped: [], refused: [], notes: [], remarks: [], updates: [] };
}

/** Such as "1 file" and "2 files". */
export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function summaryText({ added, present, refused, notes, remarks }: Summary): string {
  const titles = groupTitles(added).length;
  const builds = titles < added.length ? `, in ${added.length} builds` : "";
  return [
    `Added ${titles > 0 ? count(titles, "game") : "no games"}${builds}.`,
    present.length > 0 && `${count(present.length, "file")} ${present.length === 1 ? "was" : "were"} already there.`,
    refused.length > 0 && `${count(refused.length, "file")} ${refused.length === 1 ? "was" : "were"} refused.`,
    notes.length > 0 &&
      `There ${notes.length === 1 ? "is" : "are"} ${count(notes.length, "note")} on files that play all the same.`,
    ...remarks,
  ]
    .filter(Boolean)
    .join(" ");
}

export async function showSummary(needs: Needs, title: string, summary: Summary): Promise<void> {
  const { pace, launcher } = needs;
  const { added, present, skipped, refused, notes, updates } = summary;
  await refreshHome(launcher, orderTitles(added, []).rows[0]?.[0].id);
  const listRows = <Item>(label: string, items: readonly Item[], rowOf: (item: Item) => Row): Row[] => {
    const page = (): Page => ({ title: label, rows: items.slice(0, MOST_LISTED).map(rowOf) });
    return items.length > 0 ? [{ label, value: `${items.length} ›`, run: () => showMenu(pace, page) }] : [];
  };
  const update = async (): Promise<void> => {
    const { database } = await needs.storage;
    await withoutGames(launcher, updates.flatMap(Object.values), async () => {
      for (const one of updates.splice(0))
        added[added.findIndex(({ id }) => id === one.next.id)] = await applyUpdate(database, one);
    });
    await showSummary(needs, title, summary);
    notify("Updated. They have kept their saves.", { kind: "status" });
  };
  const updateRow = (): Row => ({
    label: `Update ${count(updates.length, "game")}`,
    detail: `${updates.map(({ old, next }) => `${old.name} ${next.version}`).join(", ")}. Saves are kept.`,
    run: update,
  });
  pace.overlay?.close();
  showMenu(pace, () => ({
    title,
    text: summaryText(summary),
    rows: [
      { label: "Done", run: () => goBack(pace) },
      ...(updates.length > 0 ? [updateRow()] : []),
      ...listRows("Added", added, (entry) => ({ label: entry.fileName ?? entry.name, detail: entry.name })),
      ...listRows("Already there", present, (label) => ({ label })),
      ...listRows("Not games", skipped, (label) => ({ label })),
      ...[...refused, ...notes].map(causeRow),
    ],
  }));
}

/** A cause begins with its file's name, which the row has already. */
function causeRow({ name, cause }: Refusal): Row {
  return { label: name, detail: cause.startsWith(`${name} `) ? cause.slice(name.length + 1) : cause };
}
