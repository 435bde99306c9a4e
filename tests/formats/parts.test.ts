import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { concat } from "../../runtime/formats/bytes.ts";
import { scanParts } from "../../runtime/formats/parts.ts";
import { GLYPH_PARTS, glyphPartOf } from "../../runtime/raster/glyph-parts.ts";
import { ORGAN_SCORE } from "./sound/smaf-files.ts";
import { bytesOf, latin1 } from "./support.ts";

const image = (name) => readFileSync(new URL(`../fixtures/images/${name}`, import.meta.url));
const scan = (content, name = "data") => scanParts([[name, bytesOf(content)]]);

/** The start of a class file whose constants are a long and this string. */
function classWith(text) {
  const utf = bytesOf(text);
  return Uint8Array.of(202, 254, 186, 190, 0, 0, 0, 46, 0, 4, 5, ...Array(8).fill(0xe4), 1, 0, utf.length, ...utf);
}

test("Latin-1 text and PNGs need no part", () => {
  const files = [classWith("Café"), bytesOf("Niño"), latin1("Ni\xf1o"), image("expected/rgb.jpg.png")];
  expect(files.flatMap((file) => scan(file))).toEqual([]);
});

test("noise needs no part", () => {
  let state = 1;
  const next = () => {
    state = Math.imul(state, 1103515245) + 12345;
    return state >> 24;
  };
  expect(scan(new Uint8Array(100_000).map(next))).toEqual([]);
});

test.each([
  ["grey.jpg", "jpeg"],
  ["interlaced.gif", "gif"],
  ["24-bit.bmp", "bmp"],
  ["os2.bmp", "bmp"],
])("%s is found by its bytes, under any name and inside another file", (name, part) => {
  expect(scan(image(name), "title.png")).toEqual([part]);
  expect(scan(concat([Uint8Array.of(0, 0, 9), image(name)]))).toContain(part);
});

test.each([
  ["a class's string", classWith("Игра"), ["glyphs-extended"]],
  ["an encoding that a class names", classWith("GB2312"), ["glyphs-cjk", "glyphs-extended"]],
  ["an image that a class names", classWith("/title.JPG"), ["jpeg"]],
  ["UTF-8 text", "中", ["glyphs-cjk"]],
  ["UTF-16 text", Buffer.from("\ufeffTiếng", "utf16le"), ["glyphs-extended"]],
  ["legacy text", latin1("\xc7\xec\xe5\xe9\xea\xe0"), ["glyphs-extended"]],
  ["an escape", "title=\\u4e2d", ["glyphs-cjk"]],
  ["writeUTF in a binary file", "\0\x09五子棋\0\x01", ["glyphs-cjk"]],
])("%s calls for its part", (_what, content, parts) => {
  expect(scan(content)).toEqual(parts);
});

test("the scan and the rasteriser agree on which part holds a character", () => {
  const edges = Object.values(GLYPH_PARTS).flat(2);
  for (const code of edges.flatMap((edge) => [edge - 1, edge, edge + 1])) {
    expect(scan(String.fromCharCode(code), "main.js")[0] ?? null).toBe(glyphPartOf(code));
  }
});

test("SMAF and iMelody are found inside another file, or by a name in a class", () => {
  expect(scan(concat([Uint8Array.of(0, 1, 2), ORGAN_SCORE, bytesOf("BEGIN:IMELODY")]))).toEqual(["imelody", "smaf"]);
  expect([scan(classWith("/boom.MMF")), scan(classWith("audio/iMelody"))]).toEqual([["smaf"], ["imelody"]]);
});
