import { expect, test } from "vitest";
import { ArrayIndexOutOfBoundsException, IllegalArgumentException } from "../../../runtime/java/lang/throwable.ts";
import {
  InvalidRecordIDException,
  RecordStore,
  RecordStoreException,
  RecordStoreFullException,
  RecordStoreNotFoundException,
  RecordStoreNotOpenException,
} from "../../../runtime/midp/rms/index.ts";
import { onPhone } from "../../support/phone.ts";

const open = (name = "s") => RecordStore.openRecordStore(name, true);
const bytes = (...values) => Int8Array.from(values);

test("names have 1 to 32 characters of any kind, and their case matters", () =>
  onPhone(() => {
    expect(RecordStore.listRecordStores()).toBeNull();
    const names = ["../*", "A", "__proto__", "a", "中".repeat(32)];
    for (const name of names) open(name);
    expect(RecordStore.listRecordStores()).toEqual(names);
    for (const name of ["", "x".repeat(33)]) expect(() => open(name)).toThrow(IllegalArgumentException);
    expect(() => RecordStore.openRecordStore("b", false)).toThrow(RecordStoreNotFoundException);
  }));

test("ids start at 1 and are never reused, even after a relaunch", () => {
  let saved = null;
  onPhone(function* ({ seen }) {
    const store = open();
    expect([store.addRecord(bytes(1)), store.addRecord(bytes(2))]).toEqual([1, 2]);
    store.deleteRecord(2);
    expect(() => store.getRecord(2)).toThrow(InvalidRecordIDException);
    yield 1;
    saved = seen.saves.at(-1)[1];
  });
  const relaunch = () => [open().getRecord(1), open().addRecord(null, 0, 0)];
  expect(onPhone(relaunch, { stores: [saved] })).toEqual([bytes(1), 3]);
});

test("records are copied in and out, and an empty one reads as null", () =>
  onPhone(() => {
    const store = open();
    const data = bytes(1, 2, 3);
    store.addRecord(data, 1, 2);
    data.fill(9);
    store.getRecord(1).fill(9);
    expect([store.getRecord(1, data, 1), ...data]).toEqual([2, 9, 2, 3]);
    expect(() => store.getRecord(1, data, 2)).toThrow(ArrayIndexOutOfBoundsException);
    store.setRecord(1, null, 0, 0);
    expect([store.getRecord(1), store.getRecordSize(1), store.getNumRecords()]).toEqual([null, 0, 1]);
  }));

test("opens are counted, and an open store cannot be deleted", () =>
  onPhone(() => {
    const store = open();
    expect(open()).toBe(store);
    store.closeRecordStore();
    expect(() => RecordStore.deleteRecordStore("s")).toThrow(RecordStoreException);
    store.closeRecordStore();
    expect(() => store.getNumRecords()).toThrow(RecordStoreNotOpenException);
    expect(() => store.closeRecordStore()).toThrow(RecordStoreNotOpenException);
    RecordStore.deleteRecordStore("s");
    expect(() => RecordStore.deleteRecordStore("s")).toThrow(RecordStoreNotFoundException);
  }));

test("a change moves the version and the date", () =>
  onPhone(function* ({ phone }) {
    const store = open();
    yield 500;
    store.addRecord(bytes(1));
    expect([store.getVersion(), store.getLastModified()]).toEqual([1, phone.setup.epoch + 500]);
  }));

test("the stores share a quota, and a write that does not fit changes nothing", () =>
  onPhone(() => {
    const [store, other] = [open(), open("other")];
    expect(store.getSizeAvailable()).toBeGreaterThan(2 ** 20);
    other.addRecord(bytes(1));
    store.addRecord(new Int8Array(store.getSizeAvailable()));
    expect(() => other.addRecord(null, 0, 0)).toThrow(RecordStoreFullException);
    expect(() => other.setRecord(1, bytes(1, 2))).toThrow(RecordStoreFullException);
    expect([other.getRecord(1), other.getNextRecordID(), other.getSizeAvailable()]).toEqual([bytes(1), 2, 0]);
    store.deleteRecord(1);
    expect(other.addRecord(bytes(2))).toBe(2);
  }));

test("a game opens its own store by vendor and suite, and no other's", () =>
  onPhone(
    () => {
      const store = open();
      expect(RecordStore.openRecordStore("s", "Us", "Ours")).toBe(store);
      expect(() => RecordStore.openRecordStore("s", "Them", "Ours")).toThrow(RecordStoreNotFoundException);
      expect(() => RecordStore.openRecordStore("t", "Us", "Ours")).toThrow(RecordStoreNotFoundException);
      expect(() => store.setMode(2, true)).toThrow(IllegalArgumentException);
    },
    { properties: { "MIDlet-Vendor": "Us", "MIDlet-Name": "Ours" } },
  ));

test("a listener hears of each change once, until it is removed", () =>
  onPhone(() => {
    const heard = [];
    const hear = (what) => (_store, id) => heard.push(`${what} ${id}`);
    const listener = { recordAdded: hear("added"), recordChanged: hear("changed"), recordDeleted: hear("deleted") };
    const store = open();
    store.addRecordListener(listener);
    store.addRecordListener(listener);
    store.setRecord(store.addRecord(bytes(1)), bytes(2));
    store.deleteRecord(1);
    store.removeRecordListener(listener);
    store.addRecord(bytes(3));
    expect(heard).toEqual(["added 1", "changed 1", "deleted 1"]);
  }));

test("deleting a store and making it again is saved as one change, without a close", () =>
  onPhone(function* ({ seen }) {
    open().closeRecordStore();
    RecordStore.deleteRecordStore("s");
    open().addRecord(bytes(7));
    yield 1;
    expect(seen.saves).toMatchObject([["s", { records: [[1, bytes(7)]] }]]);
  }));

test("thousands of writes with pauses between them are not saved thousands of times", () =>
  onPhone(function* ({ seen }) {
    const store = open();
    for (let i = 0; i < 5000; i++) {
      store.addRecord(new Int8Array(100));
      yield 0.1;
    }
    yield 50;
    expect(seen.saves.length).toBeLessThan(100);
    expect(seen.saves.at(-1)[1].records).toHaveLength(5000);
  }));

test("what is unsaved when the phone stops is handed over, deletions too", () =>
  onPhone(({ phone, seen }) => {
    open().addRecord(bytes(1));
    open("gone").closeRecordStore();
    RecordStore.deleteRecordStore("gone");
    phone.stop();
    expect(seen.saves).toMatchObject([
      ["s", { nextId: 2 }],
      ["gone", null],
    ]);
  }));

test("null is no name for a store", () =>
  onPhone(() => void expect(() => RecordStore.openRecordStore(null, true)).toThrow(IllegalArgumentException)));
