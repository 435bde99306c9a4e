/** The generated glyphs: what they cover, how they are packed, and that every variant keeps to its line. */
import fc from "fast-check";
import { expect, test } from "vitest";
import "../../runtime/parts/glyphs-cjk.ts";
import "../../runtime/parts/glyphs-extended.ts";
import "../../runtime/parts/glyphs-large.ts";
import "../../runtime/parts/glyphs-large-extended.ts";
import "../../runtime/parts/glyphs-tiny.ts";
import { bitsOf, readGlyphs, VARIANTS } from "../../runtime/raster/glyph-codec.ts";
import { glyphPartOf } from "../../runtime/raster/glyph-parts.ts";
import { OVERHANG } from "../../runtime/raster/text-run.ts";
import { Typeface } from "../../runtime/raster/typeface.ts";
import { packBlocks } from "../../scripts/fonts/pack.ts";

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const codesOf = (text) => Array.from(text, (character) => character.charCodeAt(0));
const bothCases = (text) => codesOf(text + text.toUpperCase());

const ALPHABETS = {
  "Latin-1": [...range(0x21, 0x7e), ...range(0xa1, 0xff)],
  "Central European and Turkish": bothCases("ąćčďęěğłńňőřśşšťůűźżž"),
  Vietnamese: [...bothCases("ăđĩũơư"), ...range(0x1ea0, 0x1ef9)],
  Greek: bothCases("αβγδεζηθικλμνξοπρστυφχψωάέήίόύώ"),
  Cyrillic: [...range(0x410, 0x44f), ...bothCases("ёєіїґўђјљњћџ"), ...codesOf("№")],
  punctuation: codesOf("–—‘’“”•…€™←↑→↓★●■♥"),
  "Chinese and Japanese": codesOf("开始游戏遊戲繼續あア、。《》「」！，：？Ａ１"),
};

const typefaces = [9, 12, 13, 15, 17, 21, 26].flatMap((height) =>
  range(0, 7).map((style) => new Typeface(height, { monospace: style & 1, bold: style & 2, italic: style & 4 })),
);

test.each(Object.entries(ALPHABETS))("every face, size and style has %s, with its ink near its cell", (_, codes) => {
  for (const typeface of typefaces) {
    const faulty = codes.filter((code) => {
      const { missing, advance, points } = typeface.glyph(code);
      const astray = (value, i) => i % 2 === 0 && (value < -OVERHANG || value >= advance + OVERHANG);
      return missing || advance <= 0 || points.length === 0 || points.some(astray);
    });
    expect(String.fromCharCode(...faulty)).toBe("");
  }
});

test("no ink of the extended part is further from its cell than drawing allows for", () => {
  const typeface = new Typeface(17, { bold: true, italic: true });
  const astray = [...range(0x100, 0x52f), ...range(0x1e00, 0x27bf)].filter((code) => {
    const { advance, points } = typeface.glyph(code);
    return points.some((value, i) => i % 2 === 0 && (value < -OVERHANG || value >= advance + OVERHANG));
  });
  expect(astray).toEqual([]);
});

test("all 6,763 ideographs of GB2312 are there", () => {
  const decoder = new TextDecoder("gb2312");
  const pairs = range(0xb0, 0xf7).flatMap((lead) => range(0xa1, 0xfe).flatMap((trail) => [lead, trail]));
  const codes = codesOf(decoder.decode(Uint8Array.from(pairs))).filter((code) => code <= 0x9fff);
  expect(codes.length).toBe(6763);
  expect(codes.filter((code) => typefaces[8].glyph(code).missing)).toEqual([]);
});

test("letters that differ only in their accents are drawn differently", () => {
  for (const height of [13, 15, 17]) {
    const typeface = new Typeface(height);
    for (const letters of ["aàáâãäåảạăắằẳẵặấầẩẫậ", "EÈÉÊËẺẼẸẾỀỂỄỆ", "iìíîïỉĩị", "cç"]) {
      expect(new Set(codesOf(letters).map((code) => typeface.glyph(code).points.join())).size, letters).toBe(
        letters.length,
      );
    }
  }
});

test("capitals grow with the line, in Latin and in Cyrillic, and stand on the baseline", () => {
  const rowsOf = (height, letter) => {
    const typeface = new Typeface(height);
    const rows = typeface.glyph(letter.charCodeAt(0)).points.filter((_, i) => i % 2);
    expect(Math.max(...rows)).toBe(typeface.baseline - 1);
    return new Set(rows).size;
  };
  const heights = [8, 9, 12, 16, 18, 22, 26];
  expect(heights.map((height) => rowsOf(height, "H"))).toEqual([6, 6, 8, 9, 11, 14, 19]);
  expect([9, 22, 26].map((height) => rowsOf(height, "Н"))).toEqual([6, 14, 18]);
});

test.for([13, 15, 17])("mended, a bold r of %i rows stands clear of the next letter, and * is no speck", (height) => {
  const typeface = new Typeface(height, { bold: true, mended: true });
  const columns = (letter) => typeface.glyph(letter.charCodeAt(0)).points.filter((_, i) => i % 2 === 0);
  const gap = typeface.glyph(0x72).advance + Math.min(...columns("n")) - Math.max(...columns("r")) - 1;
  expect(gap).toBeGreaterThan(0);
  expect(new Set(columns("*")).size).toBe(5);
});

test("a character names the part that it needs", () => {
  expect(codesOf("aÿЖạ中！").map(glyphPartOf)).toEqual([
    null,
    null,
    "glyphs-extended",
    "glyphs-extended",
    "glyphs-cjk",
    "glyphs-cjk",
  ]);
});

test("packing loses nothing", () => {
  const pixel = fc.tuple(fc.integer({ min: -15, max: 3 }), fc.integer({ min: -4, max: 14 }));
  const bitmap = fc.record({ advance: fc.nat(12), ink: fc.uniqueArray(pixel, { selector: String, maxLength: 60 }) });
  const set = fc.uniqueArray(fc.tuple(fc.nat(9 * VARIANTS), bitmap), { selector: ([key]) => key, minLength: 1 });
  const property = fc.property(set, (entries) => {
    const inRows = (ink) => ink.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]).flatMap(([y, x]) => [x, y]);
    const glyphs = new Map(entries.map(([key, { advance, ink }]) => [key, { advance, points: inRows(ink) }]));
    const unpacked = new Map();
    for (const [first, last, digits] of packBlocks(glyphs, 4)) readGlyphs(first, last, bitsOf(digits), unpacked);
    expect(unpacked).toEqual(glyphs);
  });
  fc.assert(property, { numRuns: 40 });
});
