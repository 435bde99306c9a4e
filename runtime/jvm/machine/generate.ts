/** Turns generated source into a function. This is the JVM's only use of `Function`. */

let serial = 0;

/**
 * Evaluates an expression that knows each of `constants` by a name.
 * They are parameters that nothing assigns, so an engine can treat them as constants. The serial number stops it from
 * sharing one function's code and feedback with another that has the same text.
 */
export function generate<Result>(expression: string, constants: ReadonlyMap<unknown, string> = new Map()): Result {
  const make = new Function(...constants.values(), `"use strict";return(${expression})//${serial++}`);
  return make(...constants.keys());
}
