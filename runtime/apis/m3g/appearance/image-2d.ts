/** M3G's `Image2D`. */

import { checkArgument, checkState, notNull } from "../../../java/lang/check.ts";
import { Image } from "../../../midp/lcdui/image.ts";
import { Texture } from "../../../raster/3d/texture.ts";
import { OPAQUE } from "../../../raster/blend.ts";
import { work } from "../../../raster/work.ts";
import { atLeast, claim, oneOf } from "../checks.ts";
import { Object3D } from "../object-3d.ts";

const [ALPHA, LUMINANCE, LUMINANCE_ALPHA, RGB, RGBA] = [96, 97, 98, 99, 100];
const PALETTE_SIZE = 256;
const GREY = 0x010101;

/** Mipmaps can be made again, so they are kept apart from what a save state holds and the heap counts. */
const textures = new WeakMap<Image2D, Texture>();

/** Pixels for a texture, a sprite or a background. One made from only a size is mutable, and can be rendered to. */
export class Image2D extends Object3D {
  /** Format: a byte of alpha. */
  static readonly ALPHA = ALPHA;
  /** Format: a byte of grey. */
  static readonly LUMINANCE = LUMINANCE;
  /** Format: a byte of grey, then one of alpha. */
  static readonly LUMINANCE_ALPHA = LUMINANCE_ALPHA;
  /** Format: bytes of red, green and blue. */
  static readonly RGB = RGB;
  /** Format: bytes of red, green, blue and alpha. */
  static readonly RGBA = RGBA;

  /** @internal */
  readonly _format: number;
  /** @internal */
  readonly _width: number;
  /** @internal */
  readonly _height: number;
  /** @internal In a `Surface`'s order, whatever the format. What the format lacks is 255. */
  readonly _texels: Int32Array;
  /** @internal */
  _isMutable = false;

  /** An immutable copy of MIDP's `Image`. Any other object is an IllegalArgumentException. */
  constructor(format: number, image: unknown);
  /** An immutable image from bytes, which are indices if there is a palette. Without bytes it is mutable, and white. */
  constructor(format: number, width: number, height: number, bytes?: Int8Array, palette?: Int8Array);
  constructor(format: number, source: unknown, height?: number, bytes?: Int8Array, palette?: Int8Array) {
    super();
    notNull(source, "the image");
    if (bytes !== undefined) notNull(bytes, "the image");
    if (palette !== undefined) notNull(palette, "the palette");
    this._format = oneOf(format, ALPHA, RGBA, "format");
    checkArgument(height !== undefined || source instanceof Image, "the image is not an Image");
    this._width = source instanceof Image ? source._surface.width : (source as number) | 0;
    this._height = source instanceof Image ? source._surface.height : (height as number) | 0;
    checkArgument(this._width > 0 && this._height > 0, "an image's width and height must be positive");
    const count = this._width * this._height;
    const size = bytesPerPixel(format);
    if (bytes) atLeast(bytes, palette ? count : count * size);
    claim(4 * count);
    this._texels = new Int32Array(count);
    if (source instanceof Image) this._convert(source._surface.rgba);
    else if (bytes && palette) {
      checkArgument(palette.length >= PALETTE_SIZE * size || palette.length % size === 0, "the palette is cut short");
      const colours = new Int32Array(PALETTE_SIZE).map((_, i) => texelAt(format, palette, i * size));
      for (let i = 0; i < count; i++) this._texels[i] = colours[bytes[i] & 255];
    } else if (bytes) this.$write(0, 0, this._width, this._height, bytes);
    else {
      this._texels.fill(-1);
      this._isMutable = true;
    }
  }

  /** @internal */
  _blank(): Object3D {
    return new Image2D(this._format, this._width, this._height);
  }

  /** @internal Takes pixels in a `Surface`'s order, and keeps what its format has of them. */
  _convert(pixels: Int32Array): void {
    const format = this._format;
    const lacking = format === ALPHA ? 0xffffff : hasAlpha(format) ? 0 : OPAQUE;
    for (let i = 0; i < pixels.length; i++) {
      const pixel = pixels[i];
      const grey = ((pixel & 255) * 77 + ((pixel >> 8) & 255) * 150 + ((pixel >> 16) & 255) * 29 + 128) >> 8;
      this._texels[i] = (format < RGB ? (pixel & OPAQUE) | (grey * GREY) : pixel) | lacking;
    }
  }

  /** @internal */
  _texture(): Texture {
    let texture = textures.get(this);
    if (!texture) {
      texture = new Texture(this._width, this._height, this._texels);
      texture.hasColour = this._format !== ALPHA;
      texture.hasAlpha = hasAlpha(this._format);
      textures.set(this, texture);
    }
    return texture;
  }

  /** Replaces a rectangle of a mutable image with bytes in its format. */
  set(x: number, y: number, width: number, height: number, bytes: Int8Array): void {
    notNull(bytes, "the image");
    checkState(this._isMutable, "the image is immutable");
    const isInside = x >= 0 && y >= 0 && x + width <= this._width && y + height <= this._height;
    checkArgument(isInside && width > 0 && height > 0, "the rectangle is empty, or not inside the image");
    this.$write(x | 0, y | 0, width | 0, height | 0, atLeast(bytes, width * height * bytesPerPixel(this._format)));
    this._texture().changed();
  }

  /** Whether its pixels can change. */
  isMutable(): boolean {
    return this._isMutable;
  }

  /** The format that it was made with. */
  getFormat(): number {
    return this._format;
  }

  /** The width in pixels. */
  getWidth(): number {
    return this._width;
  }

  /** The height in pixels. */
  getHeight(): number {
    return this._height;
  }

  private $write(left: number, top: number, width: number, height: number, bytes: Int8Array): void {
    const size = bytesPerPixel(this._format);
    for (let y = 0, from = 0; y < height; y++) {
      const row = (top + y) * this._width + left;
      for (let x = 0; x < width; x++, from += size) this._texels[row + x] = texelAt(this._format, bytes, from);
    }
    work.done += width * height * size;
  }
}

function hasAlpha(format: number): boolean {
  return format !== LUMINANCE && format !== RGB;
}

function bytesPerPixel(format: number): number {
  return format - ALPHA || 1;
}

function texelAt(format: number, bytes: Int8Array, at: number): number {
  const first = bytes[at] & 255;
  const alpha = hasAlpha(format) ? bytes[at + bytesPerPixel(format) - 1] << 24 : OPAQUE;
  if (format < RGB) return alpha | ((format === ALPHA ? 255 : first) * GREY);
  return alpha | first | ((bytes[at + 1] & 255) << 8) | ((bytes[at + 2] & 255) << 16);
}
