import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readSaves, writeSaves } from "../../runtime/formats/saves.ts";
import { bytesOf, mutantsOf, textOf, unlessRefused } from "./support.ts";

const FROZEN = readFileSync(new URL("../fixtures/saves/version-1.json", import.meta.url), "utf8");
const records = [
  [1, Int8Array.of(0, 127, -128, -1)],
  [3, Int8Array.of()],
];
const GAMES = [
  {
    vendor: "Example",
    name: "Змейка",
    stores: [{ name: "scores", nextId: 4, version: 5, modified: 1117627200000, records }],
  },
];

test("version 1 is read and written as it always was", () => {
  expect(readSaves(bytesOf(FROZEN))).toEqual(GAMES);
  expect(textOf(writeSaves(GAMES))).toBe(FROZEN);
});

test("a file that a Windows editor saved again is the same saves", () => {
  const marked = `\ufeff${FROZEN.replaceAll("\n", "\r\n")}`;
  expect(readSaves(bytesOf(marked))).toEqual(GAMES);
  expect(readSaves(Buffer.from(marked, "utf16le"))).toEqual(GAMES);
});

test("any names and bytes survive", () => {
  const name = fc.oneof(
    fc.string({ unit: "binary", minLength: 1, maxLength: 16 }),
    fc.constantFrom("__proto__", "\ud800"),
  );
  fc.assert(
    fc.property(name, fc.int8Array(), (text, data) => {
      const store = { name: text, nextId: 8, version: 0, modified: 0, records: [[7, data]] };
      const games = [{ vendor: text, name: text, stores: [store] }];
      expect(readSaves(writeSaves(games))).toEqual(games);
    }),
  );
});

test.each([
  ["", "my.saves is empty"],
  ["[1]", "my.saves is not a Candybar saves file"],
  ["null", "my.saves is not a Candybar saves file"],
  [FROZEN.slice(0, 200), "my.saves is cut short"],
  [FROZEN.replace('"version": 1', '"version": 2'), "needs a newer Candybar"],
  [FROZEN.replace('"id": 3', '"id": 4'), 'store "scores" of Змейка has a record with a bad id'],
  [FROZEN.replace('"id": 3', '"id": 1'), "has a record twice"],
  [FROZEN.replace("AH+A", "AH!A"), "record 1 in"],
  [textOf(writeSaves([...GAMES, ...GAMES])), "has a game twice"],
])("a fault anywhere refuses the whole file (%#)", (text, message) => {
  expect(() => readSaves(bytesOf(text), "my.saves")).toThrow(message);
});

test("a mutated file is read or refused", () => {
  fc.assert(
    fc.property(mutantsOf(bytesOf(FROZEN)), (bytes) => unlessRefused(() => readSaves(bytes))),
    { numRuns: 500 },
  );
});
