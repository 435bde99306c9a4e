import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { SiemensFile as File } from "../../../runtime/apis/siemens/index.ts";
import { readSaves } from "../../../runtime/formats/saves.ts";
import { IllegalArgumentException, IOException, RecordStore, Thread } from "../../../runtime/parts/core.ts";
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

test("what is written is saved in that format, without a close", function* ({ seen }) {
  File.debugWrite("a:/Hi.txt", "ok");
  yield* Thread.sleep(100);
  expect(seen.saves.at(-1)[1]).toMatchObject({ name: FROZEN[0].name, records: FROZEN[0].records });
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
  expect(() => file.write(file.open("keep"), new Int8Array(3 << 20), 0, 3 << 20)).toThrow(IOException);
  File.debugWrite("other", "text");
  File.delete("other");
  expect([contentOf("keep"), File.spaceAvailable()]).toEqual(["safe", room]);
});
