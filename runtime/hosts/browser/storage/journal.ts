/** A page that is leaving cannot wait for IndexedDB, so it leaves its unwritten saves in localStorage. */
import type { Store } from "../../../formats/store.ts";

/** Names the format too. */
const PREFIX = "candybar-journal-1-";

/** `follows` has the stamps that the database may be left with, where 0 stands for no saves. */
export function writeJournal(key: string, follows: readonly number[], stores: readonly Store[]): void {
  try {
    const bytesAsList = (_: string, value: unknown): unknown => (value instanceof Int8Array ? [...value] : value);
    localStorage.setItem(PREFIX + key, JSON.stringify({ follows, stores }, bytesAsList));
  } catch {
    // The database still has the state before.
  }
}

/** The stores that were left to follow this stamp, if any were. */
export function readJournal(key: string, stamp: number): Store[] | undefined {
  try {
    const journal: { follows: number[]; stores: Store[] } = JSON.parse(localStorage.getItem(PREFIX + key) ?? "");
    if (journal.follows.includes(stamp)) {
      return journal.stores.map((store) => ({
        ...store,
        records: store.records.map(([id, data]) => [id, new Int8Array(data)]),
      }));
    }
    // The database has moved on from it.
    localStorage.removeItem(PREFIX + key);
  } catch {
    // There is none.
  }
  return undefined;
}
