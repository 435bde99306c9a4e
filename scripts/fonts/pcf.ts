/** Reads an X11 bitmap font in the Portable Compiled Format. */
import type { SourceFont } from "./source-font.ts";

const METRICS = 4;
const BITMAPS = 8;
const ENCODINGS = 32;
/** Bits and bytes most significant first, which is how Debian builds its fonts. */
const BIG_ENDIAN = 0xc;
const COMPRESSED_METRICS = 0x100;
const ABSENT = 0xffff;

export function readPcf(file: Buffer): SourceFont {
  const table = (type: number): Buffer => {
    for (let i = 0; i < file.readInt32LE(4); i++) {
      if (file.readInt32LE(8 + 16 * i) === type) return file.subarray(file.readInt32LE(20 + 16 * i));
    }
    throw new Error(`The font has no table ${type}.`);
  };
  const [metrics, bitmaps, encodings] = [METRICS, BITMAPS, ENCODINGS].map(table);
  const format = bitmaps.readInt32LE(0);
  if ((format & BIG_ENDIAN) !== BIG_ENDIAN || !(metrics.readInt32LE(0) & COMPRESSED_METRICS)) {
    throw new Error("Only big-endian fonts with compressed metrics are read.");
  }
  const padding = 1 << (format & 3);
  const rows = bitmaps.subarray(8 + 4 * bitmaps.readInt32BE(4) + 16);
  const [firstLow, lastLow, firstHigh, lastHigh] = [4, 6, 8, 10].map((at) => encodings.readUInt16BE(at));

  const font: SourceFont = new Map();
  let next = 14;
  for (let high = firstHigh; high <= lastHigh; high++) {
    for (let low = firstLow; low <= lastLow; low++, next += 2) {
      const index = encodings.readUInt16BE(next);
      if (index === ABSENT) continue;
      const [left, right, advance, ascent, descent] = [0, 1, 2, 3, 4].map((i) => metrics[6 + 5 * index + i] - 0x80);
      const start = bitmaps.readInt32BE(8 + 4 * index);
      const stride = Math.ceil((right - left) / (8 * padding)) * padding;
      const points: number[] = [];
      for (let y = 0; y < ascent + descent; y++) {
        for (let x = 0; x < right - left; x++) {
          if (rows[start + y * stride + (x >> 3)] & (0x80 >> (x & 7))) points.push(left + x, y - ascent);
        }
      }
      font.set((high << 8) | low, { advance, points });
    }
  }
  return font;
}
