/** Gathers characters from the source fonts into a set of glyphs, and writes the set as a module. */
import { writeFileSync } from "node:fs";
import { type Bitmap, VARIANTS } from "../../runtime/raster/glyph-codec.ts";
import { type Glyphs, packBlocks } from "./pack.ts";
import type { SourceFont } from "./sources.ts";

/** Ideographs are unpacked a few at a time, because a text picks them from all over their range. */
export const CODES_IN_BLOCK = 64;

export function add(glyphs: Glyphs, variant: number, font: SourceFont): void {
  for (const [code, bitmap] of font) glyphs.set(code * VARIANTS + variant, bitmap);
}

export function only(font: SourceFont, wanted: (code: number) => boolean): SourceFont {
  return new Map([...font].filter(([code]) => wanted(code)));
}

export function mapBitmaps(font: SourceFont, change: (bitmap: Bitmap) => Bitmap): SourceFont {
  return new Map([...font].map(([code, bitmap]) => [code, change(bitmap)]));
}

export function write(name: string, glyphs: Glyphs, codesInBlock: number): void {
  const lines = packBlocks(glyphs, codesInBlock)
    .map((block) => `  ${JSON.stringify(block)},\n`)
    .join("");
  const heading = "/** Written by scripts/fonts. The fonts and their licences are listed in ../README.md. */";
  const text = `${heading}\nexport default [\n${lines}] as [number, number, string][];\n`;
  writeFileSync(new URL(`../../assets/fonts/generated/${name}.ts`, import.meta.url), text);
}
