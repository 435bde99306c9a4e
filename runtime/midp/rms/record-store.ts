/** javax.microedition.rms.RecordStore: a game's saved data. */

import { checkArgument, checkRange } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import { work } from "../../raster/work.ts";
import type { RecordComparator, RecordFilter, RecordListener } from "./callbacks.ts";
import {
  InvalidRecordIDException,
  RecordStoreException,
  RecordStoreNotFoundException,
  RecordStoreNotOpenException,
} from "./exceptions.ts";
import { RecordEnumeration } from "./record-enumeration.ts";
import { type LiveStore, OWN_STORE, RECORD_OVERHEAD, shelf } from "./shelf.ts";

const MAX_NAME_LENGTH = 32;

/** @internal */
export const openStores = perPhone(() => new Map<string, RecordStore>());

/** A named list of byte arrays that outlives the game. Each write is saved promptly and whole, closed or not. */
export class RecordStore extends JavaObject {
  /** Only this game may open the store. */
  static readonly AUTHMODE_PRIVATE = 0;
  /** Other games might open the store on a phone. Here they never can. */
  static readonly AUTHMODE_ANY = 1;

  private readonly $data: LiveStore;
  private readonly $listeners = new Set<RecordListener>();
  private $opens = 0;

  private constructor(data: LiveStore) {
    super();
    this.$data = data;
  }

  /** Opens a store, and makes it first if `create`. A name has 1 to 32 characters, and its case matters. */
  static openRecordStore(name: string, create: boolean, authMode?: number, writable?: boolean): RecordStore;
  /** Opens a store of the suite with this vendor and name. A game is alone on the phone, so another's is not found. */
  static openRecordStore(name: string, vendor: string, suite: string): RecordStore;
  static openRecordStore(
    name: string,
    createOrVendor: boolean | string,
    modeOrSuite: number | string = 0,
  ): RecordStore {
    checkArgument(!!name && name.length <= MAX_NAME_LENGTH, "A store's name has 1 to 32 characters");
    const bySuite = typeof modeOrSuite !== "number";
    if (bySuite) checkOwnSuite(createOrVendor as string, modeOrSuite);
    let data = shelf().stores.get(name);
    if (!data) {
      if (bySuite || !createOrVendor) throw new RecordStoreNotFoundException(name);
      checkMode(modeOrSuite);
      data = shelf().create(name);
    }
    const store = openStores().get(name) ?? new RecordStore(data);
    openStores().set(name, store);
    store.$opens++;
    return store;
  }

  /** Deletes a store. One that is open throws `RecordStoreException`. */
  static deleteRecordStore(name: string): void {
    const data = shelf().stores.get(name);
    if (!data) throw new RecordStoreNotFoundException(name);
    if (openStores().has(name)) throw new RecordStoreException(`${name} is open`);
    shelf().delete(data);
  }

  /** The names of the game's stores, or null if it has none. */
  static listRecordStores(): string[] | null {
    const names = [...shelf().stores.keys()].filter((name) => !name.startsWith(OWN_STORE)).sort();
    return names.length ? names : null;
  }

  /** Undoes one `openRecordStore`. The last close drops the listeners. */
  closeRecordStore(): void {
    const { name } = this.$open;
    if (--this.$opens > 0) return;
    this.$listeners.clear();
    openStores().delete(name);
  }

  /** Adds a copy of all or part of `data`, and gives its id. Ids start at 1 and are never reused. */
  addRecord(data: Int8Array | null, offset = 0, length = (data?.length ?? 0) - offset): number {
    const store = this.$open;
    const record = copy(data, offset, length);
    shelf().change(store, length + RECORD_OVERHEAD);
    const id = store.nextId++;
    store.records.set(id, record);
    for (const listener of [...this.$listeners]) listener.recordAdded(this, id);
    return id;
  }

  /** Replaces a record with a copy of all or part of `data`. */
  setRecord(id: number, data: Int8Array | null, offset = 0, length = (data?.length ?? 0) - offset): void {
    const growth = length - this.$record(id).length;
    const record = copy(data, offset, length);
    shelf().change(this.$data, growth);
    this.$data.records.set(id, record);
    for (const listener of [...this.$listeners]) listener.recordChanged(this, id);
  }

