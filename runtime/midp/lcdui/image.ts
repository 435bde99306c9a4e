/** MIDP's `Image`: pixels that are decoded, copied or drawn on. */

import { unsigned } from "../../formats/bytes.ts";
import { FormatError } from "../../formats/format-error.ts";
import { MAX_PIXELS } from "../../formats/image/bitmap.ts";
import { decodeImage, MissingDecoderError } from "../../formats/image/decode.ts";
import type { InputStream } from "../../java/io/input-stream.ts";
import { readAll } from "../../java/io/read-all.ts";
import { checkArgument, checkRange, checkState, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { IllegalArgumentException, IOException, OutOfMemoryError, type Throwable } from "../../java/lang/throwable.ts";
import { Phone } from "../../kernel/phone.ts";
import { drawSurface } from "../../raster/blit.ts";
import { Pen } from "../../raster/pen.ts";
import { swapRedAndBlue } from "../../raster/rgba.ts";
import { Surface } from "../../raster/surface.ts";
import { SWAP_AXES } from "../../raster/transform.ts";
import { SLOW_STEP, work } from "../../raster/work.ts";
import { type Graphics, newGraphics } from "./graphics.ts";
import { checkRegion, checkRows, checkTransform, lengthOf } from "./regions.ts";

/** A picture. One made from a size is mutable, and is drawn on through `getGraphics`; every other is immutable. */
export class Image extends JavaObject {
  /** @internal */
  readonly _surface: Surface;
  private readonly $mutable: boolean;

  /** @internal */
  constructor(surface: Surface, mutable: boolean) {
    super();
    this._surface = surface;
    this.$mutable = mutable;
    surface.freeze(!mutable);
  }

  /** A mutable image, opaque and white. */
  static createImage(width: number, height: number): Image;
  /** Decodes a PNG, JPEG, GIF or BMP: a file of the game such as "/ship.png", or a stream. Throws IOException. */
  static createImage(source: string | InputStream): Image;
  /** An immutable snapshot of an image. */
  static createImage(source: Image): Image;
  /** Decodes part of an array. Throws IllegalArgumentException if it is not an image. */
  static createImage(data: Int8Array, offset: number, length: number): Image;
  /** An immutable copy of a region, under one of `Sprite`'s `TRANS_` transforms. */
  static createImage(source: Image, x: number, y: number, width: number, height: number, transform: number): Image;
  static createImage(source: number | string | InputStream | Image | Int8Array, ...rest: number[]): Image {
    const [a, b, width, height, transform] = rest.map((value) => value | 0);
    notNull(source, "the image's source");
    if (typeof source === "number") return new Image(blankSurface(source, a, -1), true);
    if (source instanceof Image) {
      if (rest.length > 0) return source.$region(a, b, width, height, transform);
      return source.$mutable ? source.$region(0, 0, source.getWidth(), source.getHeight(), 0) : source;
    }
    if (ArrayBuffer.isView(source)) {
      // MIDP counts an empty range as one that is not in the array.
      checkRange(source, a, b || -1);
      return decode(unsigned(source).subarray(a, a + b), IllegalArgumentException);
    }
    if (typeof source !== "string") return decode(readAll(source), IOException);
    const bytes = Phone.current.bundle.resource(source);
    if (!bytes) throw new IOException(`The game has no file ${source}`);
    return decode(bytes, IOException, `${source}: `);
  }

  /** An immutable image from 0xAARRGGBB pixels, which are copied. Without `processAlpha` they are all opaque. */
  static createRGBImage(pixels: Int32Array, width: number, height: number, processAlpha: boolean): Image {
    checkRows(lengthOf(pixels), 0, width | 0, width | 0, height | 0);
    checkSize(width | 0, height | 0);
    return new Image(new Surface(width | 0, height | 0, 0).load(pixels, processAlpha), false);
  }

  /** The width in pixels. */
  getWidth(): number {
    return this._surface.width;
  }

  /** The height in pixels. */
  getHeight(): number {
    return this._surface.height;
  }

  /** Whether the image can be drawn on. */
  isMutable(): boolean {
    return this.$mutable;
  }

  /** A new `Graphics` that draws on this image, which must be mutable. */
  getGraphics(): Graphics {
    checkState(this.$mutable, "the image is immutable");
    return newGraphics(this._surface);
  }

  /** Copies a region into an array as 0xAARRGGBB, in rows that start `scanLength` apart. */
  getRGB(
    out: Int32Array,
    offset: number,
    scanLength: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ): void {
    const { rgba, width: stride } = this._surface;
    const room = lengthOf(out);
    checkRegion(this._surface, x | 0, y | 0, width | 0, height | 0);
    checkArgument(Math.abs(scanLength) >= width, "scanLength is less than the width");
    checkRows(room, offset, scanLength, width, height);
    if (width <= 0 || height <= 0) return;
    work.done += width * height;
    for (let row = 0; row < height; row++) {
      const to = offset + row * scanLength;
      const from = ((y | 0) + row) * stride + (x | 0);
      for (let i = 0; i < width; i++) out[to + i] = swapRedAndBlue(rgba[from + i]);
    }
  }

  private $region(x: number, y: number, width: number, height: number, transform: number): Image {
    const source = this._surface;
    checkTransform(transform);
    checkRegion(source, x, y, width, height);
    // Any colour that is drawn over nothing stays as it is.
    const copy = transform & SWAP_AXES ? blankSurface(height, width, 0) : blankSurface(width, height, 0);
    drawSurface(new Pen(copy), source, x, y, width, height, transform, 0, 0);
    // Games cut opaque tiles out of sheets that are not, and those can then be copied by rows.
    copy.opaque = source.opaque || copy.rgba.every((colour) => colour >> 24 === -1);
    return new Image(copy, false);
  }
}

/** @internal A surface of one colour, for an image of a size that a game chose. */
export function blankSurface(width: number, height: number, argb: number): Surface {
  checkSize(width | 0, height | 0);
  return new Surface(width | 0, height | 0, argb);
}

/** @internal What a screen or an item shows of an image: MIDP has it keep the look that a mutable one had when it was set. */
export function snapshot(image: Image | null): Image | null {
  return image?.isMutable() ? Image.createImage(image) : image;
}

function checkSize(width: number, height: number): void {
  checkArgument(width > 0 && height > 0, "an image's width and height must be positive");
  if (width * height > MAX_PIXELS) throw new OutOfMemoryError(`an image of ${width}x${height} is too large`);
}

function decode(bytes: Uint8Array, Failure: new (message: string) => Throwable, label = ""): Image {
  try {
    const { width, height, pixels } = decodeImage(bytes);
    work.done += pixels.length * SLOW_STEP;
    return new Image(new Surface(width, height, 0).load(pixels, true), false);
  } catch (error) {
    if (error instanceof MissingDecoderError) Phone.current.logOnce("part", error.part);
    throw error instanceof FormatError ? new Failure(label + error.message) : error;
  }
}
