/** A suite that was unpacked and zipped again with its folder: finds the folder, and makes it the root. */

import type { AnyZip } from "./any-zip.ts";
import { concat } from "./bytes.ts";
import { isResourceFork } from "./file-names.ts";
import { CARTRIDGE_SCRIPT, MANIFEST_PATH } from "./suite.ts";
import { fromCodes } from "./text.ts";
import { unpack } from "./unpack.ts";
import { DIRECTORY_END } from "./zip.ts";

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const CLASS = ".class";
const RECORD_BYTES = 46;

/** The folder that a suite's paths count from, with its slash: "" for the root, and null if there is no suite. */
export function findRoot(zip: AnyZip): string | null {
  const paths = zip.entries.filter((path) => !isResourceFork(path));
  const code = paths.filter((path) => path.endsWith(CLASS) || `/${path}`.endsWith(`/${CARTRIDGE_SCRIPT}`));
  const [manifest] = paths
    .filter((path) => `/${path}`.toUpperCase().endsWith(`/${MANIFEST_PATH}`))
    .sort((a, b) => a.length - b.length);
  const beside = manifest?.slice(0, -MANIFEST_PATH.length);
  if (manifest && code.some((path) => path.startsWith(beside))) return beside;
  const [first] = unpack({ entries: code.filter((path) => path.endsWith(CLASS)).slice(0, 3), entry: zip.entry });
  return first ? rootOfClass(...first) : null;
}

/** A class has its own name among its constants, after the tag and the length of a text. */
function rootOfClass(path: string, bytes: Uint8Array): string {
  const text = fromCodes(bytes);
  const steps = path.slice(0, -CLASS.length).split("/");
  const depth = steps.findIndex((_, from) => {
    const name = steps.slice(from).join("/");
    return text.includes(String.fromCharCode(1, name.length >> 8, name.length & 255) + name);
  });
  return depth > 0 ? `${steps.slice(0, depth).join("/")}/` : "";
}

/**
 * The archive with a new directory, which lists only what is under `root`, and without it. Nothing is packed again,
 * so every release makes the same bytes, and a game's hash stays the same.
 */
export function withRoot({ bytes, directory, shift }: AnyZip, root: string): Uint8Array {
  const [start] = directory.values();
  const records = [...directory]
    .filter(([path]) => path.startsWith(root) && !isResourceFork(path))
    .map(([path, at]) => {
      const name = new TextEncoder().encode(path.slice(root.length));
      const record = concat([bytes.subarray(at, at + RECORD_BYTES), name]);
      // The lengths of the name, the extra fields and the comment.
      record.set([name.length, name.length >> 8, 0, 0, 0, 0], 28);
      return record;
    });
  const listing = concat(records);
  const end = new DataView(new ArrayBuffer(22));
  end.setUint32(0, DIRECTORY_END, true);
  for (const countAt of [8, 10]) end.setUint16(countAt, records.length, true);
  end.setUint32(12, listing.length, true);
  end.setUint32(16, start - shift, true);
  return concat([bytes.subarray(0, start), listing, new Uint8Array(end.buffer)]);
}
