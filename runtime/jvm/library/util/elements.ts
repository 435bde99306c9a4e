/** What the collections share: comparing and hashing their elements, and enumerating them. */

import { spendOn } from "../../machine/cpu.ts";
import { NoSuchElementException } from "../../machine/errors.ts";
import { generate } from "../../machine/generate.ts";
import type { Method } from "../../machine/members.ts";
import { inTurn, isContended } from "../../machine/monitors.ts";
import { exception } from "../../machine/throwing.ts";
import { ask, classOf, type Reference } from "../../machine/types.ts";
import { Box } from "../lang/box.ts";
import { JavaString } from "../lang/string.ts";

export type Element = Reference | null;

/** A comparison takes as long as moving this many elements. */
const CALL_ELEMENTS = 32;

/** Strings and boxes, the usual keys, cannot run a game's code and are asked directly. */
export function hashOf(key: Reference): number {
  return key instanceof JavaString || key instanceof Box ? key["hashCode()I"]() : ask(key, "hashCode()I");
}

export function equal(a: Element, b: Element): boolean {
  spendOn(CALL_ELEMENTS);
  if (a === null) return b === null;
  return (
    (a instanceof JavaString || a instanceof Box ? a["equals(<Object>)Z"](b) : ask(a, "equals(<Object>)Z", b)) !== 0
  );
}

/**
 * Makes the methods that change a collection wait while another thread holds its lock, and lists them. Games guard a
 * loop over a collection with `synchronized`, and leave it to these methods to take the same lock.
 */
export function synchronizeChanges({ prototype }: { prototype: Reference }): string {
  const keys = Object.getOwnPropertyNames(prototype).filter((key) => /^(add|insert|remove|set|pu|pop|clear)/.test(key));
  // Each has a function of its own, which the engine can inline.
  const source = "function(a,b){return this.$monitor&&isContended(this.$monitor)?later(this,a,b):code.call(this,a,b)}";
  for (const key of keys) {
    const later = (self: object, ...args: unknown[]): unknown =>
      inTurn(self, classOf(prototype).methods.get(key) as Method, args);
    const constants = new Map<unknown, string>([
      [isContended, "isContended"],
      [later, "later"],
      [Reflect.get(prototype, key), "code"],
    ]);
    Reflect.set(prototype, key, generate(source, constants));
  }
  return keys.join(" ");
}

/** A live view of a collection. */
export class Enumerator {
  private readonly $hasNext: () => boolean;
  private readonly $next: () => Element;

  constructor(hasNext: () => boolean, next: () => Element) {
    this.$hasNext = hasNext;
    this.$next = next;
  }

  "hasMoreElements()Z"(): number {
    return +this.$hasNext();
  }

  "nextElement()<Object>"(): Element {
    if (this.$hasNext()) return this.$next();
    throw exception(NoSuchElementException);
  }
}
