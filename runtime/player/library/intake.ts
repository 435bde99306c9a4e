/** Puts archives into the library. Every distinct file gets a place of its own, and none ever replaces another. */
import { FormatError } from "../../formats/format-error.ts";
import { openSuite, type Suite } from "../../formats/suite.ts";
import { jadNotes, tidyGame } from "../../formats/tidy.ts";
import { withoutBelongings } from "../../hosts/browser/storage/belongings.ts";
import type { Identity } from "../../hosts/browser/storage/identity.ts";
import { type LibraryEntry, readGameFile } from "../../hosts/browser/storage/library.ts";
import { addToLibrary, replaceInLibrary } from "../../hosts/browser/storage/library-changes.ts";
import { type WaitingSaves, waitingSaves } from "../../hosts/browser/storage/saves.ts";
import type { NamedFile } from "../files/pairing.ts";
import type { Catalogue } from "../game.ts";
import type { Storage } from "../storage.ts";
import { forget, hashedLibrary } from "./builds.ts";
import { describe } from "./describe.ts";
import { hashOf } from "./hash.ts";
import { scan } from "./inspect.ts";

export interface Arrival {
  readonly fileName: string;
  readonly bytes: Uint8Array;
  /** Finds the JAD of a .jar, given the name in its own manifest. */
  jadFor?(suiteName: string): NamedFile | undefined;
  /** Whether that JAD may replace one that the same archive came with before. */
  readonly replacesJad?: boolean;
  /** Asks whether it may have the saves that another file of its name left behind. Without this, it may not. */
  mayInherit?(suite: Suite): Promise<boolean>;
  /** What a backup knows of it: the place to take if that is free, and so on. */
  readonly known?: Identity & Pick<LibraryEntry, "title" | "screen" | "fileName">;
}

export interface Outcome {
  readonly entry: LibraryEntry;
  /** False if the very same archive was there already. */
  readonly isNew: boolean;
  /** Whether saves were waiting for it. */
  readonly foundSaves: boolean;
  /** Sentences on what is amiss with it, though it plays. */
  readonly notes: readonly string[];
}

/** How many digits of its hash name a build. More are taken if an update has moved another file into that place. */
const BUILD_DIGITS = [8, 16, 64];

/**
 * Finding a file's facts is most of the work of adding it. A few files are about to be played, so theirs are found at
 * once. Most of a collection never is, so its facts wait for `withFacts`.
 */
const FEW_FILES = 20;

export class Intake {
  readonly #storage: Storage;
  readonly #catalogue: Catalogue;
  readonly #scans: boolean;
  readonly #byHash: Map<string | undefined, LibraryEntry>;

  private constructor(storage: Storage, catalogue: Catalogue, entries: readonly LibraryEntry[], files: number) {
    this.#storage = storage;
    this.#catalogue = catalogue;
    this.#scans = files <= FEW_FILES;
    this.#byHash = new Map(entries.map((entry) => [entry.sha256, entry]));
  }

  /** Reads the library once, for this many files. */
  static async open(storage: Storage, catalogue: Catalogue, files = 1): Promise<Intake> {
    return new Intake(storage, catalogue, await hashedLibrary(storage), files);
  }

  /** Throws a FormatError for a file that cannot be used. */
  async add(brought: Arrival): Promise<Outcome> {
    const tidy = tidyGame(brought.bytes, brought.fileName);
    const { fileName, bytes } = tidy;
    const arrival = { ...brought, fileName, bytes };
    const plain = openSuite(bytes, { fileName });
    const given = plain.kind === "jar" ? arrival.jadFor?.(plain.name) : undefined;
    const givenNotes = given ? jadNotes(given.bytes, given.name) : [];
    const jad = (givenNotes.length === 0 ? given?.bytes : undefined) ?? tidy.jad;
    const suite = jad ? openSuite(bytes, { fileName, jad }) : plain;
    this.#refuseBuiltInName(suite);
    const sha256 = hashOf(bytes);
    const present = this.#byHash.get(sha256);
    const outcome = present
      ? { entry: await this.#addJad(present, suite, arrival, jad), isNew: false, foundSaves: false }
      : await this.#place(suite, sha256, arrival, jad);
    this.#byHash.set(sha256, outcome.entry);
    return { ...outcome, notes: [...tidy.notes, ...givenNotes] };
  }

  #refuseBuiltInName({ fileName, vendor, name }: Suite): void {
    const { games, home } = this.#catalogue;
    if (![...games, home].some((game) => game?.vendor === vendor && game.name === name)) return;
    throw new FormatError(
      `${fileName} calls itself ${name} by ${vendor}, a name that is reserved for a built-in game.`,
    );
  }

  async #addJad(entry: LibraryEntry, suite: Suite, arrival: Arrival, jad?: Uint8Array): Promise<LibraryEntry> {
    const { database } = this.#storage;
    if (!jad || (!arrival.replacesJad && (await readGameFile(database, entry))?.jad)) return entry;
    const { vendor, name } = entry;
    return replaceInLibrary(
      database,
      { ...entry, ...describe(suite), vendor, name, ...scan(suite) },
      { file: arrival.bytes, jad },
    );
  }

  async #place(suite: Suite, sha256: string, arrival: Arrival, jad?: Uint8Array): Promise<Omit<Outcome, "notes">> {
    const { database } = this.#storage;
    const { known } = arrival;
    const described = {
      ...describe(suite),
      ...(this.#scans && scan(suite)),
      fileName: arrival.fileName,
      sha256,
      ...known,
    };
    const { vendor, name } = described;
    const waiting = await waitingSaves(database, { vendor, name });
    const heir = await this.#savesToTake(waiting, suite, sha256, arrival);
    const isFree = (build: string | undefined): boolean => !waiting.some((saves) => saves.build === build);
    const others = [known?.build, undefined, ...BUILD_DIGITS.map((digits) => sha256.slice(0, digits))].filter(isFree);
    for (const build of heir ? [heir.build, ...others] : others) {
      const entry = await addToLibrary(database, { ...described, build }, { file: arrival.bytes, jad });
      if (!entry) continue;
      const foundSaves = heir !== undefined && heir.build === build;
      if (foundSaves && heir.sha256 !== sha256)
        await database.write(await withoutBelongings(database, entry.id, "state"));
      // The first release left a removed game's options behind.
      forget(entry);
      return { entry, isNew: true, foundSaves };
    }
    throw new FormatError(`${arrival.fileName} has just been added in another tab.`);
  }

  /** Its own, or else those that name no file, as an import of the first release's does. Another file's need consent. */
  async #savesToTake(
    waiting: readonly WaitingSaves[],
    suite: Suite,
    sha256: string,
    { mayInherit }: Arrival,
  ): Promise<WaitingSaves | undefined> {
    const own = waiting.find((saves) => saves.sha256 === sha256) ?? waiting.find((saves) => !saves.sha256);
    return own ?? (waiting.length > 0 && (await mayInherit?.(suite)) ? waiting[0] : undefined);
  }
}
