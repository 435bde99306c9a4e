/** The part that holds Vector, Stack and Hashtable. */
export type { Enumeration } from "../java/util/enumeration.ts";
export { Hashtable } from "../java/util/hashtable/hashtable.ts";
export { Stack } from "../java/util/stack.ts";
export { Vector } from "../java/util/vector.ts";
