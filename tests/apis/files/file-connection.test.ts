import fc from "fast-check";
import { expect, test as plainTest } from "vitest";
import { fitsFilter } from "../../../runtime/apis/files/address.ts";
import { ConnectionClosedException, IllegalModeException } from "../../../runtime/apis/files/exceptions.ts";
import { FileConnection } from "../../../runtime/apis/files/file-connection.ts";
import { FileSystemRegistry } from "../../../runtime/apis/files/registry.ts";
import { readSaves, writeSaves } from "../../../runtime/formats/saves.ts";
import { IllegalArgumentException, IOException, RecordStore, Thread } from "../../../runtime/parts/core.ts";
import { copyCard } from "../../../runtime/player/card/stored-card.ts";
import { onPhone } from "../../support/phone.ts";

const test = (name, body) => plainTest(name, () => void onPhone(body));
const at = (path, mode = 3) => new FileConnection(`file:///E:/${path}`, mode);
const bytes = (text) => Int8Array.from(text, (letter) => letter.charCodeAt(0));

function put(path, text = "") {
  const file = at(path);
  file.create();
  const out = file.openOutputStream();
  out.write(bytes(text));
  out.close();
  return file;
}

function textOf(path) {
  const input = at(path).openInputStream();
  let text = "";
  for (let byte = input.read(); byte >= 0; byte = input.read()) text += String.fromCharCode(byte);
  return text;
}

const savedCard = ({ saves }) => copyCard([saves.at(-1)[1]]).card;

test("every usual root is the same card, and any other root or host is an IOException", () => {
  put("a", "hi");
  const roots = [...FileSystemRegistry.listRoots(), "e:/", "root1/", "SDCard/", "Memory%20card/", "4:/", "c/"];
  const urls = [...roots.map((root) => `file:///${root}a`), "file://localhost/C:/a", "file://c:/a", "FILE:///C://A"];
  expect(urls.filter((url) => new FileConnection(url, 1).fileSize() !== 2)).toEqual([]);
  for (const url of ["file:///etc/passwd", "file://server/C:/a"]) {
    expect(() => new FileConnection(url, 1), url).toThrow(IOException);
  }
});

test("no path climbs, however it is spelt", () => {
  for (const path of ["..", "a/../b", "./a", "%2e%2e/a", "a%2f..%2fb", "..\\a", "a%00", "a:b", "x".repeat(256)]) {
    expect(() => at(path), path).toThrow(IllegalArgumentException);
  }
  for (const url of ["file:a", "file:///", "file:///../a"]) {
    expect(() => new FileConnection(url, 3), url).toThrow(IllegalArgumentException);
  }
  expect(() => at("").setFileConnection("..")).toThrow(IOException);
  expect(() => put("a").rename("../b")).toThrow(IllegalArgumentException);
  expect(() => at("a").rename("..")).toThrow(IOException);
});

test("names come unescaped, and addresses escaped", () => {
  at("d%C3%A9 j").mkdir();
  const parts = (file) => [file.getPath(), file.getName(), file.getURL()];
  expect(parts(at("dé j"))).toEqual(["/E:/", "dé j/", "file:///E:/d%C3%A9%20j/"]);
  expect(parts(put("dé j/5%25#"))).toEqual(["/E:/dé j/", "5%#", "file:///E:/d%C3%A9%20j/5%25%23"]);
  expect(parts(at(""))).toEqual(["/E:/", "", "file:///E:/"]);
});

test("nothing is made twice, as the wrong kind, or in a folder that is absent, unless phones came with it", () => {
  put("a");
  const wrong = [() => at("A").create(), () => at("a").mkdir(), () => at("b/").create(), () => at("").mkdir()];
  for (const make of [...wrong, () => at("no/b").create(), () => at("no/b/").mkdir(), () => at("a/b").create()]) {
    expect(make).toThrow(IOException);
  }
  expect(put("Data/Images/shot.png").exists()).toBe(true);
});

test("what is absent has no size, date or attributes", () => {
  const file = at("none");
  const answers = [file.fileSize(), file.directorySize(true), file.lastModified(), file.canRead(), file.canWrite()];
  expect([...answers, file.isHidden(), file.isDirectory()]).toEqual([-1, -1, 0, false, false, false, false]);
  for (const method of ["openInputStream", "openOutputStream", "list", "delete", "setHidden"]) {
    expect(() => file[method](), method).toThrow(IOException);
  }
});

test("a stream writes over what is there, from its offset or from the end", () => {
  const file = put("a", "abcdef");
  for (const [offset, text] of Object.entries({ 0: "X", 5: "YZ", 99: "!" })) {
    const out = file.openOutputStream(Number(offset));
    expect(() => file.openOutputStream()).toThrow(IOException);
    out.write(bytes(text));
    out.close();
  }
  expect(textOf("a")).toBe("XbcdeYZ!");
  file.truncate(99);
  file.truncate(2);
  expect(textOf("a")).toBe("Xb");
});

