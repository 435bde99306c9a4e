/** javax.microedition.rms.RecordEnumeration: a walk over the records of a store. */
import { checkState } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import type { RecordComparator, RecordFilter, RecordListener } from "./callbacks.ts";
import { InvalidRecordIDException } from "./exceptions.ts";
import type { RecordStore } from "./record-store.ts";

/** The place of a new enumeration, from which both the first record and the last are one step away. */
const START = -1;

/** Walks forwards or backwards over chosen records. Get one from `RecordStore.enumerateRecords`. */
export class RecordEnumeration extends JavaObject {
  private readonly $store: RecordStore;
  private readonly $records: ReadonlyMap<number, Int8Array>;
  private readonly $filter: RecordFilter | null;
  private readonly $comparator: RecordComparator | null;
  private $ids: number[] | null = [];
  /** The index of the record that was given last. It ends in .5 if that record has been deleted since. */
  private $place = START;
  private $updater: RecordListener | null = null;

  /** @internal */
  constructor(
    store: RecordStore,
    records: ReadonlyMap<number, Int8Array>,
    filter: RecordFilter | null,
    comparator: RecordComparator | null,
    keepUpdated: boolean,
  ) {
    super();
    this.$store = store;
    this.$records = records;
    this.$filter = filter;
    this.$comparator = comparator;
    if (keepUpdated) this.keepUpdated(true);
    else this.rebuild();
  }

  /** The number of records in the enumeration. */
  numRecords(): number {
    return this.$list.length;
  }

  /** Whether there is a record after the last one given. Once the store is closed, there is not. */
  hasNextElement(): boolean {
    return this.$next in this.$list && this.$store._isOpen;
  }

  /** Whether there is a record before the last one given. At the start, that is the last record. */
  hasPreviousElement(): boolean {
    return this.$previous in this.$list && this.$store._isOpen;
  }

  /** Steps forwards, and gives the record's id. */
  nextRecordId(): number {
    return this.$moveTo(this.$next);
  }

  /** Steps backwards, and gives the record's id. */
  previousRecordId(): number {
    return this.$moveTo(this.$previous);
  }

  /** Steps forwards, and gives a copy of the record, or null if it is empty. */
  nextRecord(): Int8Array | null {
    return this.$store.getRecord(this.nextRecordId());
  }

  /** Steps backwards, and gives a copy of the record, or null if it is empty. */
  previousRecord(): Int8Array | null {
    return this.$store.getRecord(this.previousRecordId());
  }

  /** Returns to the start. */
  reset(): void {
    if (this.$list) this.$place = START;
  }

  /** Filters and sorts the store's present records again, and returns to the start. */
  rebuild(): void {
    this.reset();
    this.$ids = [...this.$records.keys()].filter((id) => this.$matches(id)).sort((a, b) => this.$compare(a, b));
  }

  /** Whether to follow the store's changes. True also rebuilds, and keeps the place if it was following them already. */
  keepUpdated(keep: boolean): void {
    const wasKept = this.isKeptUpdated();
    if (keep !== wasKept) {
      this.$store.removeRecordListener(this.$updater as RecordListener);
      this.$updater = keep ? new Updater(this) : null;
      this.$store.addRecordListener(this.$updater as RecordListener);
    }
    if (!keep) return;
    const last = this.$list[Math.floor(this.$place)];
    this.rebuild();
    if (wasKept) this.$place = this.$list.indexOf(last);
  }

  /** Whether the enumeration follows the store's changes. */
  isKeptUpdated(): boolean {
    return this.$list && this.$updater !== null;
  }

  /** Ends the enumeration. Any later use throws `IllegalStateException`. */
  destroy(): void {
    this.keepUpdated(false);
    this.$ids = null;
  }

  private get $list(): number[] {
    checkState(this.$ids !== null, "The enumeration was destroyed");
    return this.$ids as number[];
  }

  private get $next(): number {
    return Math.floor(this.$place) + 1;
  }

  private get $previous(): number {
    return (this.$place === START ? this.$list.length : Math.ceil(this.$place)) - 1;
  }

  private $moveTo(index: number): number {
    if (!(index in this.$list)) throw new InvalidRecordIDException("There are no more records");
    this.$place = index;
    return this.$list[index];
  }

  private $read(id: number): Int8Array | null {
    const record = this.$records.get(id);
    return record?.length ? record.slice() : null;
  }

  private $matches(id: number): boolean {
    return this.$records.has(id) && (!this.$filter || this.$filter.matches(this.$read(id)));
  }

  private $compare(a: number, b: number): number {
    return this.$comparator?.compare(this.$read(a), this.$read(b)) || a - b;
  }

  /** @internal Takes a record out, and puts it back where it now belongs, keeping the place among the others. */
  _update(id: number): void {
    const ids = this.$list;
    const old = ids.indexOf(id);
    const wasCurrent = old >= 0 && old === this.$place;
    if (old >= 0) {
      ids.splice(old, 1);
      if (old <= this.$place) this.$place -= wasCurrent ? 0.5 : 1;
    }
    if (!this.$matches(id)) return;
    let low = 0;
    for (let high = ids.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.$compare(ids[middle], id) < 0) low = middle + 1;
      else high = middle;
    }
    ids.splice(low, 0, id);
    if (wasCurrent && low === old) this.$place = old;
    else if (low <= this.$place) this.$place++;
  }
}

/** @internal Keeps an enumeration up to date with its store. */
export class Updater implements RecordListener {
  private readonly $enumeration: RecordEnumeration;

  constructor(enumeration: RecordEnumeration) {
    this.$enumeration = enumeration;
  }

  recordAdded(_store: RecordStore, id: number): void {
    this.$enumeration._update(id);
  }

  recordChanged(_store: RecordStore, id: number): void {
    this.$enumeration._update(id);
  }

  recordDeleted(_store: RecordStore, id: number): void {
    this.$enumeration._update(id);
  }
}
