/** Translates the Java fixtures, and expects them to print what HotSpot printed and to pass `tsc`. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { midlet, porter } from "../../support/port.ts";

const { run, translate, typeErrors } = porter();
const read = (path) => readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), "latin1");

async function runFixture(folder, name, helpers = []) {
  const sources = [`${name}.java`, ...helpers].map((file) => [file, read(`${folder}/src/${file}`)]);
  const main = midlet(`try { ${name}.main(null); } catch (Throwable e) { System.out.println(e); }`);
  const { phone, notes } = await run({ ...Object.fromEntries(sources), "Main.java": main });
  expect([...phone.errors, ...phone.notes.filter((note) => note.includes(".ts:"))]).toEqual([]);
  return { output: phone.output, expected: read(`${folder}/expected/${name}.txt`).split("\n").slice(0, -1), notes };
}

test.each(["Making", "Sums", "Faults", "Corners"])(
  "%s, written to trip a translator, prints what HotSpot did",
  async (name) => {
    const { output, expected, notes } = await runFixture("port", name);
    expect(output).toEqual(expected);
    expect(notes.filter((note) => !note.includes("no other thread runs"))).toEqual([]);
  },
);

const EXACT = ["Arithmetic", "Buffers", "Control", "Edges", "Locks", "Numbers", "Streams", "Threads", "Utilities"];

test.each(EXACT)("the JVM's fixture %s prints what HotSpot did", async (name) => {
  const { output, expected } = await runFixture("java", name, ["T.java"]);
  expect(output).toEqual(expected);
});

test.each([
  ["Strings", "identity false", /^Strings\.java:13: this compares the strings' text/],
  ["Objects", "java.lang.String false", /^Objects\.java:23: a string has no identity/],
])("%s differs in one line, and the port says why", async (name, line, note) => {
  const { output, expected, notes } = await runFixture("java", name, ["T.java", "other/Base.java"]);
  expect(expected.filter((text, i) => text !== output[i])).toEqual([expect.stringContaining(line)]);
  expect(notes).toContainEqual(expect.stringMatching(note));
});

test("all of these pass tsc", () => {
  expect(typeErrors()).toBe("");
});

test.each(["Limits", "Leaks"])("%s needs a heap with a limit, and the port says that it has none", async (name) => {
  const files = Object.fromEntries([`${name}.java`, "T.java"].map((file) => [file, read(`java/src/${file}`)]));
  const { notes } = await translate({ ...files, "Main.java": midlet("") });
  expect(notes).toContainEqual(expect.stringContaining("a port's heap has no limit"));
});
