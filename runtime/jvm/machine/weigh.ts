/** Counts the memory that some objects hold, directly or not. The sizes are roughly an engine's, and the same in all. */
import { Phone } from "../../kernel/phone.ts";
import { Surface } from "../../raster/surface.ts";

/** What an object and a typed array take beyond their contents, and what a field or a reference takes. */
export const HEADER_BYTES = 40;
export const TYPED_ARRAY_BYTES = 200;
export const SLOT_BYTES = 8;

/** An object with this method says what it holds, in place of its fields. A subclass's own fields still count. */
interface Holder {
  _contents?(): unknown[];
}

/** The count stops soon after `limit`, since it takes memory itself. It does not go into `others`. */
export function weigh(roots: readonly unknown[], limit: number, others?: ReadonlySet<unknown>): number {
  const seen = new Set<object>([roots]);
  let bytes = 0;
  for (const object of seen) {
    if (ArrayBuffer.isView(object)) bytes += TYPED_ARRAY_BYTES + object.byteLength;
    else {
      for (const value of contentsOf(object)) {
        bytes += SLOT_BYTES + (typeof value === "string" ? value.length : 0);
        const isNear = typeof value === "object" && value && bytes + seen.size * HEADER_BYTES <= limit;
        if (isNear && !others?.has(value)) seen.add(value);
      }
    }
  }
  return bytes + seen.size * HEADER_BYTES;
}

function contentsOf(object: Holder): Iterable<unknown> {
  if (Array.isArray(object) || object instanceof Set) return object;
  if (object instanceof Map) return [...object.keys(), ...object.values()];
  // The rest of a surface is caches, which differ with what the host has asked of it.
  if (object instanceof Surface) return [object.rgba];
  if (object instanceof Phone) return [];
  if (!object._contents) return Object.values(object);
  const own = Object.entries(object).filter(([name]) => name.startsWith("f$"));
  return [...object._contents(), ...own.map(([, value]) => value)];
}
