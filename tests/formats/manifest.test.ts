import fc from "fast-check";
import { expect, test } from "vitest";
import { parseManifest } from "../../runtime/formats/manifest.ts";
import { writeManifest } from "../../runtime/formats/manifest-writer.ts";
import { bytesOf, latin1 } from "./support.ts";

const parse = (content) => Object.fromEntries(parseManifest(bytesOf(content)));
const CLEAN = { "MIDlet-Name": "Snake", "MIDlet-Jar-URL": "http://example.com/a.jar" };
const LINES = ["MIDlet-Name: Snake", "MIDlet-Jar-URL: http://example.com/a.jar"];

test.each([
  ["LF", `${LINES.join("\n")}\n`],
  ["CRLF", `${LINES.join("\r\n")}\r\n`],
  ["CR and no last line ending", LINES.join("\r")],
  ["a byte order mark", `\ufeff${LINES.join("\n")}`],
  ["blank lines", `\n\n${LINES.join("\n\n  \n")}\n\n`],
  ["stray spaces", " MIDlet-Name :\tSnake  \n MIDlet-Jar-URL:http://example.com/a.jar "],
  ["continued lines", "MIDlet-Name: Sna\r\n ke\r\nMIDlet-Jar-URL: \n http://exam\n ple.com/a.jar"],
  ["lines that make no sense", `junk\n${LINES.join("\n: x\n")}\n\0\0`],
  ["UTF-16", Buffer.from(`\ufeff${LINES.join("\r\n")}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${LINES.join("\r\n")}`, "utf16le").swap16()],
])("a manifest with %s reads like a clean one", (_name, content) => {
  expect(parse(content)).toEqual(CLEAN);
});

test.each([
  ["Caf\xe9 Ni\xf1o \x99", "Café Niño ™"],
  ["\xc7\xec\xe5\xe9\xea\xe0", "Змейка"],
  ["\xcc\xb0\xb3\xd4\xc9\xdf", "贪吃蛇"],
  ["\xce\xe5\xd7\xd3\xc6\xe5", "五子棋"],
  ["\xd0\x97\xd0\r\n \xbc", "Зм"],
])("a value in a legacy encoding, or broken inside a character, is read (%#)", (raw, value) => {
  expect(parse(latin1(`Name: ${raw}`))).toEqual({ Name: value });
});

test("what is written is read back, in lines of at most 72 bytes", () => {
  const value = fc.string({ unit: "grapheme", maxLength: 120, size: "max" }).map((text) => text.trim());
  fc.assert(
    fc.property(fc.dictionary(fc.stringMatching(/^[A-Z][\w-]{0,20}$/), value), (attributes) => {
      const bytes = writeManifest(new Map(Object.entries(attributes)));
      expect(parse(bytes)).toEqual(attributes);
      expect(Buffer.from(bytes).toString("latin1")).not.toMatch(/[^\r\n]{73}/);
    }),
  );
});

test("a value cannot smuggle in another attribute", () => {
  expect(() => writeManifest(new Map([["MIDlet-Name", "a\nMIDlet-Vendor: b"]]))).toThrow("single line");
});

test("UTF-16 with no mark is read in either byte order", () => {
  const little = Buffer.from("MIDlet-Name: Змейка\r\nA: b", "utf16le");
  for (const bytes of [little, Buffer.from(little).swap16()]) {
    expect(parse(bytes)).toEqual({ "MIDlet-Name": "Змейка", A: "b" });
  }
});
