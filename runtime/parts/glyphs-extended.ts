/** The part with the glyphs of Latin Extended, Vietnamese, Greek, Cyrillic, punctuation and symbols. */
import glyphs from "../../assets/fonts/generated/extended.ts";
import { addGlyphs } from "../raster/glyph-sets.ts";

addGlyphs("glyphs-extended", glyphs);
