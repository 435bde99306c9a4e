/** The part with the font of 8 rows, for the smallest screens. */
import glyphs from "../../assets/fonts/generated/tiny.ts";
import { addGlyphs, OTHER_SIZES } from "../raster/glyph-sets.ts";

addGlyphs("glyphs-tiny", glyphs, OTHER_SIZES);
