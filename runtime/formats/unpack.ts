/** Every file of an archive in turn, for the checks that are made once, before a suite is accepted. */
import { FormatError } from "./format-error.ts";
import type { Archive } from "./zip.ts";

/** The files that can be unpacked, one at a time. A damaged one is passed over, since the game may never ask for it. */
export function* unpack(archive: Archive): Generator<[name: string, bytes: Uint8Array]> {
  for (const name of archive.entries) {
    let bytes: Uint8Array | null = null;
    try {
      bytes = archive.entry(name);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
    }
    if (bytes) yield [name, bytes];
  }
}
