/** Small changes that make the source fonts' bitmaps fit the phone's lines. */
import type { Bitmap } from "../../runtime/raster/glyph-codec.ts";
import { inkBounds } from "../../runtime/raster/glyph-sets.ts";

/** Keeps the pixels that `place` gives a position to. */
function remap({ advance, points }: Bitmap, place: (x: number, y: number) => number[]): Bitmap {
  return { advance, points: points.flatMap((x, i) => (i % 2 ? [] : place(x, points[i + 1]))) };
}

/** The accent of a letter: its pixels that lie above or below the bare letter. Alone, it sits on the letter before. */
export function accentOf(accented: Bitmap, bare: Bitmap): Bitmap {
  const { top, bottom } = inkBounds(bare);
  return { ...remap(accented, (x, y) => (y < top || y > bottom ? [x - bare.advance, y] : [])), advance: 0 };
}

/** Gives a character of a monospaced font its own width. */
export function trim(bitmap: Bitmap): Bitmap {
  if (bitmap.points.length === 0) return bitmap;
  const { left, right } = inkBounds(bitmap);
  return { ...remap(bitmap, (x, y) => [x - left, y]), advance: right - left + 2 };
}

/** Shortens a glyph that is taller than `ascent`, such as a capital with two accents, by dropping rows that repeat. */
export function shorten(bitmap: Bitmap, ascent: number): Bitmap {
  const { top } = inkBounds(bitmap);
  if (top >= -ascent) return bitmap;
  const rowAt = (row: number): string =>
    remap(bitmap, (x, y) => (y === row ? [x] : []))
      .points.sort()
      .join();
  for (let spare = -1; spare > top; spare--) {
    if (rowAt(spare) !== rowAt(spare - 1) && rowAt(spare) !== "") continue;
    return shorten(
      remap(bitmap, (x, y) => (y === spare ? [] : [x, y < spare ? y + 1 : y])),
      ascent,
    );
  }
  return bitmap;
}
