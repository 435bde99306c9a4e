/**
 * Enumerations of a game's own, where the API promises one that `for ... of` can walk.
 * @unsaved Only cartridges use it.
 */
import type { Enumeration } from "../util/enumeration.ts";

/** Lets `for ... of` walk an enumeration, as an override of `Vector.elements` must. It gives the very object. */
export function iterable<T>(enumeration: Enumeration<T>): Enumeration<T> & Iterable<T> {
  const walked = enumeration as Enumeration<T> & Iterable<T>;
  if (walked !== null) {
    walked[Symbol.iterator] ??= function* () {
      while (walked.hasMoreElements()) yield walked.nextElement();
    };
  }
  return walked;
}
