/** The part with the glyphs of Chinese and Japanese. */
import glyphs from "../../assets/fonts/generated/cjk.ts";
import { addGlyphs } from "../raster/glyph-sets.ts";

addGlyphs("glyphs-cjk", glyphs);
