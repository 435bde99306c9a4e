/** Which optional part holds the glyph of a character. */

/** Each part with the first and last code of its ranges. Latin-1 is always loaded. */
export const GLYPH_PARTS: Readonly<Record<string, readonly (readonly [number, number])[]>> = {
  // Latin Extended, Greek, Cyrillic, Vietnamese, punctuation and symbols.
  "glyphs-extended": [
    [0x100, 0x52f],
    [0x1e00, 0x27bf],
  ],
  // CJK punctuation, kana, ideographs and full-width forms.
  "glyphs-cjk": [
    [0x3000, 0x9fff],
    [0xff00, 0xffef],
  ],
};

/** The part that a character needs, or null if it is always loaded or in no part. */
export function glyphPartOf(code: number): string | null {
  for (const [part, ranges] of Object.entries(GLYPH_PARTS)) {
    if (ranges.some(([first, last]) => code >= first && code <= last)) return part;
  }
  return null;
}
