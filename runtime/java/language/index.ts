/** What Java's language does and JavaScript's does not. Code that `candybar port` wrote imports these. */
export { nonNull } from "../lang/client.ts";
export { arrayText, checkedIndex, copyArray, copyVector, newArray, storeElement } from "./arrays.ts";
export { rethrowUnless, toThrowable } from "./catching.ts";
export { arrayOf, Class, cast, getClass, isInstance } from "./class.ts";
export { iterable } from "./iterable.ts";
export * from "./numbers.ts";
export { initialize, onFirstUse } from "./statics.ts";
export * from "./waiting.ts";
