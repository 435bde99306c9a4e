/** The phone's drive, which holds the game's memory card. The card lies on the shelf, so it is saved as records are. */
import { Card, type Medium } from "../../../formats/card/card.ts";
import type { Entry } from "../../../formats/card/entry.ts";
import { CARD_STORE } from "../../../formats/card/store.ts";
import { IOException } from "../../../java/lang/throwable.ts";
import { type Phone, perPhone } from "../../../kernel/phone.ts";
import { call } from "../../../kernel/routine.ts";
import { type LiveStore, RECORD_OVERHEAD, type Shelf, shelf } from "../../../midp/rms/shelf.ts";

const BUFFER_BYTES = 4096;
const NO_RECORDS = new Map<number, Int8Array>();

/**
 * Games write a byte at a time, and each write to the card copies a block. So writes that follow one another are held
 * back until the thread pauses or anything else looks at them, and only while they are sure to fit.
 */
export class Drive {
  private readonly $phone: Phone;
  private readonly $shelf: Shelf;
  /** An index of the store, which is made when it is first wanted. */
  private $card: Card | null = null;
  private readonly $buffer = new Int8Array(BUFFER_BYTES);
  /** The buffer has `$count` bytes of at most `$room`, for this place in this file. 0 is no file. */
  private $file = 0;
  private $position = 0;
  private $count = 0;
  private $room = 0;
  private $flushIsDue = false;

  constructor(phone: Phone) {
    this.$phone = phone;
    this.$shelf = shelf();
    // Before the shelf hands over its stores.
    phone.onStop.unshift(() => this.flush());
  }

  /** The card, with everything written so far. */
  get card(): Card {
    this.flush();
    return this.$mounted();
  }

  /** The card, for reading one file. What is held back for another stays so, which keeps a copy quick. */
  cardToRead(id: number): Card {
    return id === this.$file ? this.card : this.$mounted();
  }

  /** Writes at a position, or at the end if that is nearer, and gives the position after. */
  write(id: number, position: number, bytes: Int8Array): number {
    if (id === this.$file && position === this.$position + this.$count && this.$count + bytes.length <= this.$room) {
      this.$buffer.set(bytes, this.$count);
      this.$count += bytes.length;
      if (!this.$flushIsDue) this.$phone.spawn(call(this, this.$flushNow));
      this.$flushIsDue = true;
      return position + bytes.length;
    }
    const { card } = this;
    const file = fileWithId(card, id);
    const start = Math.min(position, file.size);
    card.write(file, start, bytes);
    this.$file = id;
    this.$position = start + bytes.length;
    this.$room = Math.min(BUFFER_BYTES, card.free);
    return this.$position;
  }

  flush(): void {
    const [file, count] = [this.$count > 0 && this.$mounted().withId(this.$file), this.$count];
    this.$file = 0;
    this.$count = 0;
    // A state that is loaded with the player's own saves may find another card in the drive.
    if (!file || this.$position > file.size || this.$position + count - file.size > this.$mounted().free) return;
    this.$mounted().write(file, this.$position, this.$buffer.subarray(0, count));
  }

  private $flushNow(): void {
    this.$flushIsDue = false;
    this.flush();
  }

  private $mounted(): Card {
    this.$card ??= new Card(mediumOn(this.$shelf, this.$phone), IOException);
    return this.$card;
  }
}

export const drive = perPhone((phone) => new Drive(phone));

/** The file that a stream has open. */
export function fileWithId(card: Card, id: number): Entry {
  const file = card.withId(id);
  if (!file || file.isFolder) throw new IOException("The file has been deleted");
  return file;
}

/** The store is made by the first change, so a game that only looks at its card has no saves. */
function mediumOn(shelf: Shelf, phone: Phone): Medium {
  const records = (): ReadonlyMap<number, Int8Array> => shelf.stores.get(CARD_STORE)?.records ?? NO_RECORDS;
  const weightOf = (record?: Int8Array): number => (record ? record.length + RECORD_OVERHEAD : 0);
  const change = (id: number, record?: Int8Array): LiveStore => {
    const store = shelf.stores.get(CARD_STORE) ?? shelf.create(CARD_STORE);
    shelf.change(store, weightOf(record) - weightOf(store.records.get(id)));
    return store;
  };
  return {
    records,
    put(id: number, record: Int8Array): number {
      const store = change(id, record);
      const place = id || store.nextId++;
      store.records.set(place, record);
      return place;
    },
    remove: (id) => void change(id).records.delete(id),
    now: () => phone.date,
  };
}
