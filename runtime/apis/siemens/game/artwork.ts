/** Joins the pixels and the mask of a Siemens sprite or tile into one image. */
import { checkArgument } from "../../../java/lang/check.ts";
import type { Image } from "../../../midp/lcdui/image.ts";
import type { Surface } from "../../../raster/surface.ts";
import { imageFrom, surfaceOf, TRANSPARENT } from "../../common/pixels.ts";
import { codeOf, unpack } from "../bitmaps.ts";
import { ExtendedImage } from "./extended-image.ts";

export type Picture = Image | ExtendedImage;

export function imageOf(picture: Picture): Image {
  return picture instanceof ExtendedImage ? picture.getImage() : picture;
}

export function opaqueSurface(picture: Picture): Surface {
  const surface = surfaceOf(imageOf(picture));
  checkArgument(surface.opaque, "The image has transparent pixels");
  return surface;
}

/** A copy of `pixels` that is transparent where `mask` is white. */
export function masked(pixels: Picture, mask: Picture | null): Image {
  const colours = opaqueSurface(pixels);
  const shape = mask && opaqueSurface(mask);
  const { width, height } = colours;
  checkArgument(width % 8 === 0, "The width must be a multiple of 8");
  checkArgument(!shape || (shape.width === width && shape.height === height), "The mask has another size");
  return imageFrom(width, height, (x, y) =>
    !shape || codeOf(shape.pixel(x, y), 1) ? colours.pixel(x, y) : TRANSPARENT,
  );
}

/** An image from one bit a pixel, where 1 is black. */
export function fromBits(bits: Int8Array, width: number, height: number): Image {
  checkArgument(bits == null || bits.length * 8 >= width * height, "The array is too short");
  return imageFrom(width, height, unpack(bits, width, 1));
}
