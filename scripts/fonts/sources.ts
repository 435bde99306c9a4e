/** Reads the source fonts, which Debian's `pcf2bdf` and `otf2bdf` turn into the text format BDF. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Bitmap } from "../../runtime/raster/glyph-codec.ts";

/** A font's bitmaps by character code. */
export type SourceFont = Map<number, Bitmap>;

const FUSION =
  "@fontsource/fusion-pixel-12px-proportional-sc/files/fusion-pixel-12px-proportional-sc-latin-400-normal.woff";

/** One of X11's fonts, such as "misc/6x10", from a system whose files start at `root`. */
export function readX11(root: string, name: string): SourceFont {
  return convert("pcf2bdf", join(root, "usr/share/fonts/X11", `${name}.pcf.gz`));
}

/** Fusion Pixel's outlines trace whole pixels at this size. */
export function readFusion(): SourceFont {
  return convert("otf2bdf", "-p", "12", "-r", "72", fileURLToPath(import.meta.resolve(FUSION)));
}

function convert(program: string, ...args: string[]): SourceFont {
  // otf2bdf ends with a status other than 0 even when it succeeds, so the output is what counts.
  const { stdout, stderr, error } = spawnSync(program, args, { encoding: "latin1", maxBuffer: 1 << 28 });
  if (!stdout?.includes("ENDFONT"))
    throw new Error(`${program} failed: ${error ?? stderr}. See assets/fonts/README.md.`);
  const font: SourceFont = new Map();
  const glyphs = /^ENCODING (\d+)$.*?^DWIDTH (\d+).*?^BBX ([-\d ]+)$.*?^BITMAP$(.*?)^ENDCHAR/gms;
  for (const [, code, advance, box, rows] of stdout.matchAll(glyphs)) {
    const [width, height, left, bottom] = box.split(" ").map(Number);
    const points: number[] = [];
    for (const [y, row] of rows.trim().split("\n").entries()) {
      for (let x = 0; x < width; x++) {
        if (Number.parseInt(row[x >> 2], 16) & (8 >> (x & 3))) points.push(left + x, y - height - bottom);
      }
    }
    font.set(Number(code), { advance: Number(advance), points });
  }
  return font;
}
