/** Saving: one value in one record store, with a version and a checksum. */
import { RecordStore } from "candybar";
import { toBytes, toText } from "./ascii.ts";

/** A record is the ASCII text `VERSION CHECKSUM JSON`. */
const VERSION = 1;

function frame(json: string): string {
  let checksum = 0;
  for (let at = 0; at < json.length; at++) checksum = (Math.imul(checksum, 31) + json.charCodeAt(at)) >>> 0;
  return `${VERSION} ${checksum} ${json}`;
}

/** The value lives in the store's newest record. One that cannot be read stays as it is, and a newer one is added. */
export class Slot {
  readonly name: string;
  /** What has gone wrong that the player has not yet been told. */
  trouble: "damaged" | "full" | null = null;
  readonly #store: RecordStore;
  #id: number;

  constructor(name: string) {
    this.name = name;
    this.#store = RecordStore.openRecordStore(name, true);
    this.#id = this.#store.getNextRecordID() - 1;
  }

  /** Hands the saved value, if there is one, to `accept`, which answers whether it makes sense. */
  load(accept: (value: unknown) => boolean): void {
    if (!this.#id) return;
    try {
      const text = toText(this.#store.getRecord(this.#id));
      const json = text.replace(/^\d+ \d+ /, "");
      if (text === frame(json) && (json === "null" || accept(JSON.parse(json)))) return;
    } catch {
      // Whatever went wrong in reading it, the save is damaged.
    }
    this.#id = 0;
    this.save(null);
    this.trouble = "damaged";
  }

  save(value: unknown): void {
    const bytes = toBytes(frame(JSON.stringify(value)));
    try {
      if (this.#id) this.#store.setRecord(this.#id, bytes, 0, bytes.length);
      else this.#id = this.#store.addRecord(bytes, 0, bytes.length);
    } catch {
      // An open store refuses a record for no other reason.
      this.trouble = "full";
    }
  }
}

/** Named numbers that are saved whenever one changes: the options, and the scores. */
export class Tally {
  readonly #slot: Slot;
  #values: Record<string, number> = {};

  constructor(slot: Slot) {
    this.#slot = slot;
    slot.load((saved) => {
      const valid = typeof saved === "object" && Object.values(saved as object).every(Number.isFinite);
      if (valid) this.#values = { ...saved };
      return valid;
    });
  }

  get(key: string, otherwise = 0): number {
    return this.#values[key] ?? otherwise;
  }

  set(key: string, value: number): void {
    this.#values[key] = value;
    this.#slot.save(this.#values);
  }

  count(key: string, by = 1): void {
    this.set(key, this.get(key) + by);
  }
}
