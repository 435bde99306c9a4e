/** The bitmaps of every character that is loaded, in the form that `scripts/fonts` writes. */
import latin1 from "../../assets/fonts/generated/latin1.ts";
import { type Bitmap, bitsOf, type GlyphBlock, readGlyphs, VARIANTS } from "./glyph-codec.ts";

/** A variant is a drawing plus a size. A character that lacks a drawing is derived from its plain one. */
export const PLAIN = 0;
export const BOLD = 4;
export const MONOSPACE = 8;
/** Small, medium and large are 0, 1 and 2. This one serves any size that has no variant of its own. */
export const ANY_SIZE = 3;

/** The blocks that no character has been wanted from yet. */
const packed = new Set<GlyphBlock>(latin1);
export const loadedParts = new Set<string>();
const bitmaps = new Map<number, Bitmap>();

/** Adds the characters of an optional part. Parts load before anything is drawn. */
export function addGlyphs(part: string, blocks: readonly GlyphBlock[]): void {
  loadedParts.add(part);
  for (const block of blocks) packed.add(block);
}

export function findBitmap(code: number, size: number, drawing: number): Bitmap | undefined {
  for (const block of packed) {
    const [first, last, digits] = block;
    if (code >= first && code <= last && packed.delete(block)) readGlyphs(first, last, bitsOf(digits), bitmaps);
  }
  const key = code * VARIANTS + drawing;
  return bitmaps.get(key + size) ?? bitmaps.get(key + ANY_SIZE);
}

/** The outermost columns and rows that have ink. */
export function inkBounds({ points }: Bitmap): Record<"left" | "top" | "right" | "bottom", number> {
  const xs = points.filter((_, i) => i % 2 === 0);
  const ys = points.filter((_, i) => i % 2 === 1);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}
