/** com.siemens.mp.io.File. */
import type { Entry } from "../../formats/card/entry.ts";
import { nameOf } from "../../formats/card/paths.ts";
import { checkBuffer, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { IOException } from "../../java/lang/throwable.ts";
import { perPhone } from "../../kernel/phone.ts";
import { work } from "../../raster/work.ts";
import { findFile, mounted, onCard, prepare, prune, readFile, writeFile } from "./card.ts";
import { DRIVE, isInside, resolvePath, STORAGE, samePath } from "./paths.ts";

const DONE = 1;
const FAILED = -1;
/** Games leak descriptors, so beyond this many the oldest is closed. */
const MAX_OPEN = 256;

interface Cursor {
  readonly path: string;
  position: number;
}

/** The open files by their descriptors, which every File shares. */
export const openFiles = perPhone(() => ({ last: 0, cursors: new Map<number, Cursor>() }));

/**
 * Files on the game's own memory card. As in C, a method gives a negative number if a
 * descriptor is not open or a file is absent. A full disk throws IOException.
 */
export class File extends JavaObject {
  /** From `checkFileName`: the path is outside the game's folder. */
  static readonly OUTSIDE_STORAGE_PATH = 0;
  /** From `checkFileName`: the path is inside the game's folder. */
  static readonly INSIDE_STORAGE_PATH = 1;
  /** The only drive. */
  static readonly STORAGE_DRIVE = DRIVE;

  /** The full path of a name. */
  static buildPath(name: string): string {
    return resolvePath(name);
  }

  /** Where a name leads. Like every method, it throws IllegalArgumentException for "..". */
  static checkFileName(name: string): number {
    return Number(isInside(resolvePath(name), STORAGE));
  }

  /** 1 if there is such a file or folder. */
  static exists(name: string): number {
    return findFile(resolvePath(name)) || File.isDirectory(name) ? DONE : FAILED;
  }

  /** Whether a path is a folder. */
  static isDirectory(name: string): boolean {
    const path = resolvePath(name);
    return isInside(`${STORAGE}\\`, path) || mounted().find(onCard(path))?.isFolder === true;
  }

  /** The names of what a folder holds, in order. */
  static list(name: string): string[] {
    if (!File.isDirectory(name)) throw new IOException(`${name} is not a folder`);
    return childrenOf(resolvePath(name));
  }

  /** Deletes a file, with any folders that it leaves empty, and gives 1. */
  static delete(name: string): number {
    const file = findFile(resolvePath(name));
    if (!file) return FAILED;
    mounted().delete(file);
    prune(file);
    return DONE;
  }

  /** Copies a file over any other of that name, and gives 1. */
  static copy(from: string, to: string): number {
    const [content, path] = [readFile(resolvePath(from)), resolvePath(to)];
    if (!content || File.isDirectory(to)) return FAILED;
    writeFile(path, content);
    return DONE;
  }

  /** Gives a file a name that is free, and gives 1. */
  static rename(from: string, to: string): number {
    const file = findFile(resolvePath(from));
    if (File.exists(to) === DONE || !file) return FAILED;
    mounted().move(file, prepare(resolvePath(to)));
    prune(file);
    return DONE;
  }

  /** Adds text to the end of a file, a byte for each character, and gives 1. */
  static debugWrite(name: string, text: string): number {
    const path = resolvePath(name);
    const bytes = Int8Array.from(notNull(text, "text"), (character) => character.charCodeAt(0));
    const file = findOrCreate(path);
    mounted().write(file, file.size, bytes);
    work.done += bytes.length;
    return DONE;
  }

  /** The bytes that are free on the card. */
  static spaceAvailable(): number {
    return mounted().free;
  }

  /** Cuts an open file short. */
  static truncate(descriptor: number, size: number): void {
    const file = opened(descriptor);
    if (!file || size < 0) throw new IOException(`File ${descriptor} cannot be cut to ${size} bytes`);
    mounted().truncate(file.entry, size);
    file.cursor.position = Math.min(file.cursor.position, size);
  }

  /** Opens a file at its start, making it if need be, and gives its descriptor. */
  open(name: string): number {
    const path = resolvePath(name);
    if (File.isDirectory(name)) return FAILED;
    findOrCreate(path);
    const files = openFiles();
    if (files.cursors.size >= MAX_OPEN) files.cursors.delete([...files.cursors.keys()][0]);
    files.cursors.set(++files.last, { path, position: 0 });
    return files.last;
  }

  /** Ends the use of a descriptor, and gives 0. What was written is saved without this too. */
  close(descriptor: number): number {
    return openFiles().cursors.delete(descriptor) ? 0 : FAILED;
  }

  /** The length in bytes. */
  length(descriptor: number): number {
    return opened(descriptor)?.entry.size ?? FAILED;
  }

  /** Moves to an offset from the start, or to the end if that is nearer, and gives the offset reached. */
  seek(descriptor: number, position: number): number {
    const file = opened(descriptor);
    if (!file || position < 0) return FAILED;
    file.cursor.position = Math.min(position, file.entry.size);
    return file.cursor.position;
  }

  /** Reads up to `length` bytes, and gives how many. At the end that is 0. */
  read(descriptor: number, buffer: Int8Array, offset: number, length: number): number {
    checkBuffer(buffer, offset, length);
    const file = opened(descriptor);
    if (!file) return FAILED;
    const count = mounted().read(file.entry, file.cursor.position, buffer.subarray(offset, offset + length));
    work.done += count;
    file.cursor.position += count;
    return count;
  }

  /** Writes over what is there, making the file longer if need be, and gives `length`. */
  write(descriptor: number, buffer: Int8Array, offset: number, length: number): number {
    checkBuffer(buffer, offset, length);
    const file = opened(descriptor);
    if (!file) return FAILED;
    const position = Math.min(file.cursor.position, file.entry.size);
    mounted().write(file.entry, position, buffer.subarray(offset, offset + length));
    work.done += length;
    file.cursor.position = position + length;
    return length;
  }
}

function opened(descriptor: number): { cursor: Cursor; entry: Entry } | null {
  const cursor = openFiles().cursors.get(descriptor);
  const entry = cursor && findFile(cursor.path);
  return cursor && entry ? { cursor, entry } : null;
}

function findOrCreate(path: string): Entry {
  return findFile(path) ?? mounted().create(prepare(path), false);
}

/** The game's own folder is always there, whether or not the card has it yet. */
function childrenOf(folder: string): string[] {
  const entry = mounted().find(onCard(folder));
  const names = entry
    ? mounted()
        .list(entry)
        .map(({ path }) => nameOf(path))
    : [];
  const [step] = isInside(STORAGE, folder) ? STORAGE.slice(folder.length + 1).split("\\") : [];
  return step && !names.some((name) => samePath(name, step)) ? [...names, step].sort() : names;
}
