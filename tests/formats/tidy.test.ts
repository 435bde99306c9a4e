import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openAnyZip } from "../../runtime/formats/any-zip.ts";
import { concat } from "../../runtime/formats/bytes.ts";
import { crc32 } from "../../runtime/formats/crc32.ts";
import { isJadName, isJarName, stemOf } from "../../runtime/formats/file-names.ts";
import { openSuite } from "../../runtime/formats/suite.ts";
import { jadNotes, tidyGame } from "../../runtime/formats/tidy.ts";
import { assemble } from "../support/assembler.ts";
import { bytesOf, jarOf, MANIFEST, mutantsOf, textOf, unlessRefused, zipOf } from "./support.ts";

const fixture = (name) => new Uint8Array(readFileSync(new URL(`../fixtures/archives/${name}`, import.meta.url)));
const tidy = (bytes) => tidyGame(bytes, "game.zip");
const play = (bytes) => openSuite(tidy(bytes).bytes);
const inFolder = (folder, files) => Object.fromEntries(Object.entries(files).map(([path, it]) => [folder + path, it]));
const recordOf = (bytes, name) => Buffer.from(bytes).lastIndexOf(name) - 46;

const MAP = "level ".repeat(40);
const FILES = { "META-INF/MANIFEST.MF": MANIFEST, "a/Main.class": "class", "map.txt": MAP };

test("the checksum is the standard one", () => {
  expect(crc32(bytesOf("123456789"))).toBe(0xcbf43926);
});

test("an ordinary suite is left as it is, even with an archive among its resources", () => {
  const bytes = jarOf({ "levels.zip": zipOf({ a: "" }), "lib.jar": jarOf() });
  expect(tidy(bytes)).toEqual({ bytes, fileName: "game.zip", damage: [], notes: [] });
});

test.each(["", "#!/bin/sh\n"])("ZIP64 plays, with %j in front", (front) => {
  const bytes = concat([bytesOf(front), fixture("zip64.zip")]);
  expect([play(bytes).name, textOf(play(bytes).resource("/map.txt")), tidy(bytes).notes]).toEqual(["Snake", MAP, []]);
});

test.each(["snake/", "Игры/snake 2/"])("a suite that was zipped with its folder %s plays", (folder) => {
  const suite = play(zipOf({ ...inFolder(folder, FILES), "__MACOSX/snake/a/._Main.class": "fork", "read me": "" }));
  expect([suite.name, suite.entries, textOf(suite.resource("map.txt"))]).toEqual(["Snake", Object.keys(FILES), MAP]);
});

test("without a manifest, the folder is told from a class's own name", () => {
  const classes = assemble({ "a/Main": {} });
  expect(play(zipOf(inFolder("snake/", classes))).entries).toEqual(["a/Main.class"]);
  expect(play(zipOf(classes)).entries).toEqual(["a/Main.class"]);
});

test("a ZIP that holds one game gives that game and its JAD", () => {
  const jar = jarOf();
  const outer = zipOf({ "x/snake.jar": jar, "x/snake_jad": "A: b", "other.jad": "A: c", "__MACOSX/._snake.jar": "" });
  expect(tidy(outer)).toMatchObject({ bytes: jar, fileName: "game.zip/x/snake.jar", jad: bytesOf("A: b") });
  expect(tidy(zipOf({ "inner.zip": outer })).bytes).toEqual(jar);
  expect(tidy(zipOf({ "dist/snake.jar": jar, ...inFolder("build/", assemble({ Main: {} })) })).bytes).toEqual(jar);
});

test("a ZIP of several games names them, and one that never ends is refused", () => {
  expect(() => tidy(zipOf({ "a.jar": jarOf(), b_jar: jarOf() }))).toThrow("holds several archives: a.jar, b_jar.");
  const deep = [1, 2, 3, 4, 5].reduce((inner) => zipOf({ "in.zip": inner }), jarOf());
  expect(() => tidy(deep)).toThrow("inside too many archives");
});

