/** The two kinds of record on a memory card: entries for files and folders, and blocks of content. See docs/files.md. */
import { isPath } from "./paths.ts";

/** A write copies the blocks that it touches, and never the whole file. */
export const BLOCK_BYTES = 16 * 1024;
/** A block is this byte, and then its content. */
export const BLOCK = 0;
export const BLOCK_ID_BYTES = 4;
const FILE = 1;
const FOLDER = 2;
const HEAD_BYTES = 12;

export const HIDDEN = 1;
export const UNREADABLE = 2;
export const READ_ONLY = 4;

export interface Entry {
  /** Of its record. It outlasts a change of name, and is never used again. */
  readonly id: number;
  readonly path: string;
  readonly isFolder: boolean;
  readonly attributes: number;
  /** Milliseconds since 1970. */
  readonly modified: number;
  /** The ids of its blocks, all but the last of which are full. */
  readonly blocks: readonly number[];
  readonly size: number;
}

export function encodeEntry({ path, isFolder, attributes, modified, blocks }: Omit<Entry, "id">): Int8Array {
  const blocksAt = HEAD_BYTES + 2 * path.length;
  const view = new DataView(new ArrayBuffer(blocksAt + BLOCK_ID_BYTES * blocks.length));
  view.setUint8(0, isFolder ? FOLDER : FILE);
  view.setUint8(1, attributes);
  view.setFloat64(2, modified);
  view.setUint16(10, path.length);
  for (let i = 0; i < path.length; i++) view.setUint16(HEAD_BYTES + 2 * i, path.charCodeAt(i));
  for (const [i, id] of blocks.entries()) view.setUint32(blocksAt + BLOCK_ID_BYTES * i, id);
  return new Int8Array(view.buffer);
}

/** Null if the record is a block, or is damaged. */
export function decodeEntry(id: number, records: ReadonlyMap<number, Int8Array>): Entry | null {
  const record = records.get(id) as Int8Array;
  if (record.length < HEAD_BYTES || (record[0] !== FILE && record[0] !== FOLDER)) return null;
  const view = new DataView(record.buffer, record.byteOffset, record.length);
  const blocksAt = HEAD_BYTES + 2 * view.getUint16(10);
  if (blocksAt > record.length || (record.length - blocksAt) % BLOCK_ID_BYTES !== 0) return null;
  let path = "";
  for (let at = HEAD_BYTES; at < blocksAt; at += 2) path += String.fromCharCode(view.getUint16(at));
  const blocks: number[] = [];
  let size = 0;
  for (let at = blocksAt; at < record.length; at += BLOCK_ID_BYTES) {
    const block = records.get(view.getUint32(at));
    if (block?.[0] !== BLOCK || block.length - 1 > BLOCK_BYTES || size !== blocks.length * BLOCK_BYTES) return null;
    blocks.push(view.getUint32(at));
    size += block.length - 1;
  }
  const modified = Math.trunc(view.getFloat64(2)) || 0;
  return isPath(path)
    ? { id, path, isFolder: record[0] === FOLDER, attributes: record[1], modified, blocks, size }
    : null;
}
