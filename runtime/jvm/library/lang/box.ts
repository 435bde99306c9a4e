/** What the wrappers of primitive values share. */
import type { Reference } from "../../machine/types.ts";
import { JavaString } from "./string.ts";

/** A wrapper of a value that fits an int. */
export class Box {
  value: number;

  constructor(value = 0) {
    this.value = value;
  }

  "hashCode()I"(): number {
    return this.value;
  }

  "equals(<Object>)Z"(other: Reference | null): number {
    return +(other?.constructor === this.constructor && (other as Box).value === this.value);
  }

  "toString()<String>"(): JavaString {
    return new JavaString(`${this.value}`);
  }
}

/** The methods of a wrapper that it has in common with the others: its constructor, its getter, and Box's. */
export function boxMethods(type: string, getter: string): { prototype: object } {
  const prototype = {
    [`<init>(${type})`](this: Box, value: number): void {
      this.value = value;
    },
    [`${getter}Value()${type}`](this: Box): number {
      return this.value;
    },
  };
  return { prototype };
}
