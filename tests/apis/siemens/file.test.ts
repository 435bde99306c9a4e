import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { FileConnection } from "../../../runtime/apis/files/file-connection.ts";
import { SiemensFile as File } from "../../../runtime/apis/siemens/index.ts";
import { CARD_STORE } from "../../../runtime/formats/card/store.ts";
import { readSaves } from "../../../runtime/formats/saves.ts";
import { IllegalArgumentException, IOException, RecordStore, Thread } from "../../../runtime/parts/core.ts";
import { copyCard } from "../../../runtime/player/card/stored-card.ts";
import { testOn } from "../makers.ts";

const test = testOn("siemens-s55");
const [{ stores: FROZEN }] = readSaves(
  readFileSync(new URL("../../fixtures/makers/siemens-files-1.json", import.meta.url)),
);

function contentOf(name) {
  const file = new File();
  const descriptor = file.open(name);
  const bytes = new Int8Array(file.length(descriptor));
  file.read(descriptor, bytes, 0, bytes.length);
  return String.fromCharCode(...bytes);
}

test(
  "files of the first version open, and are not among the game's record stores",
  () => void expect([contentOf("A:\\HI.txt"), RecordStore.listRecordStores()]).toEqual(["ok", null]),
  { stores: FROZEN },
);

test(
  "they move to the memory card, with what is written later and without a close",
  function* ({ seen }) {
    File.debugWrite("save", "new");
    yield* Thread.sleep(100);
    const saved = new Map(seen.saves);
    const { card } = copyCard([saved.get(CARD_STORE)]);
    const text = (path) => String.fromCharCode(...card.content(card.find(path)));
    expect([saved.get(FROZEN[0].name), text("Hi.txt"), text("java/storage/save")]).toEqual([null, "ok", "new"]);
  },
  { stores: FROZEN },
);

test("FileConnection sees the same files", () => {
  File.debugWrite("a:\\x\\y", "abc");
  expect(new FileConnection("file:///E:/x/y", 3).fileSize()).toBe(3);
  new FileConnection("file:///E:/x/z/", 3).mkdir();
  expect([File.list("a:\\x"), File.isDirectory("a:\\x\\z")]).toEqual([["y", "z"], true]);
});

test("seeks, writes and reads agree with an array", () => {
  const steps = fc.array(fc.tuple(fc.nat(12), fc.int8Array({ maxLength: 8 })));
  const property = fc.property(steps, (writes) => {
    const [file, model] = [new File(), []];
    File.delete("f");
    const descriptor = file.open("f");
    for (const [at, bytes] of writes) {
      expect(file.seek(descriptor, at)).toBe(Math.min(at, model.length));
      file.write(descriptor, bytes, 0, bytes.length);
      model.splice(Math.min(at, model.length), bytes.length, ...bytes);
    }
    const back = new Int8Array(200);
    file.seek(descriptor, 0);
    expect([...back.subarray(0, file.read(descriptor, back, 0, 200))]).toEqual(model);
    expect([file.close(descriptor), file.length(descriptor)]).toEqual([0, -1]);
  });
  fc.assert(property);
});

test("files are copied, renamed, cut, listed and deleted", () => {
  File.debugWrite("one", "abc");
  expect([File.copy("one", "sub\\two"), File.rename("one", "sub/two"), File.rename("one", "three")]).toEqual([
    1, -1, 1,
  ]);
  File.truncate(new File().open("three"), 2);
  expect([File.list(""), File.list("sub"), File.list("a:\\")]).toEqual([["sub", "three"], ["two"], ["java"]]);
  expect([contentOf("three"), contentOf("sub/two"), File.isDirectory("sub")]).toEqual(["ab", "abc", true]);
  expect([File.delete("three"), File.delete("three"), File.exists("three"), File.exists("one")]).toEqual([
    1, -1, -1, -1,
  ]);
});

test("a path may not climb, or name another drive", () => {
  for (const name of ["..\\x", "a:/b/../c", "b:\\x"]) expect(() => File.exists(name)).toThrow(IllegalArgumentException);
  expect([File.checkFileName("x"), File.checkFileName("a:\\Bitmap\\x")]).toEqual([1, 0]);
});

test("a write that does not fit changes nothing, and deleting gives the room back", () => {
  File.debugWrite("keep", "safe");
  const [file, room] = [new File(), File.spaceAvailable()];
  expect(() => file.write(file.open("keep"), new Int8Array(9 << 20), 0, 9 << 20)).toThrow(IOException);
  File.debugWrite("other", "text");
  File.delete("other");
  expect([contentOf("keep"), File.spaceAvailable()]).toEqual(["safe", room]);
});
