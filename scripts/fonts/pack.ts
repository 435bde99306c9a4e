/** Writes bitmaps in the form that `runtime/raster/glyph-sets.ts` describes and reads. */
import { BIAS, type Bitmap, type GlyphBlock, inkBounds, ZERO } from "../../runtime/raster/glyph-sets.ts";
import type { SourceFont } from "./sources.ts";

/** A longer gap between two characters starts a new block. */
const LONGEST_GAP = 256;

export function packBlocks(drawing: number, sizes: number, font: SourceFont): GlyphBlock[] {
  const blocks: { first: number; records: string[] }[] = [];
  let previous = -Infinity;
  for (const [code, bitmap] of [...font].sort(([a], [b]) => a - b)) {
    if (code - previous > LONGEST_GAP) blocks.push({ first: code, records: [] });
    const { first, records } = blocks[blocks.length - 1];
    records[code - first] = packRecord(bitmap);
    previous = code;
  }
  return blocks.map(({ first, records }) => [drawing, sizes, first, records.join(" ")]);
}

function packRecord(bitmap: Bitmap): string {
  const { advance, points } = bitmap;
  const digits = [advance];
  if (points.length > 0) {
    const { left, top, right, bottom } = inkBounds(bitmap);
    const rowLength = Math.ceil((right - left + 1) / 6);
    const rows = new Array<number>((bottom - top + 1) * rowLength).fill(0);
    for (let i = 0; i < points.length; i += 2) {
      const x = points[i] - left;
      rows[(bottom - points[i + 1]) * rowLength + Math.floor(x / 6)] |= 1 << (x % 6);
    }
    digits.push(left + BIAS, bottom + BIAS, rowLength, ...rows);
  }
  return String.fromCharCode(...digits.map((digit) => digit + ZERO));
}
