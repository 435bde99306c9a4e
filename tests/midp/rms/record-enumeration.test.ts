import fc from "fast-check";
import { expect, test } from "vitest";
import { IllegalStateException } from "../../../runtime/java/lang/throwable.ts";
import { InvalidRecordIDException, RecordStore } from "../../../runtime/midp/rms/index.ts";
import { onPhone } from "../../support/phone.ts";

const ODD = { matches: (record) => record[0] % 2 === 1 };
const RISING = { compare: (a, b) => Math.sign(a[0] - b[0]) };

function storeOf(...values) {
  const store = RecordStore.openRecordStore("s", true);
  for (const value of values) store.addRecord(value === null ? null : Int8Array.of(value));
  return store;
}

function rest(records) {
  const ids = [];
  while (records.hasNextElement()) ids.push(records.nextRecordId());
  return ids;
}

test("an empty record is enumerated, and stepping past the end throws", () =>
  onPhone(() => {
    const records = storeOf(null, 5).enumerateRecords(null, null, false);
    expect([records.numRecords(), records.nextRecord(), records.nextRecord()]).toEqual([2, null, Int8Array.of(5)]);
    expect(() => records.nextRecordId()).toThrow(InvalidRecordIDException);
  }));

test("a filter chooses and a comparator orders", () =>
  expect(onPhone(() => rest(storeOf(7, 2, 3, 5).enumerateRecords(ODD, RISING, false)))).toEqual([3, 4, 1]));

test("stepping back from the start gives the last record", () =>
  onPhone(() => {
    const records = storeOf(1, 2, 3).enumerateRecords(null, null, false);
    expect([records.previousRecordId(), records.previousRecordId(), records.nextRecordId()]).toEqual([3, 2, 3]);
    records.reset();
    expect([records.nextRecordId(), records.hasPreviousElement()]).toEqual([1, false]);
  }));

test("only a rebuild shows changes to an enumeration that is not kept updated", () =>
  onPhone(() => {
    const store = storeOf(1);
    const records = store.enumerateRecords(null, null, false);
    store.addRecord(null);
    expect(rest(records)).toEqual([1]);
    records.rebuild();
    expect(rest(records)).toEqual([1, 2]);
    records.destroy();
    expect(() => records.hasNextElement()).toThrow(IllegalStateException);
  }));

test("deleting or rewriting each record while walking skips and repeats none", () =>
  onPhone(() => {
    const store = storeOf(1, 2, 3, 4, 5);
    const records = store.enumerateRecords(null, null, true);
    const seen = [];
    while (records.hasNextElement()) {
      const id = records.nextRecordId();
      seen.push(id);
      if (id === 3) store.setRecord(id, null);
      else store.deleteRecord(id);
    }
    expect([seen, records.numRecords()]).toEqual([[1, 2, 3, 4, 5], 1]);
  }));

test("an enumeration that is kept updated always equals a new one", () => {
  const edits = fc.array(fc.tuple(fc.constantFrom("add", "set", "delete"), fc.nat(9), fc.nat(9)), { size: "medium" });
  fc.assert(
    fc.property(edits, (steps) =>
      onPhone(() => {
        const store = storeOf(3, 1);
        const kept = store.enumerateRecords(ODD, RISING, true);
        for (const [edit, pick, value] of steps) {
          const ids = rest(store.enumerateRecords(null, null, false));
          if (edit === "add" || ids.length === 0) store.addRecord(Int8Array.of(value));
          else if (edit === "set") store.setRecord(ids[pick % ids.length], Int8Array.of(value));
          else store.deleteRecord(ids[pick % ids.length]);
        }
        expect(rest(kept)).toEqual(rest(store.enumerateRecords(ODD, RISING, false)));
      }),
    ),
  );
});

test("keepUpdated(true) keeps the place if it is already so", () =>
  onPhone(() => {
    const records = storeOf(1, 2, 3).enumerateRecords(null, null, true);
    records.nextRecordId();
    records.keepUpdated(true);
    expect(rest(records)).toEqual([2, 3]);
  }));

test("an enumeration of a store that was closed has no elements, even once it is opened again", () =>
  onPhone(() => {
    const store = storeOf(1, 2);
    const records = store.enumerateRecords(null, null, false);
    store.closeRecordStore();
    storeOf(3);
    expect([records.hasNextElement(), records.hasPreviousElement()]).toEqual([false, false]);
  }));

test("keepUpdated(true) rebuilds an enumeration that is kept updated already", () =>
  onPhone(() => {
    let least = 3;
    const records = storeOf(1, 2, 3).enumerateRecords({ matches: (record) => record[0] >= least }, null, true);
    least = 2;
    records.keepUpdated(true);
    expect(rest(records)).toEqual([2, 3]);
  }));
