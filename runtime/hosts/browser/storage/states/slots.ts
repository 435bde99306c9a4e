/** A game's save states in the database. Each is one value, so a write that is cut short leaves the one before whole. */
import type { Database } from "../database.ts";

/** The version of a stored slot. The state inside it has a version of its own. */
export const SLOT_FORMAT = 1;

/**
 * `resume` is where a MIDlet was left, with the MIDlet's number, and `earlier` the last such place that was not resumed.
 * `undo` is the game before the last load. `quick` and `slot` are the player's own. `saves` holds no state, but a saves
 * file of the records that a load took back.
 */
export type SlotKind = "resume" | "earlier" | "undo" | "quick" | "slot" | "saves";

export interface Place {
  readonly kind: SlotKind;
  /** Tells apart the slots of one kind. */
  readonly number: number;
}

export interface Contents {
  readonly bytes: Uint8Array;
  /** Milliseconds since 1970. */
  readonly time: number;
  /** `fingerprintStores` of the records that go with it: its own, and for a closed game what that wrote on exit. */
  readonly records: string;
  /** A `data:` address. */
  readonly picture?: string;
  readonly terms?: ResumeTerms;
}

/** What decides whether a game may be resumed without asking. */
export interface ResumeTerms {
  /** Whose writes to the records belong to this run: those that it found, and its own. */
  readonly writers: readonly number[];
  /** The game's options that a run is started with. */
  readonly options: string;
  /** How often it has been resumed without living to be saved again. */
  readonly tries: number;
  /** Whether the game had drawn nothing since an uncaught exception. */
  readonly faulted: boolean;
}

export interface Slot extends Place, Contents {
  readonly format: number;
}

export const STATE_KEYS = "state[";

function isReadable(slot: Slot | undefined): slot is Slot {
  return slot?.format === SLOT_FORMAT && slot.bytes instanceof Uint8Array;
}

export function placeOf(kind: SlotKind, number = 1): Place {
  return { kind, number };
}

/** The slots of the game with one id. */
export class Slots {
  readonly #database: Database;
  readonly #prefix: string;

  constructor(database: Database, id: string) {
    this.#database = database;
    this.#prefix = `${STATE_KEYS}${JSON.stringify(id)},`;
  }

  /** Those of a later release are left out, and left alone. */
  async list(): Promise<Slot[]> {
    return (await this.#database.list<Slot>(this.#prefix)).filter(isReadable);
  }

  async get(place: Place): Promise<Slot | undefined> {
    const slot = await this.#database.get<Slot>(this.#keyOf(place));
    return isReadable(slot) ? slot : undefined;
  }

  put(place: Place, contents: Contents): Promise<void> {
    return this.#database.write([[this.#keyOf(place), slotOf(place, contents)]]);
  }

  /** Stores under the lowest free number, with no other tab in between. */
  async add(kind: SlotKind, contents: Contents): Promise<Place> {
    for (let number = 1; ; number++) {
      const place = placeOf(kind, number);
      const key = this.#keyOf(place);
      if (await this.#database.claim(key, [[key, slotOf(place, contents)]])) return place;
    }
  }

  delete(place: Place): Promise<void> {
    return this.#database.write([[this.#keyOf(place), undefined]]);
  }

  /** Resolves to whether `to` now has it. It leaves `from` even if storage is too full for that. */
  async move(from: Place, to: Place): Promise<boolean> {
    const slot = await this.get(from);
    if (!slot) return false;
    try {
      await this.#database.write([
        [this.#keyOf(from), undefined],
        [this.#keyOf(to), slotOf(to, { ...slot, terms: undefined })],
      ]);
      return true;
    } catch {
      await this.delete(from);
      return false;
    }
  }

  #keyOf({ kind, number }: Place): string {
    return `${this.#prefix}"${kind}",${number}]`;
  }
}

function slotOf({ kind, number }: Place, contents: Contents): Slot {
  // A view would be stored with the whole of its buffer.
  const { bytes } = contents;
  const own = bytes.length === bytes.buffer.byteLength ? bytes : bytes.slice();
  return { ...contents, bytes: own, format: SLOT_FORMAT, kind, number };
}
