/** Makes images from a rule for each pixel, and changes the pixels of one, which MIDP itself does not allow. */
import { notNull } from "../../java/lang/check.ts";
import { blankSurface, Image } from "../../midp/lcdui/image.ts";
import { swapRedAndBlue } from "../../raster/rgba.ts";
import type { Surface } from "../../raster/surface.ts";
import { work } from "../../raster/work.ts";

export const WHITE = -1;
export const BLACK = 0xff << 24;
export const TRANSPARENT = 0;

/** Gives 0xAARRGGBB. */
export type PixelRule = (x: number, y: number) => number;

/** An immutable image. */
export function imageFrom(width: number, height: number, rule: PixelRule): Image {
  const draft = Image.createImage(width, height);
  putPixels(draft, 0, 0, width, height, rule);
  return new Image(draft._surface, false);
}

export function surfaceOf(image: Image): Surface {
  return notNull(image, "image")._surface;
}

/** The surface of an image that is about to change. Immutable pixels are shared, so such an image becomes a mutable copy. */
export function surfaceToChange(image: Image): Surface {
  const { width, height, rgba, opaque } = surfaceOf(image);
  if (!image.isMutable()) {
    const copy = blankSurface(width, height, opaque ? WHITE : TRANSPARENT);
    copy.rgba.set(rgba);
    Object.assign(image, new Image(copy, true));
  }
  return image._surface;
}

/** Replaces the part of a rectangle that is inside the image. `rule` counts from the rectangle's corner. */
export function putPixels(
  image: Image,
  left: number,
  top: number,
  width: number,
  height: number,
  rule: PixelRule,
): void {
  const surface = surfaceToChange(image);
  const right = Math.min(left + width, surface.width);
  const bottom = Math.min(top + height, surface.height);
  for (let y = Math.max(0, top); y < bottom; y++) {
    for (let x = Math.max(0, left); x < right; x++) {
      const argb = rule(x - left, y - top);
      surface.rgba[y * surface.width + x] = swapRedAndBlue(argb);
      if (argb >> 24 !== -1) surface.opaque = false;
      work.done++;
    }
  }
}

/** A copy at another size, in which each pixel is the nearest of the original's. */
export function scaled(image: Image, width: number, height: number): Image {
  const from = surfaceOf(image);
  const nearest = (at: number, before: number, after: number): number => Math.floor(((at + 0.5) * before) / after);
  return imageFrom(width, height, (x, y) => from.pixel(nearest(x, from.width, width), nearest(y, from.height, height)));
}
