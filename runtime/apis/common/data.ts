/** The bytes that a game hands to a maker's class: one of its files, or part of an array. */
import { unsigned } from "../../formats/bytes.ts";
import { checkRange, notNull } from "../../java/lang/check.ts";
import { IOException } from "../../java/lang/throwable.ts";
import { Phone } from "../../kernel/phone.ts";

/** Throws IOException if the game has no such file. */
export function readResource(name: string): Uint8Array {
  const bytes = Phone.current.bundle.resource(notNull(name, "name").replace(/^resource:/, ""));
  if (!bytes) throw new IOException(`The game has no file ${name}`);
  return bytes;
}

/** A copy, since games use one buffer for one sound after another. */
export function copyRange(data: Int8Array, offset = 0, length = notNull(data, "data").length): Uint8Array {
  checkRange(data, offset, length);
  return unsigned(data).slice(offset, offset + length);
}
