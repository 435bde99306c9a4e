import fc from "fast-check";
import { Zip, ZipDeflate } from "fflate";
import { expect, test } from "vitest";
import { concat } from "../../runtime/formats/bytes.ts";
import { unpack } from "../../runtime/formats/unpack.ts";
import { openZip } from "../../runtime/formats/zip.ts";
import { bytesOf, latin1, textOf, zipOf } from "./support.ts";

const open = (bytes) => openZip(bytes, "snake.jar");
const directoryAt = (bytes) => Buffer.from(bytes).indexOf("PK\x01\x02");

function withSize(bytes, size) {
  new DataView(bytes.buffer).setUint32(directoryAt(bytes) + 24, size, true);
  return bytes;
}

test("files come back as they were packed, stored or deflated", () => {
  const files = fc.dictionary(fc.stringMatching(/^[a-c]{1,3}(\/[a-cA-C]{1,3})?$/), fc.uint8Array({ maxLength: 300 }));
  fc.assert(
    fc.property(files, fc.constantFrom(0, 6), (packed, level) => {
      expect(Object.fromEntries(unpack(open(zipOf(packed, level))))).toEqual(packed);
    }),
  );
});

test("an entry that spans many slices of compressed data is whole", () => {
  const data = new Uint8Array(400_000).map((_, i) => Math.imul(i, i ^ 0x9e3779b9) >>> 27);
  expect(Buffer.compare(open(zipOf({ data })).entry("data"), data)).toBe(0);
});

test("entries with data descriptors load", () => {
  const chunks = [];
  const zip = new Zip((_error, chunk) => chunks.push(chunk));
  const file = new ZipDeflate("a.txt");
  zip.add(file);
  file.push(bytesOf("streamed"), true);
  zip.end();
  expect(textOf(open(concat(chunks)).entry("a.txt"))).toBe("streamed");
});

test("names that differ only by case are different entries", () => {
  const zip = open(zipOf({ "a.class": "lower", "A.class": "upper" }));
  expect([zip.entry("a.class"), zip.entry("A.class")].map(textOf)).toEqual(["lower", "upper"]);
});

test("a name that is not UTF-8 is read in its legacy encoding", () => {
  const bytes = Buffer.from(zipOf({ "cafe.txt": "x" })).toString("latin1");
  expect(open(latin1(bytes.replaceAll("cafe", "caf\xe9"))).entries).toEqual(["café.txt"]);
});

test("folders are left out, and backslashes and leading slashes are mended", () => {
  expect(open(zipOf({ "res/": "", "res\\a": "", "/b": "", "./c": "" })).entries).toEqual(["res/a", "b", "c"]);
});

test("bytes before and after the archive are ignored", () => {
  const padded = concat([bytesOf("#!/bin/sh\n"), zipOf({ a: "here" }), new Uint8Array(70_000)]);
  expect(textOf(open(padded).entry("a"))).toBe("here");
});

test.each([
  [new Uint8Array(), "snake.jar is empty. Download it again."],
  [zipOf({ a: "text" }).subarray(0, 60), "snake.jar is cut short: the archive has no directory. Download it again."],
  [bytesOf("<html>404</html>"), "snake.jar is not a MIDlet suite: it is not a ZIP archive."],
  [new Uint8Array(32 * 2 ** 20 + 1), "over 32 MB"],
  [withSize(zipOf({ a: "text" }), 128 * 2 ** 20 + 1), "unpacks to over 128 MB"],
])("a file that cannot be used is refused with its cause (%#)", (bytes, message) => {
  expect(() => open(bytes)).toThrow(message);
});

test("an archive cut short just after one that is stored inside it is not taken for that one", () => {
  const outer = zipOf({ "lib.jar": zipOf({ inner: "x" }), more: "y".repeat(99) }, 0);
  expect(() => open(outer.subarray(0, directoryAt(outer) + 120))).toThrow("cut short");
});

test("a bomb that understates its size is refused", () => {
  const bomb = open(withSize(zipOf({ bomb: new Uint8Array(2 ** 22) }), 100));
  expect(() => bomb.entry("bomb")).toThrow("bomb unpacks to more than the directory says");
});

test("a damaged entry is named when it is read, and does not spoil the others", () => {
  const bytes = zipOf({ a: "first ".repeat(50), b: "second" });
  bytes.fill(0xff, 31, 36);
  expect(() => open(bytes).entry("a")).toThrow("snake.jar is damaged: a cannot be unpacked. Download it again.");
  expect([...unpack(open(bytes))].map(([name]) => name)).toEqual(["b"]);
});
