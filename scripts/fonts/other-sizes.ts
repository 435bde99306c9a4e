/** Writes the sizes that only some handsets have: one of 8 rows, and two of 21 and 26. */
import { BIAS, type Bitmap } from "../../runtime/raster/glyph-codec.ts";
import { FACES, type Face } from "../../runtime/raster/glyph-faces.ts";
import { ANY_SIZE, BOLD, inkBounds, MONOSPACE, OTHER_SIZES, PLAIN } from "../../runtime/raster/glyph-sets.ts";
import { shorten, trim } from "./edit.ts";
import { add, CODES_IN_BLOCK, mapBitmaps, only, write } from "./glyphs.ts";
import type { Glyphs } from "./pack.ts";
import { readX11, type SourceFont } from "./sources.ts";

const LARGE_SIZES = [
  { size: 5, latin: "18", cyrillic: "5" },
  { size: 6, latin: "24", cyrillic: "6" },
];
const SOFT_HYPHEN = 0xad;
const TINY_SPACE: Bitmap = { advance: 3, points: [] };

/**
 * Fixed squeezes these into four columns, where "M" reads as "H", or swells them to fill its cell. Each is redrawn for
 * the letters that share it, from the top of a capital down.
 */
const TINY_REDRAWN: Readonly<Record<string, string>> = {
  MМΜ: "#...# ##.## #.#.# #.#.# #...# #...#",
  NΝ: "#...# ##..# #.#.# #..## #...# #...#",
  W: "#...# #...# #.#.# #.#.# ##.## #...#",
  И: "#...# #..## #.#.# ##..# #...# #...#",
  ".": ". . . . . #",
  ",": ".. .. .. .. .. .# #.",
  ":": ". . # . . #",
  ";": ".. .. .# .. .. .# #.",
};
const CAPITAL_ROWS = 6;

const within = (code: number, first: number, last: number): boolean => code >= first && code <= last;
const isAscii = (code: number): boolean => within(code, 0x20, 0x7e);
const isLatin1 = (code: number): boolean => isAscii(code) || (within(code, 0xa0, 0xff) && code !== SOFT_HYPHEN);
const isGreek = (code: number): boolean => within(code, 0x386, 0x3ce);
const isCyrillic = (code: number): boolean =>
  within(code, 0x400, 0x45f) || within(code, 0x490, 0x491) || code === 0x2116;
/** Central European letters, the euro, and the quotes and dashes of ordinary text. */
const isMoreLatin = (code: number): boolean =>
  within(code, 0x100, 0x17f) || within(code, 0x2010, 0x2026) || code === 0x20ac;

export function writeOtherSizes(root: string): void {
  const tiny: Glyphs = new Map();
  const fixed = readX11(root, "misc/5x8");
  const wanted = only(fixed, (code) => [isLatin1, isMoreLatin, isGreek, isCyrillic].some((test) => test(code)));
  const proportional = mapBitmaps(wanted, (bitmap) => (bitmap.points.length > 0 ? trim(bitmap) : TINY_SPACE));
  for (const [letters, picture] of Object.entries(TINY_REDRAWN)) {
    for (const letter of letters) proportional.set(letter.charCodeAt(0), draw(picture));
  }
  add(tiny, PLAIN, proportional);
  add(tiny, MONOSPACE, only(fixed, isAscii));
  write("tiny", tiny, CODES_IN_BLOCK);

  const large: Glyphs = new Map();
  const extended: Glyphs = new Map();
  for (const { size, latin, cyrillic } of LARGE_SIZES) {
    const { ascent } = FACES.find((face) => face.size === size) as Face;
    const read = (name: string): SourceFont => mapBitmaps(readX11(root, name), (bitmap) => fitLine(bitmap, ascent));
    for (const [drawing, weight, cyrillicWeight] of [
      [PLAIN, "R", "h"],
      [BOLD, "B", "hb"],
    ] as const) {
      const variant = drawing + size - OTHER_SIZES;
      const font = read(`75dpi/helv${weight}${latin}`);
      add(large, variant, only(font, isLatin1));
      add(extended, variant, only(font, isMoreLatin));
      add(extended, variant, only(read(`75dpi/crox${cyrillic}${cyrillicWeight}_c`), isCyrillic));
    }
  }
  add(large, MONOSPACE + ANY_SIZE, only(readX11(root, "misc/10x20"), isAscii));
  write("large", large, 2 * CODES_IN_BLOCK);
  write("large-extended", extended, CODES_IN_BLOCK);
}

function draw(picture: string): Bitmap {
  const rows = picture.split(" ");
  const points = rows.flatMap((row, y) => [...row].flatMap((pixel, x) => (pixel === "#" ? [x, y - CAPITAL_ROWS] : [])));
  return { advance: rows[0].length + 1, points };
}

/** Shortens a glyph to its line, and lowers a lone accent to the highest place that the packed form can give it. */
function fitLine(bitmap: Bitmap, ascent: number): Bitmap {
  if (bitmap.points.length === 0) return bitmap;
  const drop = Math.max(0, -BIAS - inkBounds(bitmap).bottom);
  return shorten({ ...bitmap, points: bitmap.points.map((value, i) => (i % 2 ? value + drop : value)) }, ascent);
}
