/** The bitmaps of every character that is loaded, in the form that `scripts/fonts` writes. */
import latin1 from "../../assets/fonts/generated/latin1.ts";
import { type Bitmap, bitsOf, type GlyphBlock, readGlyphs, VARIANTS } from "./glyph-codec.ts";

/** A variant is a drawing plus a size. A character that lacks a drawing is derived from its plain one. */
export const PLAIN = 0;
export const BOLD = 4;
export const MONOSPACE = 8;
/** Small, medium and large are 0, 1 and 2. This one serves any size that has no variant of its own. */
export const ANY_SIZE = 3;

/** Sizes from this one up are those of other handsets. They are packed apart, as sizes 0 to 2 of a second set. */
export const OTHER_SIZES = 4;

/** `packed` has the blocks that no character has been wanted from yet. */
const sets = [latin1, []].map((blocks) => ({
  packed: new Set<GlyphBlock>(blocks),
  bitmaps: new Map<number, Bitmap>(),
}));
export const loadedParts = new Set<string>();

/** Adds the characters of an optional part, whose sizes start at `firstSize`. Parts load before anything is drawn. */
export function addGlyphs(part: string, blocks: readonly GlyphBlock[], firstSize = 0): void {
  loadedParts.add(part);
  for (const block of blocks) sets[firstSize / OTHER_SIZES].packed.add(block);
}

export function findBitmap(code: number, size: number, drawing: number): Bitmap | undefined {
  const { packed, bitmaps } = sets[Number(size >= OTHER_SIZES)];
  for (const block of packed) {
    const [first, last, digits] = block;
    if (code >= first && code <= last && packed.delete(block)) readGlyphs(first, last, bitsOf(digits), bitmaps);
  }
  const key = code * VARIANTS + drawing;
  return bitmaps.get(key + (size % OTHER_SIZES)) ?? bitmaps.get(key + ANY_SIZE);
}

/** The outermost columns and rows that have ink. */
export function inkBounds({ points }: Bitmap): Record<"left" | "top" | "right" | "bottom", number> {
  const xs = points.filter((_, i) => i % 2 === 0);
  const ys = points.filter((_, i) => i % 2 === 1);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}
