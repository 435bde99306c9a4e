/** Nokia's pixel formats: how a game's arrays of shorts, ints and bits stand for colours. */
import { IllegalArgumentException } from "../../java/lang/throwable.ts";
import { checkRows } from "../../midp/lcdui/regions.ts";
import { OPAQUE } from "../../raster/blend.ts";

/** The widths in bits of a pixel's channels. Blue is lowest. */
export interface Layout {
  readonly alpha: number;
  readonly red: number;
  readonly green: number;
  readonly blue: number;
}

/** A format's number spells out its widths. */
const layoutOf = (format: number): Layout => ({
  alpha: Math.floor(format / 1000),
  red: Math.floor(format / 100) % 10,
  green: Math.floor(format / 10) % 10,
  blue: format % 10,
});

const layouts = (...formats: number[]): Map<number, Layout> =>
  new Map(formats.map((format) => [format, layoutOf(format)]));
const SHORT_LAYOUTS = /* @__PURE__ */ layouts(4444, 444, 555, 1555, 565);
const INT_LAYOUTS = /* @__PURE__ */ layouts(888, 8888);

export const BITS_IN_ROWS = 1;
export const BITS_IN_COLUMNS = -1;

export function findLayout(pixels: Int16Array | Int32Array, format: number): Layout {
  return (pixels.BYTES_PER_ELEMENT === 2 ? SHORT_LAYOUTS : INT_LAYOUTS).get(format) ?? unsupported(format);
}

function unsupported(format: number): never {
  throw new IllegalArgumentException(`pixel format ${format} is not supported for this array`);
}

export function toArgb(pixel: number, { alpha, red, green, blue }: Layout): number {
  const top = alpha ? widen(pixel >> (red + green + blue), alpha) << 24 : OPAQUE;
  return top | (widen(pixel >> (green + blue), red) << 16) | (widen(pixel >> blue, green) << 8) | widen(pixel, blue);
}

export function fromArgb(argb: number, { alpha, red, green, blue }: Layout): number {
  const upper = (narrow(argb >> 24, alpha) << red) | narrow(argb >> 16, red);
  return (((upper << green) | narrow(argb >> 8, green)) << blue) | narrow(argb, blue);
}

/** Repeats a channel's bits until they fill eight, so that its highest level is 255. */
function widen(channel: number, bits: number): number {
  const high = (channel << (8 - bits)) & 255;
  return bits === 1 ? -(high >> 7) & 255 : high | (high >> bits);
}

function narrow(channel: number, bits: number): number {
  return (channel & 255) >> (8 - bits);
}

/**
 * Where a pixel of a 1-bit format is, as 8 times its byte plus its bit. `offset` and `scanLength` count pixels. In rows,
 * a byte's highest bit is leftmost; in columns, a byte is eight rows with its lowest bit on top.
 */
export function bitOf(format: number, offset: number, scanLength: number, x: number, y: number): number {
  if (format === BITS_IN_ROWS) return (offset + y * scanLength + x) ^ 7;
  const row = y + ((offset / scanLength) | 0);
  return 8 * ((row >> 3) * scanLength + ((offset % scanLength) | 0) + x) + (row & 7);
}

export function checkBits(
  pixels: Int8Array,
  mask: Int8Array | null,
  format: number,
  offset: number,
  scanLength: number,
  width: number,
  height: number,
): void {
  if (format !== BITS_IN_ROWS && format !== BITS_IN_COLUMNS) unsupported(format);
  const bytes = Math.min(pixels.length, (mask ?? pixels).length);
  if (format === BITS_IN_ROWS) checkRows(8 * bytes, offset, scanLength, width, height);
  else if (height > 0) {
    const top = (offset / scanLength) | 0;
    const bands = ((top + height - 1) >> 3) - (top >> 3) + 1;
    checkRows(bytes, bitOf(format, offset, scanLength, 0, 0) >> 3, scanLength, width, bands);
  }
}

export function isSet(bytes: Int8Array, bit: number): boolean {
  return ((bytes[bit >> 3] >> (bit & 7)) & 1) === 1;
}

export function putBit(bytes: Int8Array, bit: number, on: boolean): void {
  bytes[bit >> 3] = (bytes[bit >> 3] & ~(1 << (bit & 7))) | (Number(on) << (bit & 7));
}
