import { expect, test } from "vitest";
import { decodeText, findEncoding } from "../../runtime/formats/text.ts";
import { encodeText } from "../../runtime/formats/text-writer.ts";

const hex = (bytes) => Buffer.from(bytes).toString("hex");

test.each([
  ["ISO8859_1", "Aé\x80", "41e980"],
  ["US-ASCII", "Az", "417a"],
  ["UTF8", "é中😀", "c3a9e4b8adf09f9880"],
  ["UTF-16", "A中", "feff00414e2d"],
  ["UTF-16BE", "A中", "00414e2d"],
  ["UnicodeLittleUnmarked", "A中", "41002d4e"],
  ["Cp1251", "Яё", "dfb8"],
  ["windows-1252", "€Žé“", "808ee993"],
  ["KOI8_R", "Я", "f1"],
  ["ISO-8859-2", "ő", "f5"],
  ["GB2312", "a中文", "61d6d0cec4"],
  ["GBK", "丂", "8140"],
  ["Big5", "中", "a4a4"],
  ["Shift_JIS", "あｱ", "82a0b1"],
])("%s goes both ways", (encoding, text, bytes) => {
  expect(hex(encodeText(text, encoding))).toBe(bytes);
  expect(decodeText(Buffer.from(bytes, "hex"), encoding)).toBe(text);
});

test("a character that an encoding lacks is written as a question mark", () => {
  const written = [encodeText("é", "ASCII"), encodeText("€", "ISO-8859-1"), encodeText("\ud800", "UTF-8")];
  expect(written.map(hex)).toEqual(["3f", "3f", "3f"]);
});

test("UTF-16 follows a byte order mark, while UTF-8 keeps its own as Java does", () => {
  expect(decodeText(Buffer.from("fffe4100", "hex"), "UTF-16")).toBe("A");
  expect(decodeText(Buffer.from("efbbbf41", "hex"), "UTF-8")).toBe("\ufeffA");
});

test("an unknown encoding is null", () => {
  expect(findEncoding("Klingon")).toBeNull();
});
