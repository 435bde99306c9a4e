/** Writes bitmaps in the form that `runtime/raster/glyph-sets.ts` describes and reads. */
import { BIAS, type Bitmap, type GlyphBlock, ZERO } from "../../runtime/raster/glyph-sets.ts";
import type { SourceFont } from "./source-font.ts";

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

function packRecord({ advance, points }: Bitmap): string {
  const xs = points.filter((_, i) => i % 2 === 0);
  const ys = points.filter((_, i) => i % 2 === 1);
  const digits = [advance];
  if (points.length > 0) {
    const left = Math.min(...xs);
    const bottom = Math.max(...ys);
    const rowLength = Math.ceil((Math.max(...xs) - left + 1) / 6);
    const rows = new Array<number>((bottom - Math.min(...ys) + 1) * rowLength).fill(0);
    xs.forEach((x, i) => {
      rows[(bottom - ys[i]) * rowLength + Math.floor((x - left) / 6)] |= 1 << ((x - left) % 6);
    });
    digits.push(left + BIAS, bottom + BIAS, rowLength, ...rows);
  }
  return String.fromCharCode(...digits.map((digit) => digit + ZERO));
}
