/** Two corrections to the source font, which runs have from revision 2 of `Setup`. */
import type { Bitmap } from "./glyph-codec.ts";

const LETTER_R = 0x72;
const ASTERISK = 0x2a;
/** A star of five rows, as x and y from its top left. The font's own is a speck of three. */
const STAR = [2, 0, 0, 1, 2, 1, 4, 1, 1, 2, 2, 2, 3, 2, 0, 3, 2, 3, 4, 3, 2, 4];

/** A proportional glyph of one of the three usual sizes, as it should be. */
export function mend(bitmap: Bitmap, code: number, size: number, bold: boolean): Bitmap {
  // A bold "r" touches the next letter, so that "rn" reads as "m".
  if (code === LETTER_R && bold) return { ...bitmap, advance: bitmap.advance + 1 };
  if (code === ASTERISK) return { advance: 6, points: STAR.map((value, i) => (i % 2 ? value - 7 - size : value)) };
  return bitmap;
}
