/** Holds bytecode's `java.*` to the rules of CLDC that HotSpot does not share. */
import { expect, test } from "vitest";
import { DEFAULT_HANDSET } from "../../runtime/kernel/handset.ts";
import { readClasses, runJava } from "../support/java.ts";

const handset = { ...DEFAULT_HANDSET, heapSize: 8 << 20 };
const { output } = runJava(
  "cldc/Rules",
  { ...readClasses(), "data.class": Uint8Array.of(7) },
  { handset, locale: "pt-BR" },
);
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
  ["small letters of Latin-1", "58"],
  ["capitals", "41 df a c9 fb01"],
  ["small letters", "3b1 3c3 20 69"],
  ["nothing, sought past the end", "2 -1 -1"],
  ["a code beyond a char", "-1 -1"],
  ["a pair reversed", "de00 d83d 61"],
  ["another package's constructor", "java.lang.IllegalAccessException"],
  ["another package's class", "java.lang.IllegalAccessException"],
  ["the same package's class", "other.Guarded$Inner"],
  ["closing a writer", "flush close"],
  ["closing after a failed flush", "close thrown close thrown"],
  ["a game's generator", "true"],
  ["tasks of a cancelled timer", "false true false"],
  ["setting field 15", "java.lang.ArrayIndexOutOfBoundsException"],
  ["calendars in two zones of a game's", "false true"],
  ["the 31st of April", "java.lang.IllegalArgumentException"],
  ["an early year", "Tue Jan 01 00:00:00 GMT 0999"],
  ["a late year", "Sat Aug 24 16:00:00 GMT 287168"],
  ["a class as a resource", "null 7"],
  ["memory", "8388608 6291456"],
  ["locale", "pt-BR"],
])("%s gives %s", (name, expected) => {
  expect(results[name]).toBe(expected);
});
