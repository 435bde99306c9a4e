/** Lists the files in what the player has brought: loose files, folders, and ZIP archives of games. */

import { type AnyZip, openAnyZip } from "../../formats/any-zip.ts";
import { isJadName, isJarName, isResourceFork } from "../../formats/file-names.ts";
import { FormatError } from "../../formats/format-error.ts";
import { isState } from "../../formats/state-file.ts";
import { findRoot } from "../../formats/unwrap.ts";
import { BACKUP_INDEX } from "../backup/format.ts";
import { MAX_COLLECTION_BYTES, type Refusal, readSource, refusal, type Source, sourceOf } from "./source.ts";

export interface Brought {
  readonly files: readonly File[];
  /** For a drop, each file's entry. Only an entry can be read as a folder. */
  readonly entries?: readonly (FileSystemEntry | null | undefined)[];
}

/** A ZIP of ZIPs of games is common. Anything deeper is more likely an archive that contains itself. */
const MAX_DEPTH = 3;

function isGameName(name: string): boolean {
  return isJarName(name) || /\.cart$/i.test(name);
}

function isZipName(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** Everything that was brought, sorted by kind. */
export class Haul {
  readonly games: Source[] = [];
  readonly jads: Source[] = [];
  readonly saves: Source[] = [];
  readonly states: Source[] = [];
  readonly backups: { name: string; archive: AnyZip }[] = [];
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
    // Folders list their files in no order.
    this.games.sort((a, b) => a.name.localeCompare(b.name));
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
      if (isResourceFork(name)) this.skipped.push(name);
      else if (isJadName(name)) this.jads.push(source);
      else if (isZipName(name)) await this.#unzip(source, chosen, depth);
      else if (isGameName(name)) this.games.push(source);
      else if (!chosen) this.skipped.push(name);
      else (await this.#listFor(source)).push(source);
    } catch (error) {
      this.refused.push(refusal(name, error));
    }
  }

  async #listFor(source: Source): Promise<Source[]> {
    const bytes = await readSource(source);
    if (/\.state$/i.test(source.name) || isState(bytes)) return this.states;
    const isJson = /\.json$/i.test(source.name) || /^\s*\{/.test(new TextDecoder().decode(bytes.subarray(0, 16)));
    return isJson ? this.saves : this.games;
  }

  async #unzip(source: Source, chosen: boolean, depth: number): Promise<void> {
    const { name, size } = source;
    if (depth >= MAX_DEPTH)
      throw new FormatError(`${name} is inside too many archives. Unzip it and add it by itself.`);
    if (size <= MAX_COLLECTION_BYTES && this.#held + size > MAX_COLLECTION_BYTES)
      throw new FormatError(`${name} is more than fits in memory with the other archives. Add it by itself.`);
    const archive = openAnyZip(await readSource(source, MAX_COLLECTION_BYTES), name, MAX_COLLECTION_BYTES);
    const root = findRoot(archive);
    // An archive under the folder of a game's classes is one of its resources.
    const isInner = (path: string): boolean =>
      (isGameName(path) || isZipName(path)) && !isResourceFork(path) && (root === null || !path.startsWith(root));
    if (chosen && archive.entries.includes(BACKUP_INDEX)) {
      this.backups.push({ name, archive });
    } else if (archive.entries.some(isInner)) {
      this.#held += size;
      for (const path of archive.entries) await this.#sort(entryOf(archive, name, path), false, depth + 1);
    } else if (chosen || root !== null) {
      this.games.push(source);
    } else {
      this.skipped.push(name);
    }
  }
}

function entryOf(archive: AnyZip, archiveName: string, path: string): Source {
  // A stored entry is a view of the archive, all of which the database would keep with it.
  const read = async (): Promise<Uint8Array> => (archive.entry(path) as Uint8Array).slice();
  return { name: `${archiveName}/${path}`, size: archive.sizeOf(path), read };
}
