/** The part with the Cyrillic and Central European letters of the fonts of 21 and 26 rows. */
import glyphs from "../../assets/fonts/generated/large-extended.ts";
import { addGlyphs, OTHER_SIZES } from "../raster/glyph-sets.ts";

addGlyphs("glyphs-large-extended", glyphs, OTHER_SIZES);
