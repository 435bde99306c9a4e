/** What the font readers produce. */
import type { Bitmap } from "../../runtime/raster/glyph-sets.ts";

/** A font's bitmaps by character code. */
export type SourceFont = Map<number, Bitmap>;
