/** Windows and OS/2 bitmaps: 1 to 32 bits, with bit fields or run lengths. */
import { u16le, u32le } from "../bytes.ts";
import { type Bitmap, checkSize, damaged, OPAQUE } from "./bitmap.ts";

const FILE_HEADER = 14;
const OS2_HEADER = 12;
/** The first size of header that has a mask for alpha. */
const ALPHA_HEADER = 56;
const PLAIN = 0;
const RLE_8 = 1;
const RLE_4 = 2;
const BIT_FIELDS = 3;
const ALPHA_BIT_FIELDS = 6;

export function decodeBmp(bytes: Uint8Array): Bitmap {
  const headerSize = u32le(bytes, FILE_HEADER);
  const isOs2 = headerSize === OS2_HEADER;
  const width = isOs2 ? u16le(bytes, 18) : u32le(bytes, 18) | 0;
  // Rows run from the bottom up, unless the height is negative.
  const signedHeight = isOs2 ? u16le(bytes, 20) : u32le(bytes, 22) | 0;
  const height = Math.abs(signedHeight);
  checkSize(width, height);
  const depth = u16le(bytes, isOs2 ? 24 : 28);
  const compression = headerSize < 20 ? PLAIN : u32le(bytes, 30);
  const hasMasks = compression === BIT_FIELDS || compression === ALPHA_BIT_FIELDS;
  if (![1, 2, 4, 8, 16, 24, 32].includes(depth) || (compression > RLE_4 && !hasMasks)) damaged("its kind is unknown");

  const palette = new Int32Array(256).map(
    (_, i) => OPAQUE | u32le(bytes, FILE_HEADER + headerSize + i * (isOs2 ? 3 : 4)),
  );
  const data = bytes.subarray(u32le(bytes, 10));
  const rowStart = (row: number): number => (signedHeight < 0 ? row : height - 1 - row) * width;

  if (compression === RLE_8 || compression === RLE_4) {
    const pixels = new Int32Array(width * height).fill(palette[0]);
    readRuns(data, compression === RLE_4 ? 4 : 8, height, (x, row, index) => {
      if (x < width) pixels[rowStart(row) + x] = palette[index];
    });
    return { width, height, pixels };
  }

  const rowBytes = Math.ceil((width * depth) / 8);
  const stride = Math.ceil(rowBytes / 4) * 4;
  if (data.length < stride * (height - 1) + rowBytes) damaged("its pixels are cut short");
  const hasAlpha = headerSize >= ALPHA_HEADER || compression === ALPHA_BIT_FIELDS;
  const plainMasks = depth === 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, 0];
  const masks = hasMasks ? [54, 58, 62, 66].map((at, i) => (i < 3 || hasAlpha ? u32le(bytes, at) : 0)) : plainMasks;
  const [red, green, blue, alpha] = masks.map((mask, i) => channel(mask, i < 3 ? 0 : 255));

  const pixels = new Int32Array(width * height);
  for (let row = 0; row < height; row++) {
    for (let x = 0, to = rowStart(row); x < width; x++, to++) {
      if (depth <= 8) {
        pixels[to] = palette[packedIndex(data, row * stride, x, depth)];
      } else {
        const value = u32le(data, row * stride + (x * depth) / 8);
        pixels[to] = (alpha(value) << 24) | (red(value) << 16) | (green(value) << 8) | blue(value);
      }
    }
  }
  return { width, height, pixels };
}

/** Reads the bits under a mask as a level from 0 to 255. */
function channel(mask: number, absent: number): (value: number) => number {
  return (value) => (mask ? Math.round((((value & mask) >>> 0) * 255) / mask) : absent);
}

function packedIndex(data: Uint8Array, start: number, i: number, depth: number): number {
  return (data[start + ((i * depth) >> 3)] >> (8 - depth - ((i * depth) & 7))) & ((1 << depth) - 1);
}

/** Pairs of a count and a colour. A count of 0 is an escape: next row, end, a jump, or so many plain pixels. */
function readRuns(
  data: Uint8Array,
  depth: number,
  height: number,
  put: (x: number, row: number, index: number) => void,
): void {
  for (let at = 0, x = 0, row = 0; row < height; at += 2) {
    if (at + 2 > data.length) damaged("its pixels are cut short");
    const count = data[at];
    const code = data[at + 1];
    if (count > 0) {
      for (let i = 0; i < count; i++) put(x++, row, packedIndex(data, at + 1, i % (8 / depth), depth));
    } else if (code === 0) {
      x = 0;
      row++;
    } else if (code === 1) {
      return;
    } else if (code === 2) {
      at += 2;
      x += data[at];
      row += data[at + 1];
    } else {
      for (let i = 0; i < code; i++) put(x++, row, packedIndex(data, at + 2, i, depth));
      at += Math.ceil((code * depth) / 16) * 2;
    }
  }
}
