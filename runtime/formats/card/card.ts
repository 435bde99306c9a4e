/** A memory card: folders and files, laid out in the records of one store. A game and the page both work it through this. */
import { FormatError } from "../format-error.ts";
import { BLOCK, BLOCK_BYTES, BLOCK_ID_BYTES, decodeEntry, type Entry, encodeEntry } from "./entry.ts";
import { folderOf, isPath, joinPath, nameOf } from "./paths.ts";
import { CARD_BYTES } from "./store.ts";

/** The records under a card. An array that has been put is never written to again. */
export interface Medium {
  records(): ReadonlyMap<number, Int8Array>;
  /** Replaces a record, or adds one if `id` is 0. Gives its id. */
  put(id: number, record: Int8Array): number;
  remove(id: number): void;
  /** Milliseconds since 1970. */
  now(): number;
}

const MAX_ENTRIES = 4096;
/** What a record counts for besides its bytes, as in any store. */
const RECORD_OVERHEAD = 16;
const BLOCK_OVERHEAD = RECORD_OVERHEAD + 1 + BLOCK_ID_BYTES;
const FULL = "The memory card is full";
const TOP: Entry = { id: 0, path: "", isFolder: true, attributes: 0, modified: 0, blocks: [], size: 0 };

/** Letter case does not tell names apart. */
const keyOf = (path: string): string => path.toLowerCase();

