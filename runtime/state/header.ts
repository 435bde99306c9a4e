/** What a state file says of itself. The page reads this without the JVM. */
import { FormatError } from "../formats/format-error.ts";
import { readSections } from "../formats/state-file.ts";
import type { Store } from "../formats/store.ts";
import { decodeText, UTF_8 } from "../formats/text.ts";
import type { Setup } from "../kernel/setup.ts";
import { like } from "../replay/shapes.ts";
import { readSetup } from "../replay/stored-setup.ts";

export interface StateHeader {
  /** The file that was running. A state fits no other. */
  readonly game: { readonly vendor: string; readonly name: string; readonly sha256: string };
  /** How the phone was set up, without its stores. It decides the parts and the screen. */
  readonly setup: Setup;
  /** The phone's clock. */
  readonly ms: number;
  /** `fingerprintStores` of the records that the game had. */
  readonly records: string;
  /** Whatever the host that wrote it wants back. Another host ignores it. */
  readonly host: Readonly<Record<string, unknown>>;
}

/** Throws a FormatError that names the cause. */
export function readStateHeader(file: Uint8Array, fileName: string): StateHeader {
  return parseHeader(readSections(file, fileName)[0], fileName);
}

export function parseHeader(section: Uint8Array | undefined, fileName: string): StateHeader {
  return unlessDamaged(fileName, () => {
    const json = JSON.parse(decodeText(section ?? new Uint8Array(), UTF_8));
    const { ms, records, host } = like({ ms: 0, records: "", host: {} }, json, "the header");
    const game = like({ vendor: "", name: "", sha256: "" }, json.game, "game");
    return { game, setup: readSetup(json.setup), ms, records, host };
  });
}

/** Puts the file's name to whatever goes wrong in reading it. */
export function unlessDamaged<Result>(fileName: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new FormatError(`${fileName} cannot be loaded: ${(error as Error).message}.`);
  }
}

/** The same for stores that hold the same records, whenever and in whatever order they were written. */
export function fingerprintStores(stores: readonly Store[]): string {
  let total = 0;
  for (const { name, nextId, records } of stores) {
    let hash = 0x811c9dc5;
    const mix = (value: number): void => {
      hash = Math.imul(hash ^ value, 0x01000193);
    };
    for (let i = 0; i < name.length; i++) mix(name.charCodeAt(i));
    mix(nextId);
    for (const [id, data] of records) {
      mix(id);
      mix(data.length);
      for (let i = 0; i < data.length; i++) mix(data[i]);
    }
    total += hash >>> 0;
  }
  return total.toString(36);
}