test("folders are listed, filtered, measured, walked and renamed", () => {
  at("d").mkdir();
  at("d/Sub/").mkdir();
  put("d/Sub/deep.txt", "123");
  put("d/b.TXT", "12");
  put("d/a.png", "1").setHidden(true);
  const folder = at("d/");
  const lists = [folder.list(), folder.list("*", true), folder.list("*.txt", false)].map((names) => [...names]);
  expect(lists).toEqual([["b.TXT", "Sub/"], ["a.png", "b.TXT", "Sub/"], ["b.TXT"]]);
  expect(() => folder.list("Sub/*", true)).toThrow(IllegalArgumentException);
  expect([folder.directorySize(false), folder.directorySize(true)]).toEqual([3, 6]);
  expect(() => folder.delete()).toThrow(IOException);
  folder.rename("e/");
  expect([at("d").exists(), textOf("e/Sub/deep.txt")]).toEqual([false, "123"]);
  const walk = ["Sub/", "..", "b.TXT"].map((name) => folder.setFileConnection(name) ?? folder.getURL());
  expect(walk).toEqual(["file:///E:/e/Sub/", "file:///E:/e/", "file:///E:/e/b.TXT"]);
  expect(() => at("e/").setFileConnection("none")).toThrow(IllegalArgumentException);
});

test("modes, attributes and closing each refuse in their own way", () => {
  const file = put("a", "x");
  expect(() => at("a", 1).delete()).toThrow(IllegalModeException);
  expect(() => at("a", 2).exists()).toThrow(IllegalModeException);
  const input = file.openInputStream();
  file.setWritable(false);
  expect([file.canRead(), file.canWrite()]).toEqual([true, false]);
  expect(() => file.openOutputStream()).toThrow(IOException);
  file.close();
  expect(() => file.exists()).toThrow(ConnectionClosedException);
  expect(() => file.openInputStream()).toThrow(IOException);
  expect([file.isOpen(), file.getName(), input.read()]).toEqual([false, "a", 120]);
});

test("a stream ends with its file, and never reaches a new one of that name", () => {
  const [file, other] = [put("a"), at("a")];
  const [own, others] = [file.openOutputStream(), other.openOutputStream()];
  others.write(1);
  others.write(2);
  file.delete();
  file.create();
  for (const out of [own, others]) expect(() => out.write(3)).toThrow(IOException);
  expect(file.fileSize()).toBe(0);
});

test("bytes that were never flushed are saved when the thread pauses, and when the game ends", function* (tools) {
  const out = put("a").openOutputStream();
  for (let i = 0; i < 5000; i++) out.write(i);
  yield* Thread.sleep(100);
  expect(savedCard(tools.seen).find("a").size).toBe(5000);
  for (let i = 0; i < 3; i++) out.write(i);
  tools.phone.stop();
  expect(savedCard(tools.seen).find("a").size).toBe(5003);
});

test("the card holds 8 MB apart from the records, and a full one can be exported", function* ({ seen }) {
  const store = RecordStore.openRecordStore("s", true);
  const [file, roomForRecords] = [put("big"), store.getSizeAvailable()];
  const [out, room] = [file.openOutputStream(), file.availableSize()];
  expect([file.totalSize(), room > 8_370_000]).toEqual([8 << 20, true]);
  expect(() => out.write(new Int8Array(room + 50))).toThrow(IOException);
  out.write(new Int8Array(room - 10));
  let more = 0;
  expect(() => {
    for (; more < 1000; more++) out.write(7);
  }).toThrow(IOException);
  expect([file.fileSize(), store.getSizeAvailable()]).toEqual([room - 10 + more, roomForRecords]);
  store.addRecord(new Int8Array(roomForRecords), 0, roomForRecords);
  expect([more >= 10, RecordStore.listRecordStores()]).toEqual([true, ["s"]]);
  yield* Thread.sleep(100);
  const [{ stores }] = readSaves(writeSaves([{ vendor: "", name: "", stores: [...new Map(seen.saves).values()] }]));
  expect(copyCard(stores).card.find("big").size).toBe(file.fileSize());
});

test("a listener is removed only if it was added", () => {
  const [{ addFileSystemListener: add, removeFileSystemListener: remove }, listener] = [FileSystemRegistry, {}];
  expect([remove(listener), add(listener), remove(listener)]).toEqual([false, true, true]);
});

plainTest("a filter matches as a regular expression does", () => {
  const word = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  const agrees = (name, filter) =>
    fitsFilter(name, filter) === RegExp(`^${filter.replaceAll("*", ".*")}$`, "i").test(name);
  fc.assert(fc.property(word("a", "B"), word("A", "b", "*"), agrees), { numRuns: 1000 });
});
