/** The pages of Options that browse a game's memory card, add files to it and download them. */
import { signed, unsigned } from "../../formats/bytes.ts";
import type { Card } from "../../formats/card/card.ts";
import type { Entry } from "../../formats/card/entry.ts";
import { isName, joinPath, nameOf } from "../../formats/card/paths.ts";
import { CARD_BYTES } from "../../formats/card/store.ts";
import { isSamePlace } from "../../hosts/browser/storage/identity.ts";
import { chooseFiles } from "../files/choose.ts";
import { downloadAs } from "../files/download.ts";
import { type Game, titleOf } from "../game.ts";
import { confirm, goBack, type Page, type Row, refreshMenu, showMenu } from "../menus/panel.ts";
import { askText } from "../menus/text-page.ts";
import { notify, notifyError } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { type CardCopy, changeCard, copyCard, readCard } from "./stored-card.ts";

type Needs = Pick<Shell, "storage" | "pace" | "launcher">;

export async function showCard(needs: Needs, game: Game): Promise<void> {
  new CardMenu(needs, game, await readCard(await needs.storage, game)).showFolder("");
}

class CardMenu {
  readonly #needs: Needs;
  readonly #game: Game;
  #copy: CardCopy;

  constructor(needs: Needs, game: Game, copy: CardCopy) {
    this.#needs = needs;
    this.#game = game;
    this.#copy = copy;
  }

  showFolder(path: string): void {
    showMenu(this.#needs.pace, () => this.#folderPage(path));
  }

  #folderPage(path: string): Page {
    const { card } = this.#copy;
    const folder = card.find(path);
    const entries = folder ? card.list(folder) : [];
    const rowOf = (entry: Entry): Row => ({
      label: nameOf(entry.path),
      value: entry.isFolder ? "›" : sizeText(entry.size),
      run: () => (entry.isFolder ? this.showFolder(entry.path) : this.#showFile(entry)),
    });
    const add = (files: File[]): unknown => this.#add(path, files).catch(notifyError);
    const about = `${sizeText(card.free)} free of ${sizeText(CARD_BYTES)}. ${titleOf(this.#game)} finds this at E:/${joinPath(path, "")}`;
    return {
      title: nameOf(path) || "Memory card",
      text: entries.length > 0 ? about : `${about}\nThere is nothing here yet.`,
      rows: [
        { label: "Add files", run: () => chooseFiles({ multiple: "" }, add) },
        { label: "New folder", run: () => this.#askForFolder(path) },
        ...[...entries.filter(({ isFolder }) => isFolder), ...entries.filter(({ isFolder }) => !isFolder)].map(rowOf),
        ...(folder?.path ? [{ label: "Delete this folder", run: () => this.#delete(folder) }] : []),
      ],
    };
  }

  #showFile(file: Entry): void {
    const name = nameOf(file.path);
    const content = unsigned(this.#copy.card.content(file));
    showMenu(this.#needs.pace, () => ({
      title: name,
      text: `${sizeText(file.size)}, changed ${new Date(file.modified).toLocaleString()}`,
      rows: [
        { label: "Download", run: () => downloadAs(name, "application/octet-stream", content) },
        { label: "Delete", run: () => this.#delete(file) },
      ],
    }));
  }

  #askForFolder(parent: string): void {
    askText(this.#needs.pace, {
      title: "New folder",
      text: "",
      label: "Name",
      value: "",
      accept: (name) => {
        if (!isName(name)) throw new Error('A folder needs a name, without any of \\ / : * ? " < > |');
        return this.#change(null, (card) => card.create(joinPath(parent, name), true));
      },
    });
  }

  /** All of the files are added, or none. */
  async #add(folder: string, files: readonly File[]): Promise<void> {
    const size = files.reduce((sum, file) => sum + file.size, 0);
    const what = files.length === 1 ? files[0].name : `${files.length} files`;
    if (size > CARD_BYTES) throw new Error(`${what} cannot be added: the memory card holds ${sizeText(CARD_BYTES)}.`);
    const paths = files.map(({ name }) => joinPath(folder, name.normalize().replace(/[\\:*?"<>|\p{Cc}]/gu, "_")));
    const contents = await Promise.all(files.map(async (file) => signed(new Uint8Array(await file.arrayBuffer()))));
    const taken = paths.filter((path) => this.#copy.card.find(path)).map(nameOf);
    const replaced = taken.length > 3 ? `${taken.length} files` : taken.join(", ");
    const store = (card: Card): void => {
      try {
        for (const [i, path] of paths.entries()) card.store(path, contents[i]);
      } catch (error) {
        throw new Error(`${what} cannot be added. ${(error as Error).message}.`);
      }
    };
    if (
      files.length === 0 ||
      !(await this.#change(taken.length > 0 ? ["Replace", `Replace ${replaced}?`] : null, store))
    )
      return;
    notify(`Added ${what} to the memory card.`, { kind: "status" });
    refreshMenu(this.#needs.pace);
  }

  async #delete({ path, isFolder }: Entry): Promise<void> {
    const question = `Delete ${nameOf(path)}${isFolder ? " and all that is in it" : ""}? This cannot be undone.`;
    const remove = (card: Card): void => {
      const entry = card.find(path);
      for (const one of entry ? [entry, ...card.list(entry, true)].reverse() : []) card.delete(one);
    };
    if (await this.#change(["Delete", question], remove)) goBack(this.#needs.pace);
  }

  /**
   * Resolves to whether the change was made. It is tried on a copy first, so that one which must fail asks nothing.
   * A running game has a card of its own in memory, so it is closed for the change and then started again.
   */
  async #change(ask: [action: string, question: string] | null, change: (card: Card) => unknown): Promise<boolean> {
    const { launcher, pace } = this.#needs;
    const storage = await this.#needs.storage;
    change(copyCard([this.#copy.toStore()]).card);
    const run = launcher.run && isSamePlace(launcher.run.game, this.#game) ? launcher.run : undefined;
    const [action, question] = ask ?? ["Restart", ""];
    const text = `${question} ${run ? `${titleOf(this.#game)} must restart to see the change.` : ""}`.trim();
    if (text && !(await confirm(pace, "Memory card", text, action))) return false;
    if (run) await launcher.stop();
    try {
      await changeCard(storage, this.#game, change);
    } finally {
      if (run) launcher.launch(run.game, run.options);
    }
    this.#copy = await readCard(storage, this.#game);
    return true;
  }
}

function sizeText(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1024 * 1024 ? `${Math.floor(bytes / 1024)} KB` : `${Math.floor((bytes * 10) / 1024 / 1024) / 10} MB`;
}