/** A change that cannot be made throws `Failure`, and changes nothing. An `Entry` is out of date after a change to it. */
export class Card {
  readonly #medium: Medium;
  readonly #Failure: new (
    message: string,
  ) => Error;
  readonly #byPath = new Map<string, Entry>();
  readonly #byId = new Map<number, Entry>();
  #used = 0;

  constructor(medium: Medium, Failure: new (message: string) => Error = FormatError) {
    this.#medium = medium;
    this.#Failure = Failure;
    const claimed = new Set<number>();
    for (const [id, record] of medium.records()) {
      this.#used += record.length + RECORD_OVERHEAD;
      const entry = decodeEntry(id, medium.records());
      // A damaged entry is passed over, and left as it is.
      if (!entry || this.find(entry.path)) continue;
      const before = claimed.size;
      for (const block of entry.blocks) claimed.add(block);
      if (claimed.size === before + entry.blocks.length) this.#index(entry);
    }
  }

  /** The bytes that are taken, with those of names and bookkeeping. */
  get used(): number {
    return this.#used;
  }

  /** By how many bytes any file can surely grow. */
  get free(): number {
    return roomIn(CARD_BYTES - this.#used);
  }

  find(path: string): Entry | undefined {
    return path === "" ? TOP : this.#byPath.get(keyOf(path));
  }

  withId(id: number): Entry | undefined {
    return this.#byId.get(id);
  }

  /** What a folder holds, in order of name. If `deep`, so too what the folders in it hold. */
  list(folder: Entry, deep = false): Entry[] {
    const start = keyOf(joinPath(folder.path, ""));
    const keys = [...this.#byPath.keys()].filter(
      (key) => key.startsWith(start) && (deep || !key.includes("/", start.length)),
    );
    return keys.sort().map((key) => this.#byPath.get(key) as Entry);
  }

  /** Makes an empty file or folder, in a folder that exists. */
  create(path: string, isFolder: boolean): Entry {
    const folder = this.find(folderOf(path));
    this.#demand(isPath(path), `${path} is not a valid name`);
    this.#demand(!this.find(path), `${path} already exists`);
    this.#demand(folder?.isFolder, `There is no folder ${folderOf(path)}`);
    const entry = { ...TOP, path: joinPath(folder.path, nameOf(path)), isFolder, modified: this.#medium.now() };
    this.#demand(this.#byId.size < MAX_ENTRIES, `The memory card already has ${MAX_ENTRIES} files and folders`);
    this.#demand(this.#used + encodeEntry(entry).length + RECORD_OVERHEAD <= CARD_BYTES, FULL);
    return this.#save(entry);
  }

  /** Makes whichever folders of a path are absent. Those that it has made stay, even if it then fails. */
  createFolders(path: string): void {
    if (this.find(path)?.isFolder) return;
    this.createFolders(folderOf(path));
    this.create(path, true);
  }

  /** Makes or replaces a whole file. */
  store(path: string, content: Int8Array): void {
    const old = this.find(path);
    this.#demand(!old?.isFolder, `${path} is a folder`);
    const growth = old
      ? content.length - old.size
      : content.length + encodeEntry({ ...TOP, path }).length + 2 * BLOCK_OVERHEAD;
    this.#demand(growth <= this.free, FULL);
    this.truncate(this.write(old ?? this.create(path, false), 0, content), content.length);
  }

  /** Removes a file, or a folder that is empty. */
  delete(entry: Entry): void {
    this.#demand(entry !== TOP, "The card itself cannot be deleted");
    this.#demand(!entry.isFolder || this.list(entry).length === 0, `${entry.path} is not empty`);
    for (const id of [...entry.blocks, entry.id]) this.#remove(id);
    this.#byPath.delete(keyOf(entry.path));
    this.#byId.delete(entry.id);
  }

  /** Gives a file, or a folder with all that it holds, another path in a folder that exists. */
  move(entry: Entry, to: string): void {
    const folder = this.find(folderOf(to));
    this.#demand(entry !== TOP, "The card itself cannot be renamed");
    this.#demand((this.find(to) ?? entry) === entry, `${to} already exists`);
    this.#demand(folder?.isFolder, `There is no folder ${folderOf(to)}`);
    const path = joinPath(folder.path, nameOf(to));
    const all = [entry, ...(entry.isFolder ? this.list(entry, true) : [])];
    const moved = all.map((old) => ({ ...old, path: path + old.path.slice(entry.path.length) }));
    this.#demand(!all.includes(folder) && moved.every((one) => isPath(one.path)), `${to} is not a valid name`);
    this.#demand(this.#used + 2 * (path.length - entry.path.length) * all.length <= CARD_BYTES, FULL);
    for (const old of all) this.#byPath.delete(keyOf(old.path));
    for (const one of moved) this.#save(one);
  }

  /** Turns one of `HIDDEN`, `UNREADABLE` and `READ_ONLY` on or off. The top folder has none. */
  mark(entry: Entry, attribute: number, on: boolean): void {
    if (entry !== TOP) this.#save({ ...entry, attributes: (entry.attributes & ~attribute) | (on ? attribute : 0) });
  }

  /** Fills as much of `target` as the file has from `position` on, and gives how much that is. */
  read(file: Entry, position: number, target: Int8Array): number {
    const count = Math.max(0, Math.min(target.length, file.size - position));
    for (let done = 0; done < count; ) {
      const start = 1 + ((position + done) % BLOCK_BYTES);
      const piece = this.#blockAt(file, position + done).subarray(start, start + count - done);
      target.set(piece, done);
      done += piece.length;
    }
    return count;
  }

  /** The byte at a position inside the file, from 0 to 255. */
  byteAt(file: Entry, position: number): number {
    return this.#blockAt(file, position)[1 + (position % BLOCK_BYTES)] & 0xff;
  }

  content(file: Entry): Int8Array {
    const content = new Int8Array(file.size);
    this.read(file, 0, content);
    return content;
  }

  /** Writes over what is there, and then past the end. `position` is no more than the file's size. */
  write(file: Entry, position: number, bytes: Int8Array): Entry {
    const end = position + bytes.length;
    const size = Math.max(file.size, end);
    const newBlocks = Math.ceil(size / BLOCK_BYTES) - file.blocks.length;
    this.#demand(size === file.size || this.#used + size - file.size + newBlocks * BLOCK_OVERHEAD <= CARD_BYTES, FULL);
    const blocks = [...file.blocks];
    for (let at = position; at < end; ) {
      const index = Math.floor(at / BLOCK_BYTES);
      const start = index * BLOCK_BYTES;
      const block = new Int8Array(1 + Math.min(BLOCK_BYTES, size - start));
      block.set(index < blocks.length ? this.#blockAt(file, start) : [BLOCK]);
      block.set(bytes.subarray(at - position, start + BLOCK_BYTES - position), 1 + at - start);
      blocks[index] = this.#put(blocks[index] ?? 0, block);
      at = start + BLOCK_BYTES;
    }
    return this.#save({ ...file, blocks, size, modified: this.#medium.now() });
  }

  /** Cuts a file down to `size`, if it is longer. */
  truncate(file: Entry, size: number): void {
    if (size >= file.size) return;
    const blocks = file.blocks.slice(0, Math.ceil(size / BLOCK_BYTES));
    const rest = size % BLOCK_BYTES;
    if (rest > 0) this.#put(blocks[blocks.length - 1], this.#blockAt(file, size).slice(0, 1 + rest));
    for (const id of file.blocks.slice(blocks.length)) this.#remove(id);
    this.#save({ ...file, blocks, size, modified: this.#medium.now() });
  }

  #blockAt({ blocks }: Entry, position: number): Int8Array {
    return this.#medium.records().get(blocks[Math.floor(position / BLOCK_BYTES)]) as Int8Array;
  }

  #save(entry: Entry): Entry {
    return this.#index({ ...entry, id: this.#put(entry.id, encodeEntry(entry)) });
  }

  #index(entry: Entry): Entry {
    this.#byPath.set(keyOf(entry.path), entry);
    this.#byId.set(entry.id, entry);
    return entry;
  }

  #put(id: number, record: Int8Array): number {
    this.#used += record.length - (this.#medium.records().get(id)?.length ?? -RECORD_OVERHEAD);
    return this.#medium.put(id, record);
  }

  #remove(id: number): void {
    this.#used -= (this.#medium.records().get(id) as Int8Array).length + RECORD_OVERHEAD;
    this.#medium.remove(id);
  }

  #demand(holds: unknown, fault: string): asserts holds {
    if (!holds) throw new this.#Failure(fault);
  }
}

/** How much content surely fits into so many bytes, once the blocks for it have been paid for. */
function roomIn(bytes: number): number {
  return Math.max(0, bytes - Math.ceil(bytes / BLOCK_BYTES) * BLOCK_OVERHEAD);
}
