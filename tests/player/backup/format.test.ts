import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openAnyZip } from "../../../runtime/formats/any-zip.ts";
import { FormatError } from "../../../runtime/formats/format-error.ts";
import { BACKUP_INDEX, entryOf, readIndex, unpackValue } from "../../../runtime/player/backup/format.ts";
import { zipFile } from "../../support/collection.ts";

const FROZEN = readFileSync(new URL("../../fixtures/storage/backup-1.zip", import.meta.url));
const frozen = openAnyZip(FROZEN, "b.zip");
const INDEX = new TextDecoder().decode(frozen.entry(BACKUP_INDEX));
const read = (text) => readIndex(openAnyZip(zipFile("b.zip", { [BACKUP_INDEX]: text }).buffer, "b.zip"), "b.zip");

test("a backup of format 1 still opens", () => {
  const { games, options, recent, belongings } = readIndex(frozen, "b.zip");
  expect(games.map(({ title, fileName }) => title ?? fileName)).toEqual(["My probe", "r_n73.jar", "r_6100.jar"]);
  expect(options[recent[0]]).toEqual({ screen: { width: 96, height: 65 } });
  expect(unpackValue(belongings[0].value, frozen)).toEqual({ bytes: Uint8Array.of(1, 2), signed: Int8Array.of(-1) });
});

test.each([
  [INDEX.slice(0, 100), "b.zip is damaged: its index is cut short"],
  [INDEX.replace('"version": 1', '"version": 2'), "needs a newer Candybar"],
  ["[]", "is not a Candybar backup"],
  // It could otherwise write over any game's entry, file or saves.
  [INDEX.replace('"notes"', '"file"'), "is damaged"],
])("a bad index is refused with the cause (%#)", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test("a flipped bit in a game's file is noticed", () => {
  const bytes = Buffer.from(FROZEN);
  bytes[200] ^= 1;
  expect(() => entryOf(openAnyZip(bytes, "b.zip"), frozen.entries[0])).toThrow("is damaged in the backup");
});

test("an option that makes no sense is left out", () => {
  expect(Object.values(read(INDEX.replace('"width": 96', '"width": 1e9')).options)).toEqual([{}]);
});

test("an index with any value in any place is read or refused", () => {
  const property = fc.property(fc.nat(70), fc.jsonValue({ maxDepth: 1 }), (place, value) => {
    let at = 0;
    try {
      read(JSON.stringify(JSON.parse(INDEX, (_, part) => (at++ === place ? value : part))));
    } catch (error) {
      expect(error).toBeInstanceOf(FormatError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
