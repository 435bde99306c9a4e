/** The bitmaps of every character that is loaded, in the form that `scripts/fonts` writes. */
import latin1 from "../../assets/fonts/generated/latin1.ts";

/** The drawings that a size may have. A character that lacks one is derived from its plain drawing. */
export const PLAIN = 0;
export const BOLD = 1;
export const MONOSPACE = 2;

/**
 * Consecutive characters of one drawing. `sizes` has bit 0 for small, 1 for medium and 2 for large. `records` holds one
 * record for each code from `first` on, separated by spaces; an absent character has an empty one.
 *
 * A record is digits of base 64, which count from `ZERO`: the advance, the first column and the lowest row below the
 * baseline (both plus `BIAS`), the digits in a row, and then the rows from the bottom up, leftmost pixel in bit 0.
 */
export type GlyphBlock = readonly [drawing: number, sizes: number, first: number, records: string];
export const ZERO = 0x3f;
export const BIAS = 16;

export interface Bitmap {
  advance: number;
  /** x and y of each pixel of ink. y is 0 in the first row below the baseline. */
  points: number[];
}

const blocks: GlyphBlock[] = [...latin1];
const splitRecords: string[][] = [];

/** Adds the characters of an optional part. Parts load before anything is drawn. */
export function addGlyphs(set: readonly GlyphBlock[]): void {
  blocks.push(...set);
}

export function findBitmap(code: number, size: number, drawing: number): Bitmap | null {
  for (const [index, [blockDrawing, sizes, first, records]] of blocks.entries()) {
    if (blockDrawing !== drawing || !(sizes & (1 << size)) || code < first) continue;
    splitRecords[index] ??= records.split(" ");
    const record = splitRecords[index][code - first];
    if (record) return unpack(record);
  }
  return null;
}

function unpack(record: string): Bitmap {
  const [advance, left, bottom, rowLength, ...digits] = Array.from(record, (digit) => digit.charCodeAt(0) - ZERO);
  const points: number[] = [];
  digits.forEach((digit, i) => {
    for (let bit = 0; bit < 6; bit++) {
      if (digit & (1 << bit))
        points.push(left - BIAS + (i % rowLength) * 6 + bit, bottom - BIAS - Math.floor(i / rowLength));
    }
  });
  return { advance, points };
}

/** The outermost columns and rows that have ink. */
export function inkBounds({ points }: Bitmap): Record<"left" | "top" | "right" | "bottom", number> {
  const xs = points.filter((_, i) => i % 2 === 0);
  const ys = points.filter((_, i) => i % 2 === 1);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}
