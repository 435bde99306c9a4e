/** Lists the files in what the player has brought: loose files, folders, and ZIP archives of games. */
import { FormatError } from "../../formats/format-error.ts";
import { MANIFEST_PATH } from "../../formats/suite.ts";
import { type Archive, MAX_FILE_BYTES, openZip } from "../../formats/zip.ts";
import { BACKUP_INDEX } from "../backup/format.ts";

export interface Brought {
  readonly files: readonly File[];
  /** For a drop, each file's entry. Only an entry can be read as a folder. */
  readonly entries?: readonly (FileSystemEntry | null | undefined)[];
}

/** A file that has been found and not yet read. */
export interface Source {
  /** With the folders and archives that it is in. */
  readonly name: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export interface Refusal {
  readonly name: string;
  readonly cause: string;
}

const MB = 1024 * 1024;
/** A collection is held in memory while it is added. */
export const MAX_COLLECTION_BYTES = 1024 * MB;
/** A ZIP of ZIPs of games is common. Anything deeper is more likely an archive that contains itself. */
const MAX_DEPTH = 3;

const GAME = /[._](jar|cart)$/i;
/** Browsers add .txt to a JAD that a server calls plain text, and forums turn the dot into an underscore. */
const JAD = /[._]jad(\.txt)?$/i;
const ZIP = /\.zip$/i;
/** What macOS puts beside each file of a ZIP, under the same name. */
const RESOURCE_FORK = /(^|\/)(__MACOSX\/|\._)/;

/** What to tell the player of an error that a file has caused. */
export function refusal(name: string, error: unknown): Refusal {
  const { name: kind, message } = error as Error;
  const cause = kind === "QuotaExceededError" ? "this browser's storage is full." : message;
  return { name, cause: error instanceof FormatError ? message : `${name} could not be added: ${cause}` };
}

/** Reads a file, unless it is too large to be a game, a JAD or saves. */
export function readSource(source: Source, limit = MAX_FILE_BYTES): Promise<Uint8Array> {
  if (source.size > limit) throw new FormatError(`${source.name} is too large: it is over ${limit / MB} MB.`);
  return source.read();
}

export function sourceOf(file: File, name = file.webkitRelativePath || file.name): Source {
  const unreadable = (): never => {
    throw new FormatError(`${name} cannot be read. If it is a folder, choose the files inside it.`);
  };
  return { name, size: file.size, read: () => file.arrayBuffer().then((bytes) => new Uint8Array(bytes), unreadable) };
}

/** Everything that was brought, sorted by kind. */
export class Haul {
  readonly games: Source[] = [];
  readonly jads: Source[] = [];
  readonly saves: Source[] = [];
  readonly backups: { name: string; archive: Archive }[] = [];
  readonly refused: Refusal[] = [];
  /** Files in folders and archives that are no games, such as pictures and read-me files. */
  readonly skipped: string[] = [];
  #held = 0;

  /** `goOn` is asked before each file. */
  async gather({ files, entries = [] }: Brought, goOn: () => boolean): Promise<void> {
    const folders = entries.filter((entry): entry is FileSystemDirectoryEntry => entry?.isDirectory === true);
    for (const [index, file] of files.entries())
      if (!entries[index]?.isDirectory && goOn()) await this.#sort(sourceOf(file), !file.webkitRelativePath, 0);
    for (const folder of folders) await this.#walk(folder, goOn);
  }

  async #walk(entry: FileSystemEntry, goOn: () => boolean): Promise<void> {
    if (!goOn()) return;
    const name = entry.fullPath.slice(1);
    try {
      if (entry.isFile) {
        const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
        return await this.#sort(sourceOf(file, name), false, 0);
      }
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      // A reader gives a hundred entries at a time, and then none.
      const next = (): Promise<FileSystemEntry[]> => new Promise((...settle) => reader.readEntries(...settle));
      for (let some = await next(); some.length > 0; some = await next())
        for (const inner of some) await this.#walk(inner, goOn);
    } catch (error) {
      this.refused.push(refusal(name, error));
    }
  }

  /** A file that was `chosen` by itself is tried whatever it is called, and refused with a cause if it is no game. */
  async #sort(source: Source, chosen: boolean, depth: number): Promise<void> {
    const { name } = source;
    try {
      if (RESOURCE_FORK.test(name)) this.skipped.push(name);
      else if (JAD.test(name)) this.jads.push(source);
      else if (GAME.test(name)) this.games.push(source);
      else if (ZIP.test(name)) await this.#unzip(source, chosen, depth);
      else if (!chosen) this.skipped.push(name);
      else (/\.json$/i.test(name) || (await looksLikeJson(source)) ? this.saves : this.games).push(source);
    } catch (error) {
      this.refused.push(refusal(name, error));
    }
  }

  async #unzip(source: Source, chosen: boolean, depth: number): Promise<void> {
    const { name, size } = source;
    if (depth >= MAX_DEPTH)
      throw new FormatError(`${name} is inside too many archives. Unzip it and add it by itself.`);
    if (size <= MAX_COLLECTION_BYTES && this.#held + size > MAX_COLLECTION_BYTES)
      throw new FormatError(`${name} is more than fits in memory with the other archives. Add it by itself.`);
    const archive = openZip(await readSource(source, MAX_COLLECTION_BYTES), name);
    const has = (pattern: RegExp): boolean => archive.entries.some((path) => pattern.test(path));
    const isSuite = archive.entries.includes(MANIFEST_PATH) && has(/\.class$|^main\.js$/);
    if (chosen && archive.entries.includes(BACKUP_INDEX)) {
      this.backups.push({ name, archive });
    } else if (!isSuite && (has(GAME) || has(ZIP))) {
      this.#held += size;
      for (const path of archive.entries) await this.#sort(entryOf(archive, name, path), false, depth + 1);
    } else if (chosen || has(/\.class$|^main\.js$/)) {
      this.games.push(source);
    } else {
      this.skipped.push(name);
    }
  }
}

function entryOf(archive: Archive, archiveName: string, path: string): Source {
  // A stored entry is a view of the archive, all of which the database would keep with it.
  const read = async (): Promise<Uint8Array> => (archive.entry(path) as Uint8Array).slice();
  return { name: `${archiveName}/${path}`, size: 0, read };
}

async function looksLikeJson(source: Source): Promise<boolean> {
  return /^\s*\{/.test(new TextDecoder().decode((await readSource(source)).subarray(0, 16)));
}
