/** Runs each Java fixture, and expects what HotSpot printed. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FIXTURES, readClasses, runJava } from "../support/java.ts";

const classes = readClasses();
const names = readdirSync(join(FIXTURES, "expected")).map((file) => file.replace(".txt", ""));
const expectedOf = (name) =>
  readFileSync(join(FIXTURES, "expected", `${name}.txt`), "latin1")
    .split("\n")
    .slice(0, -1);

test.each(names)("%s prints what it prints on HotSpot", (name) => {
  expect(runJava(name, classes)).toMatchObject({
    output: expectedOf(name),
    errors: [],
    status: "running",
    ended: true,
  });
});

test.each(["Control", "Threads"])("%s prints the same when it is pre-empted every few bytecodes", (name) => {
  const pace = { frameMs: 33, yieldMs: 0.1, gcMs: 5, bytecodesPerMs: 5 };
  expect(runJava(name, classes, { pace, ms: 1e9 })).toMatchObject({ output: expectedOf(name), errors: [] });
});
