/** Tells which `synchronized` blocks may take the same lock. */
import type { Expression } from "../model/tree.ts";
import { type Field, isClass, isSubtype, type Type } from "../model/types.ts";
import { bare } from "../model/walk.ts";
import type { Flows } from "./flows.ts";

export class Locks {
  /** For a field that only ever holds objects which were made for it, their classes. */
  readonly #made = new Map<Field, Type[] | null>();

  constructor(flows: Flows) {
    for (const { to, value } of flows.all) {
      if (to?.kind !== "field" || value.kind === "null") continue;
      const earlier = this.#made.get(to);
      const isNew = value.kind === "new" || value.kind === "newArray";
      this.#made.set(to, isNew && earlier !== null ? [...(earlier ?? []), value.type] : null);
    }
  }

  mayBeSame(first: Expression, second: Expression): boolean {
    const [a, b] = [bare(first), bare(second)];
    if (a.kind === "class" && b.kind === "class") return a.of === b.of;
    const [madeA, madeB] = [a, b].map((each) => (each.kind === "field" ? this.#made.get(each.field) : null));
    if (madeA && madeB) return madeA === madeB;
    if (madeA || madeB) return (madeA ?? madeB ?? []).some((type) => isSubtype(type, madeA ? b.type : a.type));
    const hasInterface = [a, b].some(({ type }) => isClass(type) && type.isInterface);
    return hasInterface || isSubtype(a.type, b.type) || isSubtype(b.type, a.type);
  }
}
