/** A game's record stores in memory: their quota, and handing their changes to the host. */

import { CARD_BYTES, CARD_STORE } from "../../formats/card/store.ts";
import { type Phone, perPhone } from "../../kernel/phone.ts";
import { call } from "../../kernel/routine.ts";
import { RecordStoreFullException } from "./exceptions.ts";

/** The room for all the stores of a game, but for its memory card. */
export const QUOTA_BYTES = 2 * 1024 * 1024;
/** Opens the name of a store that the runtime keeps for the game. It is no character of Unicode, so no game means it. */
export const OWN_STORE = "\uffff";
/** What a record and a store count for besides their data, so that empty ones cannot pile up without end. */
export const RECORD_OVERHEAD = 16;
const STORE_OVERHEAD = 128;
/** A save copies whole stores, so the next waits in proportion to their size: 50 ms at most. */
const SAVED_BYTES_PER_MS = 2048;
const MAX_SAVE_GAP_MS = 50;

export interface LiveStore {
  readonly name: string;
  nextId: number;
  version: number;
  modified: number;
  /** In order of id. An array is replaced and never written to, so a host can keep it. */
  readonly records: Map<number, Int8Array>;
  /** What it counts for against the quota. */
  size: number;
}

export class Shelf {
  readonly stores = new Map<string, LiveStore>();
  private readonly $phone: Phone;
  /** The names of the stores that changed since the last save. */
  private readonly $unsaved = new Set<string>();
  private $used = 0;
  private $nextSaveAt = 0;

  constructor(phone: Phone) {
    this.$phone = phone;
    for (const store of phone.setup.stores) {
      const size = store.records.reduce((sum, [, data]) => sum + data.length + RECORD_OVERHEAD, STORE_OVERHEAD);
      this.stores.set(store.name, { ...store, records: new Map(store.records), size });
      this.$used += size;
    }
    phone.onStop.push(() => this.$save());
  }

  /** The size of the largest record that could be added. */
  get available(): number {
    return Math.max(0, this.$room() - RECORD_OVERHEAD);
  }

  create(name: string): LiveStore {
    const store = { name, nextId: 1, version: -1, modified: 0, records: new Map(), size: 0 };
    this.change(store, STORE_OVERHEAD);
    this.stores.set(name, store);
    return store;
  }

  delete(store: LiveStore): void {
    this.change(store, -store.size);
    this.stores.delete(store.name);
  }

  /** Accounts for a change that is about to be made, or throws if there is no room for it. */
  change(store: LiveStore, growth: number): void {
    const room = store.name === CARD_STORE ? CARD_BYTES + STORE_OVERHEAD - store.size : this.$room();
    if (growth > 0 && growth > room) throw new RecordStoreFullException("The stores are full");
    const phone = this.$phone;
    this.$used += growth;
    store.size += growth;
    store.version++;
    store.modified = phone.date;
    // The save waits for the thread to pause, so "delete the store, make it again and fill it" is saved as one change.
    if (this.$unsaved.size === 0) phone.spawn(call(this, this.$save), Math.max(0, this.$nextSaveAt - phone.now));
    this.$unsaved.add(store.name);
  }

  private $room(): number {
    return QUOTA_BYTES - this.$used + (this.stores.get(CARD_STORE)?.size ?? 0);
  }

  private $save(): void {
    const phone = this.$phone;
    for (const name of this.$unsaved) {
      const store = this.stores.get(name);
      if (store) {
        const { nextId, version, modified, records } = store;
        phone.host.save(name, { name, nextId, version, modified, records: [...records] });
      } else {
        phone.host.save(name, null);
      }
    }
    this.$unsaved.clear();
    this.$nextSaveAt = phone.now + Math.min(this.$used / SAVED_BYTES_PER_MS, MAX_SAVE_GAP_MS);
  }
}

export const shelf = perPhone((phone) => new Shelf(phone));
