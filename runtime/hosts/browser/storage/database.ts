/** The page's one IndexedDB store, with a stand-in in memory for browsers that refuse it. */
import { createStore, get, promisifyRequest, type UseStore, update } from "idb-keyval";

/** A key and its new value; `undefined` deletes the key. */
export type Change = readonly [key: string, value: unknown];

export interface Database {
  /** Whether what is written outlives the page. */
  readonly durable: boolean;
  get<T>(key: string): Promise<T | undefined>;
  /** The values of all keys that start with `prefix`. */
  list<T>(prefix: string): Promise<T[]>;
  /** The keys that start with `prefix`. */
  keys(prefix: string): Promise<string[]>;
  /** Reads and writes one key, with no other tab in between. If `change` throws, nothing is written. */
  update<T>(key: string, change: (old: T | undefined) => T): Promise<void>;
  /** Makes all of the changes or none. */
  write(changes: readonly Change[]): Promise<void>;
  /** Makes all of the changes if `key` has no value, with no other tab in between. Resolves to whether it did. */
  claim(key: string, changes: readonly Change[]): Promise<boolean>;
}

/** The version of every value in the database. */
export const FORMAT = 1;

const NUDGE_MS = 100;

export function memoryDatabase(): Database {
  const values = new Map<string, unknown>();
  const keys = (prefix: string): string[] => [...values.keys()].filter((key) => key.startsWith(prefix));
  const apply = (changes: readonly Change[]): true => {
    for (const [key, value] of changes) value === undefined ? values.delete(key) : values.set(key, value);
    return true;
  };
  return {
    durable: false,
    get: async <T>(key: string) => values.get(key) as T | undefined,
    list: async <T>(prefix: string) => keys(prefix).map((key) => values.get(key) as T),
    keys: async (prefix) => keys(prefix),
    async update<T>(key: string, change: (old: T | undefined) => T): Promise<void> {
      values.set(key, change(values.get(key) as T | undefined));
    },
    write: async (changes) => void apply(changes),
    claim: async (key, changes) => !values.has(key) && apply(changes),
  };
}

function indexedDatabase(): Database {
  const connect = (): UseStore => createStore("candybar", "data");
  let connection = connect();

  /** A connection can close without a word, and then fails for ever. So a failure gets one more try on a new one. */
  async function use<T>(operation: (store: UseStore) => Promise<T>): Promise<T> {
    try {
      return await operation(connection);
    } catch (error) {
      if (!/^(InvalidState|Unknown|Abort)Error$/.test((error as Error | null)?.name ?? "AbortError")) throw error;
      connection = connect();
      return operation(connection);
    }
  }

  const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const read = <T>(ask: (table: IDBObjectStore) => IDBRequest): Promise<T> =>
    use((store) => store("readonly", (table) => promisifyRequest<T>(ask(table))));

  return {
    durable: true,
    get: (key) => use((store) => get(key, store)),
    list: (prefix) => read((table) => table.getAll(startingWith(prefix))),
    keys: (prefix) => read((table) => table.getAllKeys(startingWith(prefix))),
    update: (key, change) => use((store) => update(key, change, store)),
    write: (changes) => use((store) => store("readwrite", (table) => commit(table, changes))),
    claim: (key, changes) =>
      use((store) =>
        store("readwrite", async (table) => {
          const isFree = (await promisifyRequest(table.count(key))) === 0;
          if (isFree) await commit(table, changes);
          return isFree;
        }),
      ),
  };
}

function commit(table: IDBObjectStore, changes: readonly Change[]): Promise<void> {
  try {
    for (const [key, value] of changes) value === undefined ? table.delete(key) : table.put(value, key);
  } catch (error) {
    // The changes before the one that threw would otherwise be committed.
    table.transaction.abort();
    throw error;
  }
  return promisifyRequest(table.transaction);
}

/** Never fails: check `durable`. */
export async function openDatabase(): Promise<Database> {
  const database = indexedDatabase();
  // Safari 14.1 can leave its first connection waiting until something else touches IndexedDB.
  const nudge = setInterval(() => indexedDB.databases?.(), NUDGE_MS);
  try {
    await database.get("");
    return database;
  } catch {
    return memoryDatabase();
  } finally {
    clearInterval(nudge);
  }
}

let askedToPersist = false;

/** Asks the browser not to evict the database. Firefox puts the question to the player, so wait for a reason. */
export function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}
