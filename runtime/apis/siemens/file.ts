/** com.siemens.mp.io.File. */
import { checkBuffer, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { IOException } from "../../java/lang/throwable.ts";
import { perPhone } from "../../kernel/phone.ts";
import { deleteFile, freeSpace, listFiles, readFile, writeFile } from "./card.ts";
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
 * Files that only this game sees, and that are saved with its records. As in C, a method gives a negative number if a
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
    return readFile(resolvePath(name)) || File.isDirectory(name) ? DONE : FAILED;
  }

  /** Whether a path is a folder. One exists for as long as it holds a file. */
  static isDirectory(name: string): boolean {
    const path = resolvePath(name);
    return samePath(path, STORAGE) || childrenOf(path).length > 0;
  }

  /** The names of what a folder holds, in order. */
  static list(name: string): string[] {
    if (!File.isDirectory(name)) throw new IOException(`${name} is not a folder`);
    return childrenOf(resolvePath(name));
  }

  /** Deletes a file, and gives 1. */
  static delete(name: string): number {
    return deleteFile(resolvePath(name)) ? DONE : FAILED;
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
    return File.exists(to) === FAILED && File.copy(from, to) === DONE ? File.delete(from) : FAILED;
  }

  /** Adds text to the end of a file, a byte for each character, and gives 1. */
  static debugWrite(name: string, text: string): number {
    const path = resolvePath(name);
    const bytes = Int8Array.from(notNull(text, "text"), (character) => character.charCodeAt(0));
    writeAt(path, readFile(path)?.length ?? 0, bytes);
    return DONE;
  }

  /** The bytes that are free. Files and record stores share them. */
  static spaceAvailable(): number {
    return freeSpace();
  }

  /** Cuts an open file short. */
  static truncate(descriptor: number, size: number): void {
    const file = opened(descriptor);
    if (!file || size < 0) throw new IOException(`File ${descriptor} cannot be cut to ${size} bytes`);
    writeFile(file.cursor.path, file.content.subarray(0, size));
    file.cursor.position = Math.min(file.cursor.position, size);
  }

  /** Opens a file at its start, making it if need be, and gives its descriptor. */
  open(name: string): number {
    const path = resolvePath(name);
    if (File.isDirectory(name)) return FAILED;
    if (!readFile(path)) writeFile(path, new Int8Array());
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
    return opened(descriptor)?.content.length ?? FAILED;
  }

  /** Moves to an offset from the start, or to the end if that is nearer, and gives the offset reached. */
  seek(descriptor: number, position: number): number {
    const file = opened(descriptor);
    if (!file || position < 0) return FAILED;
    file.cursor.position = Math.min(position, file.content.length);
    return file.cursor.position;
  }

  /** Reads up to `length` bytes, and gives how many. At the end that is 0. */
  read(descriptor: number, buffer: Int8Array, offset: number, length: number): number {
    checkBuffer(buffer, offset, length);
    const file = opened(descriptor);
    if (!file) return FAILED;
    const piece = file.content.subarray(file.cursor.position, file.cursor.position + length);
    buffer.set(piece, offset);
    file.cursor.position += piece.length;
    return piece.length;
  }

  /** Writes over what is there, making the file longer if need be, and gives `length`. */
  write(descriptor: number, buffer: Int8Array, offset: number, length: number): number {
    checkBuffer(buffer, offset, length);
    const cursor = opened(descriptor)?.cursor;
    if (!cursor) return FAILED;
    writeAt(cursor.path, cursor.position, buffer.subarray(offset, offset + length));
    cursor.position += length;
    return length;
  }
}

function opened(descriptor: number): { cursor: Cursor; content: Int8Array } | null {
  const cursor = openFiles().cursors.get(descriptor);
  const content = cursor && readFile(cursor.path);
  return cursor && content ? { cursor, content } : null;
}

function writeAt(path: string, position: number, bytes: Int8Array): void {
  const old = readFile(path) ?? [];
  const content = new Int8Array(Math.max(old.length, position + bytes.length));
  content.set(old);
  content.set(bytes, position);
  writeFile(path, content);
}

function childrenOf(folder: string): string[] {
  const inside = [STORAGE, ...listFiles()].filter((path) => isInside(path, folder));
  return [...new Set(inside.map((path) => path.slice(folder.length + 1).split("\\")[0]))].sort();
}
