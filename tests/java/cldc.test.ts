/** Holds bytecode's `java.*` to the rules of CLDC that HotSpot does not share. */
import { expect, test } from "vitest";
import { DEFAULT_HANDSET } from "../../runtime/kernel/handset.ts";
import { readClasses, runJava } from "../support/java.ts";

const handset = { ...DEFAULT_HANDSET, heapSize: 8 << 20 };
const { output } = runJava("cldc/Rules", readClasses(), { handset, locale: "pt-BR" });
const results = Object.fromEntries(output.map((line) => line.split("=")));

test.each([
  ["angles that differ", "0"],
  ["int with a plus", "java.lang.NumberFormatException"],
  ["long with a plus", "java.lang.NumberFormatException"],
  ["float with a plus", "10.0"],
  ["index as a message", "3"],
  ["thread named null", "java.lang.NullPointerException"],
  ["thread running null", "false"],
  ["own private constructor", "made made"],
  ["another's private constructor", "java.lang.IllegalAccessException"],
  ["private constructor of a class with no newInstance", "java.lang.IllegalAccessException"],
  ["mark and reset", Array(4).fill("true:233,99,-1").join(" ")],
  ["mark over a stream with none", "java.io.IOException"],
  ["UnicodeLittle written", "fffe6100 fffe61006200"],
  ["UnicodeLittle read", "abc"],
  ["failure after the first byte", "2"],
  ["closing a PrintStream", "flush close"],
  ["a writer's own strings", "'ab'c"],
  ["field 6", "java.lang.ArrayIndexOutOfBoundsException"],
  ["a game's calendar", "-259200000000 5"],
  ["a game's zone", "14"],
  ["every bit of a date", "1311768467463790321"],
  ["a delay that overflows", "java.lang.IllegalArgumentException"],
  ["memory", "8388608 6291456"],
  ["locale", "pt-BR"],
])("%s gives %s", (name, expected) => {
  expect(results[name]).toBe(expected);
});
