/**
 * The files of Siemens' `File`, kept in a record store of the runtime's own so that they are saved and exported with
 * the game's. Each record is a file: the length of its path in two bytes, the path in UTF-16, both with the high byte
 * first, and then its content.
 */
import { u16be, unsigned } from "../../formats/bytes.ts";
import { IOException } from "../../java/lang/throwable.ts";
import { RecordStoreFullException } from "../../midp/rms/exceptions.ts";
import { OWN_STORE, RECORD_OVERHEAD, shelf } from "../../midp/rms/shelf.ts";
import { work } from "../../raster/work.ts";
import { samePath } from "./paths.ts";

/** The number is the version of the format. */
const STORE = `${OWN_STORE}Siemens files 1`;

interface Entry {
  readonly id: number;
  readonly path: string;
  readonly record: Int8Array;
}

export function listFiles(): string[] {
  return entries().map(({ path }) => path);
}

/** The content, which must not be changed, or null if there is no such file. */
export function readFile(path: string): Int8Array | null {
  const entry = find(path);
  return entry ? entry.record.subarray(2 + 2 * entry.path.length) : null;
}

/** Makes or replaces a file. Throws IOException if there is no room, and then nothing has changed. */
export function writeFile(path: string, content: Int8Array): void {
  const old = find(path);
  const record = recordOf(old?.path ?? path, content);
  try {
    const store = shelf().stores.get(STORE) ?? shelf().create(STORE);
    shelf().change(store, record.length - (old ? old.record.length : -RECORD_OVERHEAD));
    store.records.set(old?.id ?? store.nextId++, record);
  } catch (error) {
    throw error instanceof RecordStoreFullException ? new IOException("The disk is full") : error;
  }
}

/** False if there is no such file. */
export function deleteFile(path: string): boolean {
  const entry = find(path);
  const store = shelf().stores.get(STORE);
  if (!entry || !store) return false;
  shelf().change(store, -entry.record.length - RECORD_OVERHEAD);
  return store.records.delete(entry.id);
}

export function freeSpace(): number {
  return shelf().available;
}

function recordOf(path: string, content: Int8Array): Int8Array {
  const record = new Int8Array(2 + 2 * path.length + content.length);
  const view = new DataView(record.buffer);
  view.setUint16(0, path.length);
  for (let i = 0; i < path.length; i++) view.setUint16(2 + 2 * i, path.charCodeAt(i));
  record.set(content, 2 + 2 * path.length);
  work.done += record.length;
  return record;
}

function find(path: string): Entry | undefined {
  return entries().find((entry) => samePath(entry.path, path));
}

function entries(): Entry[] {
  return Array.from(shelf().stores.get(STORE)?.records ?? [], ([id, record]) => {
    const bytes = unsigned(record);
    let path = "";
    for (let i = 1; i <= u16be(bytes, 0) && 2 * i < bytes.length; i++) path += String.fromCharCode(u16be(bytes, 2 * i));
    work.done += path.length;
    return { id, path, record };
  });
}