  /** Deletes a record. */
  deleteRecord(id: number): void {
    shelf().change(this.$data, -this.$record(id).length - RECORD_OVERHEAD);
    this.$data.records.delete(id);
    for (const listener of [...this.$listeners]) listener.recordDeleted(this, id);
  }

  /** A copy of a record, or null if it is empty. */
  getRecord(id: number): Int8Array | null;
  /** Copies a record into `buffer` at `offset`, and gives its size. */
  getRecord(id: number, buffer: Int8Array, offset: number): number;
  getRecord(id: number, buffer?: Int8Array, offset = 0): Int8Array | null | number {
    const record = this.$record(id);
    if (buffer === undefined) return record.length ? record.slice() : null;
    checkRange(buffer, offset, record.length);
    buffer.set(record, offset);
    return record.length;
  }

  /** The size of a record in bytes. */
  getRecordSize(id: number): number {
    return this.$record(id).length;
  }

  /** The records that pass `filter`, in the order of `comparator` or else of their ids. Either may be null. */
  enumerateRecords(
    filter: RecordFilter | null,
    comparator: RecordComparator | null,
    keepUpdated: boolean,
  ): RecordEnumeration {
    return new RecordEnumeration(this, this.$open.records, filter, comparator, keepUpdated);
  }

  /** Adds a listener, unless it is there already. */
  addRecordListener(listener: RecordListener): void {
    if (listener) this.$listeners.add(listener);
  }

  /** Removes a listener. */
  removeRecordListener(listener: RecordListener): void {
    this.$listeners.delete(listener);
  }

  /** The name that the store was opened by. */
  getName(): string {
    return this.$open.name;
  }

  /** The number of records. */
  getNumRecords(): number {
    return this.$open.records.size;
  }

  /** The id that the next record will get. */
  getNextRecordID(): number {
    return this.$open.nextId;
  }

  /** A number that grows with every change. */
  getVersion(): number {
    return this.$open.version;
  }

  /** The time of the last change, as `System.currentTimeMillis` counts it. */
  getLastModified(): number {
    return this.$open.modified;
  }

  /** The bytes that the store takes, bookkeeping included. */
  getSize(): number {
    return this.$open.size;
  }

  /** The size of the largest record that could be added. All of a game's stores share 2 MB. */
  getSizeAvailable(): number {
    return this.$open && shelf().available;
  }

  /** Checks the mode and has no other effect, since no game can reach another's stores. */
  setMode(authMode: number, _writable: boolean): void {
    if (this.$open) checkMode(authMode);
  }

  /** @internal */
  get _isOpen(): boolean {
    return this.$opens > 0;
  }

  private get $open(): LiveStore {
    if (this.$opens === 0) throw new RecordStoreNotOpenException(this.$data.name);
    return this.$data;
  }

  private $record(id: number): Int8Array {
    const record = this.$open.records.get(id);
    if (!record) throw new InvalidRecordIDException(`No record ${id} in ${this.$data.name}`);
    work.done += record.length;
    return record;
  }
}

function copy(data: Int8Array | null, offset: number, length: number): Int8Array {
  if (length === 0) return new Int8Array();
  work.done += length;
  checkRange(data as Int8Array, offset, length);
  return new Int8Array((data as Int8Array).subarray(offset, offset + length));
}

function checkMode(mode: number): void {
  checkArgument(mode === RecordStore.AUTHMODE_PRIVATE || mode === RecordStore.AUTHMODE_ANY, "Unknown mode");
}

function checkOwnSuite(vendor: string, suite: string): void {
  checkArgument(vendor !== null && suite !== null, "The vendor or the suite is null");
  const { bundle } = Phone.current;
  if (vendor !== bundle.property("MIDlet-Vendor") || suite !== bundle.property("MIDlet-Name")) {
    throw new RecordStoreNotFoundException(`${suite} is not on this phone`);
  }
}
