/** Writes everything that the phone keeps into one backup file. */
import { Zip, ZipPassThrough } from "fflate";
import { writeSaves } from "../../formats/saves.ts";
import { belongingKey, listBelongings } from "../../hosts/browser/storage/belongings.ts";
import { listLibrary, readGameFile } from "../../hosts/browser/storage/library.ts";
import { loadOptions, loadRecent } from "../../hosts/browser/storage/options.ts";
import { download } from "../files/download.ts";
import { Progress } from "../files/progress.ts";
import { MAX_COLLECTION_BYTES } from "../files/source.ts";
import { gatherSaves, listNames } from "../files/transfer.ts";
import { isJar } from "../game.ts";
import { notify } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { BACKUP_INDEX, BACKUP_SAVES, type BackedGame, packValue, writeIndex } from "./format.ts";

/** A ZIP without the ZIP64 records has room for no more. */
const MOST_ENTRIES = 0xffff;

/** Nothing is deflated, since games and states are packed already. */
class BackupFile {
  readonly #parts: Blob[] = [];
  // A browser can keep a Blob on disk, which a large library needs.
  readonly #zip = new Zip((_, chunk) => this.#parts.push(new Blob([chunk as BlobPart])));
  #entries = 0;

  /** Returns the path. Without one, the bytes get the next number. */
  add(bytes: Uint8Array, path = `data/${this.#entries}`): string {
    const entry = new ZipPassThrough(path);
    this.#zip.add(entry);
    entry.push(bytes, true);
    this.#entries++;
    return path;
  }

  finish(): Blob {
    this.#zip.end();
    const file = new Blob(this.#parts);
    if (file.size > MAX_COLLECTION_BYTES || this.#entries > MOST_ENTRIES)
      throw new Error(
        "This phone holds more than a backup can: over 1 GB. Remove some games or states, or export the saves.",
      );
    return file;
  }
}

export async function makeBackup(needs: Pick<Shell, "catalogue" | "storage" | "pace" | "preferences">): Promise<void> {
  const storage = await needs.storage;
  const { database } = storage;
  const progress = new Progress(needs.pace, "Backing up");
  try {
    const backup = new BackupFile();
    const { sound, damaged } = await gatherSaves(storage);
    const [entries, kept] = await Promise.all([listLibrary(database), listBelongings(database)]);
    const total = entries.length + kept.length;
    const games: BackedGame[] = [];
    for (const entry of entries) {
      if (progress.stopped) return;
      progress.show(games.length, total);
      const { id, vendor, name, build, title, fileName, screen } = entry;
      const stored = await readGameFile(database, entry);
      if (!stored) continue;
      const stem = `games/${id}/${(fileName ?? name).replace(/^.*\/|\.\w+$/g, "").replace(/[^\p{L}\p{N}_-]+/gu, "-") || "game"}`;
      const file = backup.add(stored.file, `${stem}.${isJar(entry) ? "jar" : "cart"}`);
      const jad = stored.jad && backup.add(stored.jad, `${stem}.jad`);
      games.push({ id, vendor, name, build, title, fileName, screen, file, jad });
    }
    const belongings = [];
    for (const belonging of kept) {
      if (progress.stopped) return;
      progress.show(games.length + belongings.length, total);
      const value = await database.get(belongingKey(belonging));
      if (value !== undefined) belongings.push({ ...belonging, value: packValue(value, (bytes) => backup.add(bytes)) });
    }
    const chosen = [...needs.catalogue.games, ...entries].map(({ id }) => [id, loadOptions(id)] as const);
    const options = Object.fromEntries(chosen.filter(([, some]) => Object.keys(some).length > 0));
    // The first release's options, which the settings may still hold, are among `options` by now.
    const settings = { ...needs.preferences.settings, games: undefined };
    backup.add(writeSaves(sound), BACKUP_SAVES);
    backup.add(writeIndex({ games, options, recent: loadRecent(), settings, belongings }), BACKUP_INDEX);
    download(`candybar-backup-${new Date().toISOString().slice(0, 10)}.zip`, "application/zip", backup.finish());
    if (damaged.length > 0) notify(`The saves of ${listNames(damaged)} are damaged, and are not in the backup.`);
  } finally {
    progress.close();
  }
}
