/** Saves and loads the states of one `.jar`: what a host uses of this folder. */
import { FormatError } from "../formats/format-error.ts";
import type { Store } from "../formats/store.ts";
import type { Suite } from "../formats/suite.ts";
import type { Host } from "../kernel/host.ts";
import { KEYS } from "../kernel/keys.ts";
import type { Phone } from "../kernel/phone.ts";
import { DESTROY_PATIENCE_MS } from "../midp/midlet/lifecycle.ts";
import type { Surface } from "../raster/surface.ts";
import { identify } from "../replay/recorder.ts";
import { readState, writeState } from "./file.ts";
import { fingerprintStores, type StateHeader, unlessDamaged } from "./header.ts";
import { type Restored, restoreSnapshot, type Snapshot, takeSnapshot } from "./snapshot.ts";
import { storesOf } from "./stores.ts";

const ignore = (): void => {};

/** For a phone that nobody is watching. */
export const SILENT_HOST: Host = {
  frame: ignore,
  sound: ignore,
  save: ignore,
  link: ignore,
  log: ignore,
  device: ignore,
};

export class States {
  readonly suite: Suite;
  readonly #game: StateHeader["game"];

  /** `file` is the archive that the suite was opened from. */
  constructor(suite: Suite, file: Uint8Array) {
    if (suite.kind !== "jar") throw new FormatError(`${suite.name} is a cartridge, and only a .jar has states.`);
    this.suite = suite;
    this.#game = identify(suite, file);
  }

  /** The state file of a phone that is between two steps. `picture` is its last frame, and `host` comes back in the header. */
  save(phone: Phone, picture: Surface, host: StateHeader["host"] = {}): Uint8Array {
    return this.write(takeSnapshot(phone, picture), storesOf(phone), { host });
  }

  /** `stores` are those that the phone had at the time. A `quick` state takes far less time to write, and is larger. */
  write(snapshot: Snapshot, stores: readonly Store[], { host = {}, quick = false } = {}): Uint8Array {
    return writeState(snapshot, { game: this.#game, records: fingerprintStores(stores), host }, quick);
  }

  /** A new phone that goes on from a state file. Throws a FormatError that names the cause if it cannot. */
  load(file: Uint8Array, fileName: string, host: Host): Restored & { readonly header: StateHeader } {
    const { header, snapshot } = readState(file, fileName, this.#game);
    return { ...unlessDamaged(fileName, () => restoreSnapshot(snapshot, this.suite, host)), header };
  }

  /** The stores that the game would leave if it were closed now. A copy of it is closed, and the phone goes on. */
  storesOnExit(phone: Phone): Store[] {
    const copy = restoreSnapshot(takeSnapshot(phone, phone.screen), this.suite, SILENT_HOST).phone;
    copy.send({ type: "lifecycle", action: "destroy" });
    copy.runUntil(copy.now + 2 * DESTROY_PATIENCE_MS);
    return storesOf(copy);
  }
}

/** A player who comes back to a state holds none of the keys that were down in it, and is looking at it. */
export function releaseControls(phone: Phone): void {
  for (const code of Object.values(KEYS)) phone.send({ type: "key", code, down: false });
  phone.send({ type: "pointer", action: "cancel", x: -1, y: -1 });
  phone.send({ type: "lifecycle", action: "resume" });
}
