/** A decoded image, and the limit on its size that every decoder obeys. */
import { FormatError } from "../format-error.ts";

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** 0xAARRGGBB, row by row, not premultiplied. */
  readonly pixels: Int32Array;
}

export const MAX_PIXELS = 16_000_000;
export const OPAQUE = 0xff << 24;

/** Refuses a size before any memory is taken for it. */
export function checkSize(width: number, height: number): void {
  if (!(width > 0 && height > 0)) damaged("it has no size");
  if (width * height > MAX_PIXELS) throw new FormatError(`The image is ${width}x${height}, over 16 megapixels.`);
}

export function damaged(why: string): never {
  throw new FormatError(`The image is damaged: ${why}.`);
}
