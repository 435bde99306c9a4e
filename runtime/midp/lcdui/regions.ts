/** Checks on the rectangles that games name in images and in arrays of pixels. */
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { ArrayIndexOutOfBoundsException } from "../../java/lang/throwable.ts";
import type { Surface } from "../../raster/surface.ts";

export function checkRegion(surface: Surface, x: number, y: number, width: number, height: number): void {
  const inside = x >= 0 && y >= 0 && x + width <= surface.width && y + height <= surface.height;
  checkArgument(inside, "the region reaches outside the image");
}

export function checkTransform(transform: number): void {
  checkArgument(transform === (transform & 7), "no such transform");
}

/** Checks that rows which start `stride` apart, which may be negative, all lie within `length` elements. */
export function checkRows(length: number, offset: number, stride: number, width: number, height: number): void {
  if (width <= 0 || height <= 0) return;
  const last = offset + (height - 1) * stride;
  if (Math.min(offset, last) < 0 || Math.max(offset, last) + width > length) {
    throw new ArrayIndexOutOfBoundsException(`${width}x${height} pixels from ${offset} do not fit in ${length}`);
  }
}

export function lengthOf(pixels: ArrayLike<number>): number {
  return notNull(pixels, "the array of pixels").length;
}
