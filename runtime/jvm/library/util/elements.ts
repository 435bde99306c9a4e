/** What the collections share: comparing and hashing their elements, and enumerating them. */
import { NoSuchElementException } from "../../machine/errors.ts";
import { exception } from "../../machine/throwing.ts";
import { ask, type Reference } from "../../machine/types.ts";
import { Box } from "../lang/box.ts";
import { JavaString } from "../lang/string.ts";

export type Element = Reference | null;

/** Strings and boxes, the usual keys, cannot run a game's code and are asked directly. */
export function hashOf(key: Reference): number {
  return key instanceof JavaString || key instanceof Box ? key["hashCode()I"]() : ask(key, "hashCode()I");
}

export function equal(a: Element, b: Element): boolean {
  if (a === null) return b === null;
  return (
    (a instanceof JavaString || a instanceof Box ? a["equals(<Object>)Z"](b) : ask(a, "equals(<Object>)Z", b)) !== 0
  );
}

/** A live view of a collection. */
export class Enumerator {
  readonly #hasNext: () => boolean;
  readonly #next: () => Element;
  readonly #name: string;

  constructor(name: string, hasNext: () => boolean, next: () => Element) {
    this.#name = name;
    this.#hasNext = hasNext;
    this.#next = next;
  }

  "hasMoreElements()Z"(): number {
    return +this.#hasNext();
  }

  "nextElement()<Object>"(): Element {
    if (this.#hasNext()) return this.#next();
    throw exception(NoSuchElementException, this.#name);
  }
}
