/** A phone's objects as plain data: what a snapshot holds in memory, and a state file as JSON. */
import { FormatError } from "../formats/format-error.ts";

/** Itself, or `[index]` for an object of the graph, or `["NaN"]` and the like for what JSON lacks. */
export type Value = number | string | boolean | null | readonly [number | string];

/** An object: the index of its shape, and then a value for each of the shape's fields or for each of its elements. */
export type Entry = readonly [shape: number, ...values: Value[]];

export interface Shape {
  /**
   * `instance`: of the Java class in `name`, or of the record that follows a `#` there. `fields`: a plain object. `list`, `set`, `map` (keys and
   * values in turn) and `weak` (the same). `array`: Java's, of the class in `name`. `numbers`: a typed array of the type in
   * `name`, whose value is an index of the graph's `blocks`. `constant`: the one in `name`.
   */
  readonly kind: "instance" | "fields" | "list" | "set" | "map" | "weak" | "array" | "numbers" | "constant";
  readonly name?: string;
  /** A game's field is `owner.name;descriptor`, with `;high` for a long's upper half, and the runtime's `Record.name`. */
  readonly fields?: readonly string[];
  /** The versions of its records that are not 1. */
  readonly versions?: Readonly<Record<string, number>>;
}

export interface Graph {
  readonly shapes: readonly Shape[];
  /** The first is the root. */
  readonly entries: readonly Entry[];
  /** Pairs of an object and its lock. */
  readonly locks: readonly Value[];
  /** The contents of typed arrays. Nothing writes to a block, so snapshots share those that have not changed. */
  readonly blocks: readonly Uint8Array[];
}

export const TYPED_ARRAYS = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};

export const UNDEFINED: Value = ["undefined"];

export function encodeNumber(number: number): Value {
  if (Object.is(number, -0)) return ["-0"];
  return Number.isFinite(number) ? number : [`${number}`];
}

export function decodeOddity(name: string): number | undefined {
  return name === "undefined" ? undefined : Number(name);
}

/** Throws unless the state is as a phone would have written it. */
export function expect(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new FormatError(problem);
}