test("a password is named, whether it is on the game or on the ZIP round it", () => {
  expect(() => tidy(fixture("locked.zip"))).toThrow("game.zip is locked with a password.");
  expect(() => openAnyZip(fixture("locked.zip"), "all.zip").entry("map.txt")).toThrow("all.zip is locked");
});

test("what phones ignored is no fault: a false flag of a password, and no right checksum at all", () => {
  const [flagged, unsummed] = [zipOf(FILES), zipOf(FILES)];
  for (const name of Object.keys(FILES)) {
    flagged[recordOf(flagged, name) + 8] |= 1;
    unsummed.fill(0, recordOf(unsummed, name) + 16, recordOf(unsummed, name) + 20);
  }
  expect([tidy(flagged).notes, tidy(unsummed).notes]).toEqual([[], []]);
});

test.each([0, 6])("any flipped bit that changes a resource gives a note that names it (level %i)", (level) => {
  const map = Array.from({ length: 40 }, (_, row) => "#".repeat(row % 7) + row).join();
  const original = zipOf({ ...FILES, "map.txt": map }, level);
  const from = Buffer.from(original).indexOf("map.txt") + "map.txt".length;
  for (let bit = from * 8; bit < recordOf(original, "META-INF") * 8; bit++) {
    const bytes = original.slice();
    bytes[bit >> 3] ^= 1 << (bit & 7);
    const isWhole = textOf(play(bytes).resource("map.txt")) === map;
    expect(tidy(bytes).notes).toEqual(isWhole ? [] : [expect.stringMatching(/^game.zip is damaged: map.txt /)]);
  }
});

test("a bomb is still refused", () => {
  const bytes = jarOf({ bomb: new Uint8Array(2 ** 22) });
  new DataView(bytes.buffer).setUint32(recordOf(bytes, "bomb") + 24, 100, true);
  expect(() => tidy(bytes)).toThrow("bomb unpacks to more than the directory says");
});

test("a collection may have a higher limit, and says how large each entry is", () => {
  const bytes = zipOf({ "a.jar": new Uint8Array(5 << 20) });
  expect(() => openAnyZip(bytes, "all.zip", 1 << 20)).toThrow("unpacks to over 4 MB");
  expect(openAnyZip(bytes, "all.zip", 2 << 20).sizeOf("a.jar")).toBe(5 << 20);
});

test.each([
  ["", ["x.jad is empty, so the game has only the values in its own manifest."]],
  ["\ufeff \r\n", [expect.stringContaining("is empty")]],
  ["<html><a href=http://x>", [expect.stringContaining("is a web page")]],
  ["Not found", [expect.stringContaining("has no attributes")]],
  ["Level: 3", []],
])("the JAD %j gives %j", (text, notes) => {
  expect(jadNotes(bytesOf(text), "x.jad")).toEqual(notes);
});

test("names are known however a forum or a browser has changed them", () => {
  const jads = ["x.jad", "X_JAD", "x.jad.txt", "x (1).jad", "x.jad (2).txt"];
  const jars = ["x.jar", "x_jar", "x.jar.zip", "games/X (1).JAR"];
  const all = [...jads, ...jars, "ninjar", "jad.txt"];
  expect([all.filter(isJadName), all.filter(isJarName)]).toEqual([jads, jars]);
  expect(new Set([...jads, ...jars, "http://a.b/x.jar?id=1.2"].map(stemOf))).toEqual(new Set(["x"]));
});

test("a mutated archive is tidied or refused, and never escapes as another error", () => {
  const originals = [
    fixture("zip64.zip"),
    zipOf(inFolder("snake/", FILES)),
    zipOf({ "a.jar": jarOf(), "a.jad": "" }, 0),
  ];
  fc.assert(
    fc.property(fc.oneof(...originals.map(mutantsOf)), (bytes) => unlessRefused(() => play(bytes))),
    { numRuns: 1500 },
  );
});
