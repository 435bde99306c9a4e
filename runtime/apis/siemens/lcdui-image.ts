/** com.siemens.mp.lcdui.Image: single pixels, and pictures in files. */
import { signed } from "../../formats/bytes.ts";
import { ByteArrayInputStream } from "../../java/io/byte-array-input-stream.ts";
import { IOException } from "../../java/lang/throwable.ts";
import { Phone } from "../../kernel/phone.ts";
import { Image } from "../../midp/lcdui/image.ts";
import { checkRegion } from "../../midp/lcdui/regions.ts";
import type { Surface } from "../../raster/surface.ts";
import { putPixels, scaled, surfaceOf } from "../common/pixels.ts";
import { readFile, writeFile } from "./card.ts";
import { resolvePath } from "./paths.ts";
import { UiImage } from "./ui-image.ts";

const BMP_HEADER = 54;

/** More for MIDP's images, on the later Siemens phones. */
export class LcduiImage extends UiImage {
  /** A picture that `File` has written, stretched to the screen if `fullScreen`. */
  static createImageFromFile(name: string, fullScreen: boolean): Image;
  /** The same at a size. A side of 0 follows the other, and two leave the size as it is. */
  static createImageFromFile(name: string, width: number, height: number): Image;
  static createImageFromFile(name: string, first: number | boolean, second = 0): Image {
    const bytes = readFile(resolvePath(name));
    if (!bytes) throw new IOException(`There is no file ${name}`);
    const image = Image.createImage(new ByteArrayInputStream(bytes));
    const { width, height } = first === true ? Phone.current.screen : { width: Number(first), height: second };
    if (width <= 0 && height <= 0) return image;
    const shape = image.getWidth() / image.getHeight();
    return scaled(
      image,
      width > 0 ? width : Math.max(1, Math.round(height * shape)),
      height > 0 ? height : Math.max(1, Math.round(width / shape)),
    );
  }

  /** Writes an image to a file of `File`'s, as a BMP of 24 bits. */
  static writeBmpToFile(image: Image, name: string): void {
    writeFile(resolvePath(name), encodeBmp(surfaceOf(image)));
  }

  /** A pixel, as 0xAARRGGBB. */
  static getPixelColor(image: Image, x: number, y: number): number {
    checkRegion(surfaceOf(image), x, y, 1, 1);
    return surfaceOf(image).pixel(x, y);
  }

  /** Replaces a pixel with 0xAARRGGBB, also in an immutable image. */
  static setPixelColor(image: Image, x: number, y: number, argb: number): void {
    checkRegion(surfaceOf(image), x, y, 1, 1);
    putPixels(image, x, y, 1, 1, () => argb);
  }
}

/** The rows run from the bottom up, and each is padded to four bytes. */
function encodeBmp(surface: Surface): Int8Array {
  const { width, height } = surface;
  const stride = (width * 3 + 3) & ~3;
  const bytes = new Uint8Array(BMP_HEADER + stride * height);
  const view = new DataView(bytes.buffer);
  bytes.set([0x42, 0x4d]);
  // The seventh word holds the number of planes, and the bits in a pixel.
  const header = [bytes.length, 0, BMP_HEADER, 40, width, height, 1 | (24 << 16)];
  for (const [index, word] of header.entries()) view.setUint32(2 + 4 * index, word, true);
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = BMP_HEADER + (height - 1 - y) * stride; x < width; x++) {
      for (let shift = 0; shift < 24; shift += 8) bytes[at++] = surface.pixel(x, y) >> shift;
    }
  }
  return signed(bytes);
}
