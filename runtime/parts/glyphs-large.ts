/** The part with the Latin-1 of the fonts of 21 and 26 rows. */
import glyphs from "../../assets/fonts/generated/large.ts";
import { addGlyphs, OTHER_SIZES } from "../raster/glyph-sets.ts";

addGlyphs("glyphs-large", glyphs, OTHER_SIZES);
