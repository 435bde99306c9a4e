/** The record stores of a phone that was restored, beside those that its host has kept. */
import type { Store } from "../formats/store.ts";
import { Phone } from "../kernel/phone.ts";
import { openStores } from "../midp/rms/record-store.ts";
import { Shelf, shelf } from "../midp/rms/shelf.ts";

/** The stores as the game has them now, saved or not. */
export function storesOf(phone: Phone): Store[] {
  const stores = [...phone.enter(shelf).stores.values()];
  return stores.map(({ name, nextId, version, modified, records }) => ({
    name,
    nextId,
    version,
    modified,
    records: [...records],
  }));
}

/**
 * Gives the game these stores in place of its own, as if another program had written them. A store that is not among
 * them goes, unless it is open, when it is left empty. The host is told nothing.
 */
export function adoptStores(phone: Phone, stores: readonly Store[]): void {
  const adopted = new Shelf(new Phone(phone.host, phone.bundle, { ...phone.setup, width: 1, height: 1, stores }))
    .stores;
  phone.enter(() => {
    const own = shelf().stores;
    // Open stores and their enumerations hold these objects, so they are changed in place.
    for (const [name, store] of own) {
      const { records = [], ...numbers } = adopted.get(name) ?? {};
      store.records.clear();
      for (const [id, data] of records) store.records.set(id, data);
      Object.assign(store, numbers);
      if (!adopted.has(name) && !openStores().has(name)) own.delete(name);
    }
    for (const [name, store] of adopted) if (!own.has(name)) own.set(name, store);
    Object.assign(shelf(), { $used: [...own.values()].reduce((sum, { size }) => sum + size, 0) });
  });
}
