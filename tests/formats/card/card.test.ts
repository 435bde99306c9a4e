import fc from "fast-check";
import { expect, test } from "vitest";
import { BLOCK_BYTES } from "../../../runtime/formats/card/entry.ts";
import { CARD_STORE } from "../../../runtime/formats/card/store.ts";
import { copyCard } from "../../../runtime/player/card/stored-card.ts";

const nearBlocks = fc
  .tuple(fc.nat(3), fc.integer({ min: -2, max: 2 }))
  .map(([n, d]) => Math.max(0, n * BLOCK_BYTES + d));
const cardOf = (records) => copyCard([{ name: CARD_STORE, nextId: 99, version: 1, modified: 0, records }]).card;

test("writes and cuts round the edges of blocks agree with an array, and leave nothing behind", () => {
  const property = fc.property(fc.array(fc.tuple(fc.boolean(), nearBlocks, nearBlocks)), (steps) => {
    const { card, toStore } = copyCard([]);
    let model = Buffer.alloc(0);
    card.create("f", false);
    for (const [i, [cuts, place, length]] of steps.entries()) {
      const at = Math.min(place, model.length);
      const data = new Int8Array(length).map((_, n) => n * 7 + (n >> 8) + i);
      if (cuts) card.truncate(card.find("f"), place);
      else card.write(card.find("f"), at, data);
      const rest = cuts ? [] : [Buffer.from(data.buffer), model.subarray(at + length)];
      model = Buffer.concat([model.subarray(0, at), ...rest]);
    }
    const again = copyCard([toStore()]).card;
    expect([model.equals(Buffer.from(again.content(again.find("F")).buffer)), again.used]).toEqual([true, card.used]);
    card.delete(card.find("f"));
    expect([card.used, toStore().records]).toEqual([0, []]);
  });
  fc.assert(property, { numRuns: 50 });
});

test("a file is laid out as the documentation says", () => {
  const entry = Int8Array.of(1, 1, 0x40, 0x20, 0, 0, 0, 0, 0, 0, 0, 1, 0, 97, 0, 0, 0, 2);
  const card = cardOf([
    [1, entry],
    [2, Int8Array.of(0, 5, 6)],
  ]);
  expect(card.find("a")).toMatchObject({ isFolder: false, attributes: 1, modified: 8, size: 2 });
  expect([...card.content(card.find("a"))]).toEqual([5, 6]);
});

test("a damaged record costs one file at most", () => {
  const { card, toStore } = copyCard([]);
  for (const name of ["a", "b", "c"]) card.store(name, Int8Array.of(1, 2, 3));
  const property = fc.property(fc.nat(5), fc.nat(20), fc.nat(8), fc.nat(24), (which, at, byte, length) => {
    const records = toStore().records.map(([id, record]) => [id, record.slice()]);
    records[which][1][at] = byte;
    records[which][1] = records[which][1].slice(0, length);
    const damaged = cardOf(records);
    const entries = damaged.list(damaged.find(""), true);
    expect(entries.map((entry) => damaged.content(entry)).length).toBeGreaterThanOrEqual(2);
    for (const entry of entries) damaged.delete(entry);
  });
  fc.assert(property, { numRuns: 500 });
});

test("a file that does not fit leaves the old one as it was", () => {
  const { card } = copyCard([]);
  card.store("a", Int8Array.of(1));
  for (const name of ["a", "b"]) expect(() => card.store(name, new Int8Array(8 << 20))).toThrow(/full/);
  expect(card.list(card.find("")).map(({ path, size }) => [path, size])).toEqual([["a", 1]]);
});
