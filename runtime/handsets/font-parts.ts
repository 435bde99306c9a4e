/** The parts that hold the sizes of font which only some handsets have. */
import { isCompact, type Setup } from "../kernel/setup.ts";
import { faceFor } from "../raster/glyph-faces.ts";

const TINY = 4;

/** The parts to add to a launch that has `parts` so far. */
export function fontParts(setup: Pick<Setup, "revision" | "height" | "handset">, parts: readonly string[]): string[] {
  const sizes = setup.handset.fontHeights.map((height) => faceFor(height).size);
  const large = parts.includes("glyphs-extended") ? ["glyphs-large", "glyphs-large-extended"] : ["glyphs-large"];
  return [
    ...(isCompact(setup) || sizes.includes(TINY) ? ["glyphs-tiny"] : []),
    ...(sizes.some((size) => size > TINY) ? large : []),
  ];
}
