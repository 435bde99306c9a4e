/** Writes a bitmap as a PNG, with the same bytes every time. */

import { zlibSync } from "fflate";
import { concat } from "../bytes.ts";
import { crc32 } from "../crc32.ts";
import type { Bitmap } from "./bitmap.ts";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const [RGB, INDEXED, RGBA] = [2, 3, 6];

/** Has an alpha channel only if a pixel needs one. With `indexed`, up to 256 colours are written with a palette. */
export function encodePng({ width, height, pixels }: Bitmap, { indexed = false } = {}): Uint8Array {
  const palette = indexed ? paletteOf(pixels) : null;
  const hasAlpha = pixels.some((argb) => argb >>> 24 !== 255);
  const channels = palette ? 1 : hasAlpha ? 4 : 3;
  const rows = new Uint8Array((width * channels + 1) * height);
  let to = 0;
  pixels.forEach((argb, i) => {
    // Each row opens with its filter: none.
    if (i % width === 0) to++;
    if (palette) {
      rows[to++] = palette.get(argb) as number;
      return;
    }
    rows[to++] = argb >> 16;
    rows[to++] = argb >> 8;
    rows[to++] = argb;
    if (hasAlpha) rows[to++] = argb >> 24;
  });

  const colours = [...(palette?.keys() ?? [])];
  const type = palette ? INDEXED : hasAlpha ? RGBA : RGB;
  const parts = [Uint8Array.from(SIGNATURE), chunk("IHDR", [...word(width), ...word(height), 8, type, 0, 0, 0])];
  if (palette)
    parts.push(
      chunk(
        "PLTE",
        colours.flatMap((argb) => word(argb).slice(1)),
      ),
    );
  if (palette && hasAlpha)
    parts.push(
      chunk(
        "tRNS",
        colours.map((argb) => argb >>> 24),
      ),
    );
  return concat([...parts, chunk("IDAT", zlibSync(rows, { level: 9 })), chunk("IEND", [])]);
}

/** The index of each colour, or null if there are too many. */
function paletteOf(pixels: Int32Array): Map<number, number> | null {
  const palette = new Map<number, number>();
  for (const argb of pixels) {
    if (!palette.has(argb)) palette.set(argb, palette.size);
    if (palette.size > 256) return null;
  }
  return palette;
}

function chunk(type: string, body: ArrayLike<number>): Uint8Array {
  const named = concat([Uint8Array.from(type, (char) => char.charCodeAt(0)), Uint8Array.from(body)]);
  return concat([Uint8Array.from(word(body.length)), named, Uint8Array.from(word(crc32(named)))]);
}

function word(value: number): number[] {
  return [value >>> 24, (value >> 16) & 255, (value >> 8) & 255, value & 255];
}
