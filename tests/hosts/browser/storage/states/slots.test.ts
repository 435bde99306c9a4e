import { describe, expect, test } from "vitest";
import { memoryDatabase } from "../../../../../runtime/hosts/browser/storage/database.ts";
import { makeRoom } from "../../../../../runtime/hosts/browser/storage/states/make-room.ts";
import { doubtAbout } from "../../../../../runtime/hosts/browser/storage/states/resume-rule.ts";
import { placeOf, Slots } from "../../../../../runtime/hosts/browser/storage/states/slots.ts";
import { fingerprintStores } from "../../../../../runtime/state/header.ts";

const store = (name, ...records) => ({
  name,
  nextId: records.length + 1,
  version: 1,
  modified: 0,
  records: records.map((bytes, index) => [index + 1, Int8Array.from(bytes)]),
});
const contents = (time, size = 10) => ({ bytes: new Uint8Array(size), time, records: "" });
const namesIn = async (slots) => (await slots.list()).map(({ kind, number }) => kind + number).sort();

describe("slots", () => {
  test("a new slot takes the lowest free number, among its own game's alone", async () => {
    const database = memoryDatabase();
    const [slots, others] = ["a", 'a",'].map((id) => new Slots(database, id));
    for (const games of [slots, slots, slots, others]) await games.add("slot", contents(1));
    await slots.delete(placeOf("slot", 2));
    expect(await slots.add("slot", contents(1))).toEqual({ kind: "slot", number: 2 });
    expect([await namesIn(slots), await namesIn(others)]).toEqual([["slot1", "slot2", "slot3"], ["slot1"]]);
  });

  test("a place that cannot be put aside for lack of room is dropped, and never resumed", async () => {
    const database = memoryDatabase();
    const slots = new Slots(database, "a");
    await slots.put(placeOf("resume"), contents(1));
    const { write } = database;
    database.write = async (changes) =>
      changes.some(([, value]) => value) ? Promise.reject(new Error()) : write(changes);
    expect([await slots.move(placeOf("resume"), placeOf("earlier")), await namesIn(slots)]).toEqual([false, []]);
  });

  test("a slot as format 1 stores it is read, and one of a later format is left alone", async () => {
    const database = memoryDatabase();
    const terms = { writers: [0, 0.5], options: "[]", tries: 0, faulted: false };
    const frozen = {
      format: 1,
      kind: "resume",
      number: 2,
      bytes: Uint8Array.of(1),
      time: 5,
      records: "b8pfew",
      terms,
    };
    await database.write([
      ['state["a","resume",2]', frozen],
      ['state["a","slot",1]', { format: 2 }],
    ]);
    const slots = new Slots(database, "a");
    expect([await slots.get(placeOf("resume", 2)), await namesIn(slots)]).toEqual([frozen, ["resume2"]]);
    expect(doubtAbout(frozen, { stores: [store("s", [1, -2])], found: { writer: 9, time: 0 } }, "[]")).toBeUndefined();
    expect(await slots.add("slot", contents(1))).toEqual({ kind: "slot", number: 2 });
  });
});

test("room is made from what was kept unasked, then from the oldest slots, and never from kept saves", async () => {
  const database = memoryDatabase();
  const [a, b] = ["a", "b"].map((id) => new Slots(database, id));
  await a.put(placeOf("saves"), contents(0));
  await a.put(placeOf("slot"), contents(2));
  await b.put(placeOf("slot"), contents(1));
  await a.put(placeOf("resume"), contents(9));
  await b.put(placeOf("undo"), contents(9));
  const rounds = [];
  for (const bytes of [1, 11, 999, 999])
    rounds.push((await makeRoom(database, bytes)).map(({ id, kind }) => id + kind));
  expect(rounds).toEqual([["bundo"], ["aresume", "bslot"], ["aslot"], []]);
  expect(await namesIn(a)).toEqual(["saves1"]);
});

describe("a resume", () => {
  const [then, since] = [[store("s", [1])], [store("s", [2])]];
  const terms = { writers: [1, 2], options: "[]", tries: 0, faulted: false };
  const doubt = (stores, writer, time, changes = {}) =>
    doubtAbout(
      { time: 100_000, records: fingerprintStores(then), terms: { ...terms, ...changes } },
      { stores, found: { writer, time } },
      "[]",
    );

  test("goes ahead over the same records, whoever wrote them, and over its own run's last writes", () => {
    expect([doubt(then, 3, 900_000), doubt(since, 2, 103_000), doubt(since, 1, 0)]).toEqual(Array(3).fill(undefined));
  });

  test("never undoes an import, another tab, or its own run's progress from long after", () => {
    expect([doubt(since, 3, 0), doubt([], 3, 100_001), doubt(since, 2, 160_000)]).toEqual(Array(3).fill("saves"));
  });

  test("is not tried with other options, after a fault, or a fourth time in vain", () => {
    const changes = [{ options: "[1]" }, { faulted: true }, { tries: 3 }, { tries: 2 }];
    expect(changes.map((change) => doubt(then, 2, 0, change))).toEqual(["options", "fault", "fault", undefined]);
  });
});
