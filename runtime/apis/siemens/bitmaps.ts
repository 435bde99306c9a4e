/** Siemens' packed pixels. The first pixel of a byte is in its highest bits, and each row starts a new byte. */
import { checkRange, notNull } from "../../java/lang/check.ts";
import { brightness } from "../../midp/lcdui/graphics.ts";
import { BLACK, type PixelRule, TRANSPARENT, WHITE } from "../common/pixels.ts";

/** The colours of the codes of one bit, and of two. */
const ONE_BIT = [WHITE, BLACK];
const TWO_BITS = [TRANSPARENT, WHITE, BLACK, BLACK];
/** In eight bits, this shade of red is transparent. */
const TRANSPARENT_CODE = 0xc0;

export type Depth = 1 | 2 | 8;

/** Eight bits are three of red, three of green and two of blue. */
export function colourOf(code: number, depth: Depth): number {
  if (depth < 8) return depth === 1 ? ONE_BIT[Number(code !== 0)] : TWO_BITS[code & 3];
  const level = (value: number, most: number): number => Math.round(((value & most) * 255) / most);
  const rgb = (level(code >> 5, 7) << 16) | (level(code >> 2, 7) << 8) | level(code, 3);
  return code === TRANSPARENT_CODE ? TRANSPARENT : BLACK | rgb;
}

/** The nearest code of one or two bits. */
export function codeOf(argb: number, depth: Depth): number {
  const dark = Number(brightness(argb) < 128);
  return depth === 1 ? dark : argb >= 0 ? 0 : 1 + dark;
}

/** Reads the colours of a bitmap. Past the end of the array, every code is 0. */
export function unpack(bytes: Int8Array, width: number, depth: Depth): PixelRule {
  const stride = strideOf(width, depth);
  notNull(bytes, "the bitmap");
  return (x, y) => colourOf((bytes[y * stride + ((x * depth) >> 3)] >> shiftOf(x, depth)) & (2 ** depth - 1), depth);
}

/** Writes a bitmap of the codes that `codeAt` gives. */
export function pack(bytes: Int8Array, width: number, height: number, depth: Depth, codeAt: PixelRule): void {
  const stride = strideOf(width, depth);
  if (width <= 0 || height <= 0) return;
  checkRange(bytes, 0, stride * height);
  bytes.fill(0, 0, stride * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) bytes[y * stride + ((x * depth) >> 3)] |= codeAt(x, y) << shiftOf(x, depth);
}

function shiftOf(x: number, depth: Depth): number {
  return 8 - depth - ((x * depth) & 7);
}

function strideOf(width: number, depth: Depth): number {
  return Math.ceil((width * depth) / 8);
}
