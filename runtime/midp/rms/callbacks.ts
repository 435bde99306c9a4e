/** What a game hands to a record store. Each must answer at once, so none of them is a Task. */
import type { RecordStore } from "./record-store.ts";

/** Chooses the records of an enumeration. */
export interface RecordFilter {
  /** Whether to include a record. An empty record is null. */
  matches(candidate: Int8Array | null): boolean;
}

/** Orders the records of an enumeration. */
export interface RecordComparator {
  /** Whether `a` `PRECEDES`, `FOLLOWS` or is `EQUIVALENT` to `b`. An empty record is null. */
  compare(a: Int8Array | null, b: Int8Array | null): number;
}

/** The answers of a comparator. */
export const RecordComparator = { EQUIVALENT: 0, FOLLOWS: 1, PRECEDES: -1 } as const;

/** Told of each change to a store, before the call that made it returns. */
export interface RecordListener {
  /** A record was added. */
  recordAdded(store: RecordStore, id: number): void;
  /** A record was replaced. */
  recordChanged(store: RecordStore, id: number): void;
  /** A record was deleted. */
  recordDeleted(store: RecordStore, id: number): void;
}
