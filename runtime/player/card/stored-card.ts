/** A game's memory card as the page has it among the game's saves: reading it, and changing it. */
import { Card } from "../../formats/card/card.ts";
import { CARD_STORE } from "../../formats/card/store.ts";
import type { Store } from "../../formats/store.ts";
import { isSamePlace, keyOf } from "../../hosts/browser/storage/identity.ts";
import { isReadable, type StoredSaves } from "../../hosts/browser/storage/records.ts";
import { replaceSaves } from "../../hosts/browser/storage/saves.ts";
import { type Game, titleOf } from "../game.ts";
import type { Storage } from "../storage.ts";

/** A copy of a card, and the store that it would now be saved as. */
export interface CardCopy {
  readonly card: Card;
  toStore(): Store;
}

/** With whatever a running game has written so far. */
export async function readCard({ database, keeper }: Storage, game: Game): Promise<CardCopy> {
  const held = keeper.held.find((records) => isSamePlace(records.game, game));
  if (held) return copyCard(held.stores);
  const saves = await database.get<StoredSaves>(keyOf("saves", game));
  if (saves !== undefined && !isReadable(saves)) throw new Error(`The saves of ${titleOf(game)} cannot be read.`);
  return copyCard(saves?.stores ?? []);
}

/** Close the game first. Like an import, this makes it start afresh and not from where it was left. */
export async function changeCard(
  { database, keeper }: Storage,
  game: Game,
  change: (card: Card) => void,
): Promise<void> {
  const { vendor, name, build } = game;
  const records = await keeper.open(game);
  try {
    if (records.detached) {
      throw new Error(
        `The card was not changed: ${titleOf(game)} is open in another tab, or its saves cannot be read.`,
      );
    }
    const { card, toStore } = copyCard(records.stores);
    change(card);
    const stores = [...records.stores.filter((store) => store.name !== CARD_STORE), toStore()];
    await replaceSaves(database, keeper, [{ vendor, name, build, stores }]);
  } finally {
    // Not awaited, since a write of the game's own that finds no room is tried for as long as the page lives.
    keeper.close(game);
  }
}

export function copyCard(stores: readonly Store[]): CardCopy {
  const old = stores.find(({ name }) => name === CARD_STORE);
  const records = new Map(old?.records);
  let nextId = old?.nextId ?? 1;
  const card = new Card({
    records: () => records,
    put(id: number, record: Int8Array): number {
      const place = id || nextId++;
      records.set(place, record);
      return place;
    },
    remove: (id) => void records.delete(id),
    now: Date.now,
  });
  const version = (old?.version ?? 0) + 1;
  return { card, toStore: () => ({ name: CARD_STORE, nextId, version, modified: Date.now(), records: [...records] }) };
}
