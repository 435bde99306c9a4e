/** com.siemens.mp.ui.Image: bitmaps, mirroring and scaling for MIDP's images. */
import { notNull } from "../../java/lang/check.ts";
import { ArrayIndexOutOfBoundsException, IOException } from "../../java/lang/throwable.ts";
import { Phone } from "../../kernel/phone.ts";
import { Image } from "../../midp/lcdui/image.ts";
import { FLIP_X, FLIP_Y } from "../../raster/transform.ts";
import { imageFrom, putPixels, scaled, surfaceOf } from "../common/pixels.ts";
import { unpack } from "./bitmaps.ts";
import { NativeMem } from "./native-mem.ts";

const COLOR_BMP_8BIT = 5;

/** What lay behind an Image on a Siemens phone. Games use its static methods, which take and give MIDP's images. */
export class UiImage extends NativeMem {
  /** A byte for each pixel: three bits of red, three of green and two of blue. 0xC0 is transparent. */
  static readonly COLOR_BMP_8BIT = COLOR_BMP_8BIT;

  private $image: Image | null;

  /** A copy of another, the image in a file's bytes, or with no argument one that has no pixels. */
  constructor(source?: UiImage | Int8Array);
  /** A white image. */
  constructor(width: number, height: number);
  /** A file of the game, made to fit the screen if `scale`. */
  constructor(name: string, scale: boolean);
  /** A bitmap: of one bit, of two if `kind` is true, or of the type that `kind` names. */
  constructor(bitmap: Int8Array, width: number, height: number, kind?: boolean | number);
  constructor(
    source?: UiImage | Int8Array | number | string,
    a?: number | boolean,
    height = 0,
    kind?: boolean | number,
  ) {
    super();
    const width = Number(a);
    if (source === undefined) this.$image = null;
    else if (source instanceof UiImage) this.$image = source.$image && copyOf(source.$image, 0);
    else if (typeof source === "number") this.$image = Image.createImage(source, width);
    else if (typeof source === "string")
      this.$image = a ? UiImage.createImageWithScaling(source) : Image.createImage(source);
    else if (a === undefined) this.$image = Image.createImage(source, 0, notNull(source, "data").length);
    else if (typeof kind === "number") this.$image = UiImage.createRGBImage(source, width, height, kind);
    else this.$image = imageFrom(width, height, unpack(source, width, kind ? 2 : 1));
  }

  /** An image from one bit a pixel, where 1 is black. */
  static createImageFromBitmap(bitmap: Int8Array, width: number, height: number): Image {
    return imageFrom(width, height, unpack(bitmap, width, 1));
  }

  /** An image from two bits a pixel: 0 is transparent, 1 is white, and 2 and 3 are black. */
  static createTransparentImageFromBitmap(bitmap: Int8Array, width: number, height: number): Image {
    return imageFrom(width, height, unpack(bitmap, width, 2));
  }

  /** An image from a bitmap whose `type` is COLOR_BMP_8BIT. Any other throws IOException. */
  static createRGBImage(bitmap: Int8Array, width: number, height: number, type: number): Image {
    if (type !== COLOR_BMP_8BIT) throw new IOException(`There is no type of bitmap ${type}`);
    if (width <= 0 || height <= 0) throw new ArrayIndexOutOfBoundsException(`${width}x${height}`);
    return imageFrom(width, height, unpack(bitmap, width, 8));
  }

  /** A file of the game. One that is larger than the screen is shrunk to fit, and keeps its shape. */
  static createImageWithScaling(name: string): Image {
    const image = Image.createImage(name);
    const { screen } = Phone.current;
    const scale = Math.min(screen.width / image.getWidth(), screen.height / image.getHeight());
    const side = (before: number): number => Math.max(1, Math.round(before * scale));
    return scale < 1 ? scaled(image, side(image.getWidth()), side(image.getHeight())) : image;
  }

  /** A file of the game, as `Image.createImage` gives it. */
  static createImageWithoutScaling(name: string): Image {
    return Image.createImage(name);
  }

  /** Exchanges left and right, in the image itself. */
  static mirrorImageHorizontally(image: Image): void {
    replacePixels(image, copyOf(image, FLIP_X));
  }

  /** Exchanges top and bottom, in the image itself. */
  static mirrorImageVertically(image: Image): void {
    replacePixels(image, copyOf(image, FLIP_Y));
  }

  /** What lies behind an image. */
  static getNativeImage(image: Image): UiImage {
    const native = new UiImage();
    native.$image = notNull(image, "image");
    return native;
  }

  /** Makes `image` show the pixels of `native`, at their size. */
  protected static setNativeImage(image: Image, native: UiImage): void {
    const source = notNull(native, "native").$image as Image;
    Object.assign(notNull(image, "image"), new Image(surfaceOf(source), source.isMutable()));
  }

  /** The width in pixels. */
  getWidth(): number {
    return this.$image?.getWidth() ?? 0;
  }

  /** The height in pixels. */
  getHeight(): number {
    return this.$image?.getHeight() ?? 0;
  }
}

function copyOf(image: Image, transform: number): Image {
  const { width, height } = surfaceOf(image);
  return Image.createImage(image, 0, 0, width, height, transform);
}

function replacePixels(image: Image, { _surface: from }: Image): void {
  putPixels(image, 0, 0, from.width, from.height, (x, y) => from.pixel(x, y));
}
