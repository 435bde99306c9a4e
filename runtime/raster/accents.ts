/** Builds Latin-1's accented letters from letters and accents, which is smaller than storing them in every drawing. */
import type { Bitmap } from "./glyph-codec.ts";
import { findBitmap, inkBounds, PLAIN } from "./glyph-sets.ts";

export const DOTLESS_I = 0x131;
const CEDILLA = 0x327;

export function composeBitmap(code: number, size: number, drawing: number, ascent: number): Bitmap | null {
  const parts = String.fromCharCode(code).normalize("NFD");
  if (code > 0xff || parts.length < 2) return null;
  const letter = findBitmap(parts[0] === "i" ? DOTLESS_I : parts.charCodeAt(0), size, drawing) as Bitmap;
  const accent = parts.charCodeAt(1);
  return addAccent(letter, findBitmap(accent, size, PLAIN) as Bitmap, accent === CEDILLA, ascent);
}

/** Centres an accent on a letter. One that goes above leaves a row free, if `ascent` has room for that. */
export function addAccent(letter: Bitmap, accent: Bitmap, below: boolean, ascent: number): Bitmap {
  const under = inkBounds(letter);
  const over = inkBounds(accent);
  const dx = (under.left + under.right - over.left - over.right + 1) >> 1;
  const dy = below ? 0 : Math.max(under.top - 2 - over.bottom, -ascent - over.top);
  return { ...letter, points: [...letter.points, ...accent.points.map((value, i) => value + (i % 2 ? dy : dx))] };
}
