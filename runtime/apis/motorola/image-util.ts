/** com.motorola.game.ImageUtil. */
import { checkArgument, checkRange } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import type { Image } from "../../midp/lcdui/image.ts";
import { BLACK, putPixels, scaled, surfaceOf } from "../common/pixels.ts";

type Region = [x: number, y: number, width: number, height: number, pixels: Int32Array];

/** Reads, writes and scales the pixels of images. A pixel is 0xRRGGBB, and they run row by row. */
export class ImageUtil extends JavaObject {
  /** Repeats or leaves out pixels. */
  static readonly SCALE_REPLICATE = 0;
  /** Optional on Motorola's phones, and here the same as SCALE_REPLICATE. */
  static readonly SCALE_AREA = 1;
  /** Optional on Motorola's phones, and here the same as SCALE_REPLICATE. */
  static readonly SCALE_SMOOTH = 2;

  /** Copies all of an image, or a region of it, into an array. */
  static getPixels(image: Image, ...where: Region | [pixels: Int32Array]): void {
    const [x, y, width, height, pixels] = regionOf(image, where);
    image.getRGB(pixels, 0, width, x, y, width, height);
    for (let i = 0; i < width * height; i++) pixels[i] &= ~BLACK;
  }

  /** Copies an array over all of a mutable image, or a region of it. */
  static setPixels(image: Image, ...where: Region | [pixels: Int32Array]): void {
    const [left, top, width, height, pixels] = regionOf(image, where);
    checkArgument(image.isMutable(), "The image is immutable");
    putPixels(image, left, top, width, height, (x, y) => BLACK | pixels[y * width + x]);
  }

  /** An immutable copy at another size. */
  static getScaleImage(image: Image, width: number, height: number, method: number): Image {
    checkArgument(method >= 0 && method <= ImageUtil.SCALE_SMOOTH, `There is no method of scaling ${method}`);
    return scaled(image, width, height);
  }
}

function regionOf(image: Image, where: Region | [pixels: Int32Array]): Region {
  const { width, height } = surfaceOf(image);
  const region: Region = where.length === 1 ? [0, 0, width, height, where[0]] : where;
  checkRange(region[4], 0, region[2] * region[3]);
  return region;
}
