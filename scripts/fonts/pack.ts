/** Writes bitmaps in the form that `runtime/raster/glyph-codec.ts` describes and reads. */
import {
  BIAS,
  type Bitmap,
  CERTAIN,
  type GlyphBlock,
  LOWEST_STATE,
  MEASURE_BITS,
  readGlyphs,
  VARIANTS,
  ZERO,
} from "../../runtime/raster/glyph-codec.ts";
import { inkBounds } from "../../runtime/raster/glyph-sets.ts";

/** Bitmaps by `code * VARIANTS + variant`. */
export type Glyphs = Map<number, Bitmap>;

/** A block is unpacked whole, so larger ones are smaller in all, but slower to show their first character. */
export function packBlocks(glyphs: Glyphs, codesInBlock: number): GlyphBlock[] {
  const codes = [...new Set(Array.from(glyphs.keys(), (key) => Math.floor(key / VARIANTS)))].sort((a, b) => a - b);
  return Array.from({ length: Math.ceil(codes.length / codesInBlock) }, (_, i) => {
    const first = codes[i * codesInBlock];
    const last = codes[Math.min(codes.length, (i + 1) * codesInBlock) - 1];
    const bits = [...decisions(glyphs, first, last)];
    const chances: number[] = [];
    readGlyphs(first, last, (chance) => bits[chances.push(chance) - 1], new Map());
    return [first, last, encode(bits, chances)];
  });
}

function* decisions(glyphs: Glyphs, first: number, last: number): Generator<number> {
  for (let code = first; code <= last; code++) {
    const variants = Array.from({ length: VARIANTS }, (_, variant) => glyphs.get(code * VARIANTS + variant));
    const present = variants.some(Boolean);
    yield Number(present);
    for (const bitmap of present ? variants : []) {
      yield Number(bitmap !== undefined);
      if (bitmap) yield* describe(bitmap);
    }
  }
}

function* describe(bitmap: Bitmap): Generator<number> {
  const { advance, points } = bitmap;
  const { left, top, right, bottom } =
    points.length > 0 ? inkBounds(bitmap) : { left: 0, top: 0, right: -1, bottom: -1 };
  const width = right - left + 1;
  const height = bottom - top + 1;
  for (const measure of [width, height, left + BIAS, bottom + BIAS, advance - right - 1 + BIAS]) {
    if (measure >> MEASURE_BITS !== 0) throw new Error(`A glyph's measure, ${measure}, is out of range.`);
    for (let shift = MEASURE_BITS - 1; shift >= 0; shift--) yield (measure >> shift) & 1;
  }
  const pixels = new Array<number>(width * height).fill(0);
  for (let i = 0; i < points.length; i += 2) pixels[(points[i + 1] - top) * width + points[i] - left] = 1;
  yield* pixels;
}

/** The reverse of `bitsOf`, step by step from the last decision. */
function encode(bits: number[], chances: number[]): string {
  const digits: number[] = [];
  let state = LOWEST_STATE;
  const shedBelow = (limit: number): void => {
    for (; state >= limit; state >>= 6) digits.push(state % 64);
  };
  for (let i = bits.length - 1; i >= 0; i--) {
    const share = bits[i] ? chances[i] : CERTAIN - chances[i];
    shedBelow((LOWEST_STATE / CERTAIN) * 64 * share);
    state = Math.floor(state / share) * CERTAIN + (state % share) + (bits[i] ? 0 : chances[i]);
  }
  shedBelow(1);
  return digits
    .reverse()
    .map((digit) => String.fromCharCode(digit + ZERO))
    .join("");
}
