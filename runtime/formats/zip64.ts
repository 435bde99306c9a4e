/** ZIP64, which some tools write even for a small archive. Its numbers fit the plain fields, and are moved there. */
import { u16le, u32le } from "./bytes.ts";
import { DIRECTORY_END, DIRECTORY_ENTRY } from "./zip.ts";

const WIDE_END = 0x06064b50;
const WIDE_END_BYTES = 56;
const LOCATOR = 0x07064b50;
const LOCATOR_BYTES = 20;
const WIDE_EXTRA = 1;
/** What a plain field holds when its number is in a ZIP64 record. */
const ELSEWHERE = 0xffffffff;
/** The fields of an entry that the extra record can stand for, in its order: size, packed size and place. */
const WIDE_FIELDS = [24, 20, 42];
/** The end record, with the longest comment. */
const MAX_END_BYTES = 22 + 0xffff;

/** A copy that a plain reader can open, or the same bytes if they need no change. */
export function withoutZip64(bytes: Uint8Array): Uint8Array {
  const end = findLast(bytes, DIRECTORY_END, bytes.length - 22);
  if (end < 0) return bytes;
  const changes = new Map<number, number>();
  const hasLocator = u32le(bytes, end - LOCATOR_BYTES) === LOCATOR;
  const wide = hasLocator ? findLast(bytes, WIDE_END, end - LOCATOR_BYTES - WIDE_END_BYTES) : -1;
  const start = wide < 0 ? end - u32le(bytes, end + 12) : wide - u64(bytes, wide + 40);
  if (start < 0) return bytes;
  if (wide >= 0) {
    const stated = u64(bytes, wide + 48);
    // A plain reader counts back from the end to find an archive that has been moved, so the size takes in the records.
    if (stated !== start || u32le(bytes, end + 12) === ELSEWHERE) changes.set(end + 12, end - start);
    if (stated !== u32le(bytes, end + 16)) changes.set(end + 16, stated);
  }
  for (let at = start; u32le(bytes, at) === DIRECTORY_ENTRY; ) {
    const extras = at + 46 + u16le(bytes, at + 28);
    const extrasEnd = extras + u16le(bytes, at + 30);
    let extra = extras;
    while (extra < extrasEnd && u16le(bytes, extra) !== WIDE_EXTRA) extra += 4 + u16le(bytes, extra + 2);
    const moved = extra < extrasEnd ? WIDE_FIELDS.filter((field) => u32le(bytes, at + field) === ELSEWHERE) : [];
    for (const [index, field] of moved.entries()) changes.set(at + field, u64(bytes, extra + 4 + 8 * index));
    at = extrasEnd + u16le(bytes, at + 32);
  }
  if (changes.size === 0) return bytes;
  const copy = new Uint8Array(bytes);
  const view = new DataView(copy.buffer);
  for (const [at, value] of changes) view.setUint32(at, value, true);
  return copy;
}

/** A number that needs more than 32 bits becomes the largest that does not, which is too large as well. */
function u64(bytes: Uint8Array, at: number): number {
  return u32le(bytes, at + 4) === 0 ? u32le(bytes, at) : ELSEWHERE;
}

function findLast(bytes: Uint8Array, signature: number, from: number): number {
  for (let at = from; at >= Math.max(0, from - MAX_END_BYTES); at--) if (u32le(bytes, at) === signature) return at;
  return -1;
}
