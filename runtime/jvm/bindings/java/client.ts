/** Bytecode as the library's client: its values, and what the library's work costs it. */
import { Box } from "../../../java/lang/box.ts";
import type { Client } from "../../../java/lang/client.ts";
import { arraycopy, newPrimitiveArray, newReferenceArray } from "../../machine/arrays.ts";
import { spendOn } from "../../machine/cpu.ts";
import { allocate, reserve } from "../../machine/heap.ts";
import { exception } from "../../machine/throwing.ts";
import { arrayClassOf, ask, objectClass, type Reference } from "../../machine/types.ts";
import { JavaString } from "./string.ts";

/** A comparison takes as long as moving this many elements. */
const CALL_ELEMENTS = 32;

/** Strings and boxes, the usual keys, cannot run a game's code and are asked directly. */
export const BYTECODE: Client = {
  areEqual(a: Reference | null, b: Reference | null): boolean {
    spendOn(CALL_ELEMENTS);
    if (a === null) return b === null;
    if (a instanceof JavaString) return b instanceof JavaString && a.text === b.text;
    return a instanceof Box ? a.equals(b) : ask(a, "equals(<Object>)Z", b) !== 0;
  },
  hashOf(object: Reference): number {
    if (object instanceof JavaString) return object["hashCode()I"]();
    return object instanceof Box ? object.hashCode() : ask(object, "hashCode()I");
  },
  textOf: (object: Reference | null) =>
    (object && ask<JavaString | null>(object, "toString()<String>"))?.text ?? "null",
  spend: spendOn,
  reserve,
  allocate,
  newChars: (length) => newPrimitiveArray(Uint16Array, length),
  newObjects: (length) => newReferenceArray(arrayClassOf(objectClass()), length),
  copyObjects: (source, target, length) => arraycopy(source, 0, target, 0, length),
  exception,
};
