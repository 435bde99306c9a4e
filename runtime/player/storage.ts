/** Opens the page's storage, and tells the player whenever progress is not being kept. */
import { type Database, openDatabase } from "../hosts/browser/storage/database.ts";
import { keyOf } from "../hosts/browser/storage/identity.ts";
import { RecordKeeper, type Trouble } from "../hosts/browser/storage/records.ts";
import { notify, withdraw } from "./notices.ts";

export interface Storage {
  readonly database: Database;
  readonly keeper: RecordKeeper;
  /** Calls `watcher` each time that saves find no room. They are then tried again. */
  watchFull(watcher: () => void): void;
}

const CAUSES: Readonly<Record<Trouble, string>> = {
  full: "storage is full. Free some space; saving is being retried.",
  failed: "storage failed. Saving is being retried.",
  elsewhere: "it is open in another tab. Close that tab and start the game again.",
  unreadable: "its saves cannot be read. They have been left as they are.",
};

export async function openStorage(): Promise<Storage> {
  const database = await openDatabase();
  if (!database.durable) {
    notify("Progress will not be saved: this browser's storage is unavailable. Export your saves before you leave.", {
      topic: "storage",
      kind: "warning",
    });
  }
  const watchers: (() => void)[] = [];
  const keeper = new RecordKeeper(database, (game, trouble) => {
    const topic = keyOf("saves", game);
    if (trouble) notify(`Could not save ${game.name}: ${CAUSES[trouble]}`, { topic, kind: "warning" });
    else withdraw(topic);
    if (trouble === "full") for (const watcher of watchers) watcher();
  });
  addEventListener("pagehide", () => {
    for (const records of keeper.held) records.leave();
  });
  return { database, keeper, watchFull: (watcher) => watchers.push(watcher) };
}
