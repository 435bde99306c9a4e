/** A saves file with several builds of one vendor and name. */
import { expect, test } from "vitest";
import { findSaves, readSaves, writeSaves } from "../../runtime/formats/saves.ts";

const [A, B] = ["a", "b"].map((digit) => digit.repeat(64));
const BUILDS = [A, B].map((sha256) => ({ vendor: "Acme", name: "Snake", sha256, stores: [] }));
/** As it was first written. Never edit it. */
const FROZEN = `{"format":"candybar-saves","version":1,"games":[{"vendor":"Acme","name":"Snake","sha256":"${A}","stores":[]}],"otherBuilds":[{"vendor":"Acme","name":"Snake","sha256":"${B}","stores":[]}]}`;
const read = (text) => readSaves(new TextEncoder().encode(text));

test("further builds stand apart, so that `games` still has each vendor and name once", () => {
  expect(JSON.parse(new TextDecoder().decode(writeSaves(BUILDS)))).toEqual(JSON.parse(FROZEN));
  expect(read(FROZEN)).toEqual(BUILDS);
});

test("a file finds its own saves, and any other version the first", () => {
  const wanted = (sha256) => findSaves(BUILDS, { vendor: "Acme", name: "Snake", sha256 })?.sha256;
  expect([wanted(B), wanted("c")]).toEqual([B, A]);
});

test("a hash that is none is refused", () => {
  expect(() => read(FROZEN.replace(B, "../x"))).toThrow("Snake has a bad sha256");
});

test("a record that no phone holds is refused before it is decoded", () => {
  const store = { name: "s", nextId: 2, version: 1, modified: 0, records: [{ id: 1, data: "AAAA".repeat(1 << 20) }] };
  expect(() => read(FROZEN.replace("[]", JSON.stringify([store])))).toThrow(
    'record 1 in store "s" of Snake is over 2 MB',
  );
});
