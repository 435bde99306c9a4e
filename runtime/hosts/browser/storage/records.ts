/** Keeps a running game's record stores in the database: promptly, whole, and without overwriting another tab's. */
import type { Store } from "../../../formats/store.ts";
import { askToPersist, type Database, FORMAT } from "./database.ts";
import { type Identity, keyOf } from "./identity.ts";
import { readJournal, writeJournal } from "./journal.ts";
import { lockTab } from "./tab-lock.ts";

/** All of a game's stores are one value, so that one stamp guards them and an import replaces them at once. */
export interface StoredSaves extends Identity {
  readonly format: number;
  /** New with every write. A tab writes only over the stamp that it last saw. */
  readonly stamp: number;
  readonly stores: readonly Store[];
  /** The `Records.writer` of the run that wrote them. An import or a deletion has none. */
  readonly writer?: number;
  /** When that run wrote them. */
  readonly time?: number;
  /** The hash of the file that they wait for, after it was removed or before it has been added. */
  readonly sha256?: string;
}

/**
 * Why progress is not reaching the database. `full` and `failed` are being retried. The others last until the next
 * launch: `elsewhere`, another tab has the saves; `unreadable`, they are damaged or from a later Candybar.
 */
export type Trouble = "full" | "failed" | "elsewhere" | "unreadable";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const OVERTAKEN = new Error("Another tab wrote these saves");

export function storedSaves({ vendor, name, build }: Identity, stores: readonly Store[]): StoredSaves {
  return { format: FORMAT, stamp: Math.random(), vendor, name, build, stores };
}

export function isReadable(saves: StoredSaves): boolean {
  return saves?.format === FORMAT && Array.isArray(saves.stores);
}

/** One game's stores. Made by `RecordKeeper.open`. */
export class Records {
  stores: readonly Store[] = [];
  /** Settles when all changes so far are written, or never can be. */
  written: Promise<void> = Promise.resolve();
  /** Whether a change is on its way to the database. */
  busy = false;
  /** Tells this run's writes from an import's or another tab's. */
  readonly writer = Math.random();
  /** Who had written the saves that were loaded (their writer, or else their stamp, or 0 if there were none), and when. */
  found = { writer: 0, time: 0 };
  /** Gives what the game would have saved if it were closed now, for an export. It never rejects. */
  exitStores: (() => Promise<readonly Store[]>) | undefined;
  readonly game: Identity;
  readonly #database: Database;
  readonly #report: (trouble: Trouble | null) => void;
  readonly #key: string;
  /** The stamp in the database, or 0 if it has no saves, and the stamp of the write that is under way. */
  #stamp = 0;
  #nextStamp = 0;
  #detached = false;

  constructor(database: Database, game: Identity, report: (trouble: Trouble | null) => void) {
    this.#database = database;
    this.game = game;
    this.#key = keyOf("saves", game);
    this.#report = report;
  }

  /** Whether changes stay in memory. */
  get detached(): boolean {
    return this.#detached;
  }

  async load(): Promise<void> {
    try {
      const saves = await this.#database.get<StoredSaves>(this.#key);
      if (saves !== undefined && !isReadable(saves)) return this.detach("unreadable");
      this.#stamp = saves?.stamp ?? 0;
      this.found = { writer: saves?.writer ?? this.#stamp, time: saves?.time ?? 0 };
      const unwritten = readJournal(this.#key, this.#stamp);
      this.stores = unwritten ?? saves?.stores ?? [];
      if (unwritten) this.written = this.#flush();
    } catch {
      this.detach("unreadable");
    }
  }

  /** Call when the page is going away. */
  leave(): void {
    if (this.busy && !this.#detached) writeJournal(this.#key, [this.#stamp, this.#nextStamp], this.stores);
  }

  /** Goes on in memory only. */
  detach(why: Trouble | null): void {
    this.#detached = true;
    this.#report(why);
  }

  /** Takes a changed or deleted (`null`) store. Changes that arrive during a write share the next one. */
  save(name: string, store: Store | null): void {
    const others = this.stores.filter((other) => other.name !== name);
    this.stores = store ? [...others, store] : others;
    if (!this.busy) this.written = this.#flush();
  }

  async #flush(): Promise<void> {
    this.busy = true;
    let done: readonly Store[] | undefined;
    let wait = FIRST_RETRY_MS;
    while (done !== this.stores && !this.#detached) {
      const next = { ...storedSaves(this.game, this.stores), writer: this.writer, time: Date.now() };
      this.#nextStamp = next.stamp;
      try {
        await this.#database.update<StoredSaves>(this.#key, (old) => {
          // Saves that have vanished (site data was cleared) are nobody's progress, so they may be written again.
          if (old && old.stamp !== this.#stamp && old.stamp !== next.stamp) throw OVERTAKEN;
          return next;
        });
        done = next.stores;
        this.#stamp = next.stamp;
        this.#report(null);
        askToPersist();
      } catch (error) {
        if (error === OVERTAKEN) {
          this.detach("elsewhere");
        } else {
          this.#report((error as Error | null)?.name === "QuotaExceededError" ? "full" : "failed");
          await new Promise((resolve) => setTimeout(resolve, wait));
          wait = Math.min(wait * 2, LONGEST_RETRY_MS);
        }
      }
    }
    this.busy = false;
  }
}

/** Hands out games' records, and holds on to those of a closed game until they are written. */
export class RecordKeeper {
  readonly #database: Database;
  readonly #report: (game: Identity, trouble: Trouble | null) => void;
  readonly #held = new Map<string, { records: Records; unlock: (() => void) | null; playing: boolean }>();

  constructor(database: Database, report: (game: Identity, trouble: Trouble | null) => void) {
    this.#database = database;
    this.#report = report;
  }

  /** Records that may be newer than the database's. */
  get held(): Records[] {
    return [...this.#held.values()].map(({ records }) => records);
  }

  async open(game: Identity): Promise<Records> {
    const key = keyOf("saves", game);
    let hold = this.#held.get(key);
    if (!hold) {
      const records = new Records(this.#database, game, (trouble) => this.#report(game, trouble));
      const unlock = await lockTab(key);
      if (!unlock) records.detach("elsewhere");
      await records.load();
      hold = { records, unlock, playing: true };
      this.#held.set(key, hold);
    }
    hold.playing = true;
    return hold.records;
  }

  /** Call when the game has stopped. Resolves once its saves are written and free for other tabs. */
  async close(game: Identity): Promise<void> {
    const key = keyOf("saves", game);
    const hold = this.#held.get(key);
    if (!hold) return;
    hold.playing = false;
    while (hold.records.busy) await hold.records.written;
    if (hold.playing || this.#held.get(key) !== hold) return;
    this.#held.delete(key);
    hold.records.detach(null);
    hold.unlock?.();
  }
}
