/** Nokia's `DirectGraphics`: flipped and turned images, translucent colours, polygons and raw pixels. */

import { MAX_PIXELS } from "../../formats/image/bitmap.ts";
import { checkArgument, checkRange, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { anchorX, anchorY } from "../../midp/lcdui/anchor.ts";
import { currentSetup } from "../../midp/lcdui/current-setup.ts";
import { brightness, type Graphics } from "../../midp/lcdui/graphics.ts";
import type { Image } from "../../midp/lcdui/image.ts";
import { checkRows, lengthOf } from "../../midp/lcdui/regions.ts";
import { COLORS } from "../../midp/lcdui/theme.ts";
import { OPAQUE } from "../../raster/blend.ts";
import { drawPixels, drawSurface } from "../../raster/blit.ts";
import { drawPolygon } from "../../raster/polygon.ts";
import { swapRedAndBlue } from "../../raster/rgba.ts";
import { FLIP_X, FLIP_Y, SWAP_AXES } from "../../raster/transform.ts";
import { work } from "../../raster/work.ts";
import {
  BITS_IN_COLUMNS,
  BITS_IN_ROWS,
  bitOf,
  checkBits,
  findLayout,
  fromArgb,
  isSet,
  putBit,
  toArgb,
} from "./pixel-formats.ts";

const FLIP_HORIZONTAL = 0x2000;
const FLIP_VERTICAL = 0x4000;
/** MIDP's transform for each quarter turn counter-clockwise. */
const TURNS = [0, SWAP_AXES | FLIP_X, FLIP_X | FLIP_Y, SWAP_AXES | FLIP_Y];

/** These two are used again by every call. */
const points: number[] = [];
let converted = /* @__PURE__ */ new Int32Array(0);

/**
 * More ways to draw on a `Graphics`, whose colour, clip, origin and stroke it shares. `DirectUtils.getDirectGraphics`
 * gives one. A manipulation is a `ROTATE_` joined by `|` with any `FLIP_`s: the picture is turned counter-clockwise,
 * flipped vertically, flipped horizontally, and then anchored.
 */
export class DirectGraphics extends JavaObject {
  /** Left and right change places. */
  static readonly FLIP_HORIZONTAL: number = FLIP_HORIZONTAL;
  /** Top and bottom change places. */
  static readonly FLIP_VERTICAL: number = FLIP_VERTICAL;
  /** A quarter turn counter-clockwise. */
  static readonly ROTATE_90 = 90;
  /** A half turn. */
  static readonly ROTATE_180 = 180;
  /** A quarter turn clockwise. */
  static readonly ROTATE_270 = 270;
  /** Pixels of one bit, eight of a row in each byte. */
  static readonly TYPE_BYTE_1_GRAY: number = BITS_IN_ROWS;
  /** Pixels of one bit, eight of a column in each byte. */
  static readonly TYPE_BYTE_1_GRAY_VERTICAL: number = BITS_IN_COLUMNS;
  /** Pixels of 4 greys. This and the next three are not supported, as on Series 60. */
  static readonly TYPE_BYTE_2_GRAY = 2;
  /** Pixels of 16 greys, which are not supported. */
  static readonly TYPE_BYTE_4_GRAY = 4;
  /** Pixels of 256 greys, which are not supported. */
  static readonly TYPE_BYTE_8_GRAY = 8;
  /** Pixels of 256 colours, which are not supported. */
  static readonly TYPE_BYTE_332_RGB = 332;
  /** Pixels of 4 bits each of alpha, red, green and blue. */
  static readonly TYPE_USHORT_4444_ARGB = 4444;
  /** Pixels of 4 bits each of red, green and blue. */
  static readonly TYPE_USHORT_444_RGB = 444;
  /** Pixels of 5 bits each of red, green and blue. */
  static readonly TYPE_USHORT_555_RGB = 555;
  /** Pixels of 1 bit of alpha, and 5 each of red, green and blue. */
  static readonly TYPE_USHORT_1555_ARGB = 1555;
  /** Pixels of 5 bits of red, 6 of green and 5 of blue. */
  static readonly TYPE_USHORT_565_RGB = 565;
  /** Pixels of the form 0xRRGGBB. */
  static readonly TYPE_INT_888_RGB = 888;
  /** Pixels of the form 0xAARRGGBB. */
  static readonly TYPE_INT_8888_ARGB = 8888;
  /** Nokia's number for the border of an item. */
  static readonly FORM_ITEM_BORDER_TYPE = 1;
  /** Nokia's number for the border of a text field. */
  static readonly FORM_TEXT_FIELD_BORDER_TYPE = 2;
  /** Nokia's number for the border of a highlighted choice. */
  static readonly FORM_CHOICE_HIGHLIGHT_BORDER_TYPE = 3;

  private readonly $g: Graphics;

  /** @internal */
  constructor(g: Graphics) {
    super();
    this.$g = g;
  }

  /** Sets the colour of the `Graphics` to 0xAARRGGBB. Its `setColor` makes the colour opaque again. */
  setARGBColor(argb: number): void {
    this.$g._pen.argb = argb | 0;
  }

  /** The colour's alpha, from 0 for transparent to 255. */
  getAlphaComponent(): number {
    return this.$g._pen.argb >>> 24;
  }

  /** `TYPE_USHORT_4444_ARGB`, or `TYPE_BYTE_1_GRAY_VERTICAL` on a monochrome handset. */
  getNativePixelFormat(): number {
    return currentSetup().handset.pixelFormat;
  }

  /** Draws an image, manipulated, with its anchor point at (x, y). */
  drawImage(image: Image, x: number, y: number, anchor: number, manipulation: number): void {
    const source = notNull(image, "image")._surface;
    const { width, height } = source;
    const transform = transformOf(manipulation);
    const left = this.$g._x(x) - anchorX(anchor, transform & SWAP_AXES ? height : width);
    const top = this.$g._y(y) - anchorY(anchor, transform & SWAP_AXES ? width : height);
    if (source !== this.$g._surface) drawSurface(this.$g._pen, source, 0, 0, width, height, transform, left, top);
    else {
      reserve(width, height).set(source.rgba);
      drawPixels(this.$g._pen, converted, 0, width, width, height, transform, left, top);
    }
  }

  /** Outlines a triangle in a colour of 0xAARRGGBB. */
  drawTriangle(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, argb: number): void {
    this.$point(0, x1, y1).$point(1, x2, y2).$point(2, x3, y3).$polygon(false, 3, argb);
  }

  /** Fills a triangle, with its outline, in a colour of 0xAARRGGBB. */
  fillTriangle(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, argb: number): void {
    this.$point(0, x1, y1).$point(1, x2, y2).$point(2, x3, y3).$polygon(true, 3, argb);
  }

  /** Outlines the closed polygon through `count` points in a colour of 0xAARRGGBB. */
  drawPolygon(xs: Int32Array, xOffset: number, ys: Int32Array, yOffset: number, count: number, argb: number): void {
    this.$points(xs, xOffset, ys, yOffset, count).$polygon(false, count, argb);
  }

  /** Fills a polygon, with its outline, by the even-odd rule. */
  fillPolygon(xs: Int32Array, xOffset: number, ys: Int32Array, yOffset: number, count: number, argb: number): void {
    this.$points(xs, xOffset, ys, yOffset, count).$polygon(true, count, argb);
  }

  /** Draws a 1-bit format, in which a set bit is black. A clear bit in `mask`, if there is one, is transparent. */
  drawPixels(
    pixels: Int8Array,
    mask: Int8Array | null,
    offset: number,
    scanLength: number,
    x: number,
    y: number,
    width: number,
    height: number,
    manipulation: number,
    format: number,
  ): void;
  /** Draws shorts or ints of a `TYPE_` format. Without `transparency` they are all opaque. */
  drawPixels(
    pixels: Int16Array | Int32Array,
    transparency: boolean,
    offset: number,
    scanLength: number,
    x: number,
    y: number,
    width: number,
    height: number,
    manipulation: number,
    format: number,
  ): void;
  drawPixels(
    pixels: Int8Array | Int16Array | Int32Array,
    alpha: Int8Array | boolean | null,
    offset: number,
    scanLength: number,
    x: number,
    y: number,
    width: number,
    height: number,
    manipulation: number,
    format: number,
  ): void {
    const length = lengthOf(pixels);
    const transform = transformOf(manipulation);
    const out = reserve(width, height);
    if (pixels instanceof Int8Array) {
      const mask = alpha as Int8Array | null;
      checkBits(pixels, mask, format, offset, scanLength, width, height);
      for (let i = 0; i < width * height; i++) {
        const bit = bitOf(format, offset, scanLength, i % width, (i / width) | 0);
        out[i] = mask && !isSet(mask, bit) ? 0 : isSet(pixels, bit) ? OPAQUE : -1;
      }
    } else {
      const layout = findLayout(pixels, format);
      const opaque = alpha ? 0 : OPAQUE;
      checkRows(length, offset, scanLength, width, height);
      for (let row = 0, i = 0; row < height && width > 0; row++) {
        const start = offset + row * scanLength;
        for (let column = 0; column < width; column++)
          out[i++] = swapRedAndBlue(toArgb(pixels[start + column], layout)) | opaque;
      }
    }
    drawPixels(this.$g._pen, out, 0, width, width, height, transform, this.$g._x(x), this.$g._y(y));
  }

  /** Reads a rectangle as a 1-bit format: a dark pixel sets its bit, and one that is not transparent sets it in `mask`. */
  getPixels(
    pixels: Int8Array,
    mask: Int8Array | null,
    offset: number,
    scanLength: number,
    x: number,
    y: number,
    width: number,
    height: number,
    format: number,
  ): void;
  /** Reads a rectangle as shorts or ints of a `TYPE_` format. What lies outside the surface reads as transparent black. */
  getPixels(
    pixels: Int16Array | Int32Array,
    offset: number,
    scanLength: number,
    x: number,
    y: number,
    width: number,
    height: number,
    format: number,
  ): void;
  getPixels(
    pixels: Int8Array | Int16Array | Int32Array,
    second: Int8Array | number | null,
    a: number,
    b: number,
    c: number,
    d: number,
    e: number,
    f: number,
    g = 0,
  ): void {
    if (pixels instanceof Int8Array) this.$getBits(pixels, second as Int8Array | null, a, b, c, d, e, f, g);
    else this.$getWords(pixels, second as number, a, b, c, d, e, f);
  }

  /** Fills the clip with the background of the phone's own screens, which is the same whatever the two flags say. */
  clearClippedArea(_first: boolean, _second: boolean): void {
    const { width, height } = this.$g._surface;
    const pen = this.$g._pen;
    const { argb } = pen;
    pen.argb = COLORS.background | OPAQUE;
    pen.fill(0, 0, width, height);
    pen.argb = argb;
  }

  /** Draws the border of a form's element just inside a rectangle. `type` is a `FORM_` constant. */
  drawElementBorder(x: number, y: number, width: number, height: number, type: number, focused: boolean): void {
    checkArgument(type >= 1 && type <= 3, "no such border type");
    this.$box(false, x, y, width, height, focused ? COLORS.highlight : COLORS.border);
  }

  /** Fills a rectangle with the highlight of the phone's lists, which is the same for every `type`. */
  drawHighlight(x: number, y: number, width: number, height: number, _type: number): void {
    this.$box(true, x, y, width, height, COLORS.highlight);
  }

  private $getWords(
    out: Int16Array | Int32Array,
    offset: number,
    scanLength: number,
    x: number,
    y: number,
    width: number,
    height: number,
    format: number,
  ): void {
    const length = lengthOf(out);
    const layout = findLayout(out, format);
    checkArea(x, y, width, height);
    checkRows(length, offset, scanLength, width, height);
    for (let row = 0; row < height && width > 0; row++) {
      const start = offset + row * scanLength;
      for (let i = 0; i < width; i++) out[start + i] = fromArgb(this.$pixel(x + i, y + row), layout);
    }
  }

  private $getBits(
    out: Int8Array,
    mask: Int8Array | null,
    offset: number,
    scanLength: number,
    x: number,
    y: number,
    width: number,
    height: number,
    format: number,
  ): void {
    checkArea(x, y, width, height);
    checkBits(out, mask, format, offset, scanLength, width, height);
    for (let i = 0; i < width * height; i++) {
      const column = i % width;
      const row = (i / width) | 0;
      const bit = bitOf(format, offset, scanLength, column, row);
      const argb = this.$pixel(x + column, y + row);
      const visible = argb >> 24 !== 0;
      putBit(out, bit, visible && brightness(argb) < 128);
      if (mask) putBit(mask, bit, visible);
    }
  }

  private $pixel(x: number, y: number): number {
    const surface = this.$g._surface;
    const column = this.$g._x(x);
    const row = this.$g._y(y);
    return column >= 0 && column < surface.width && row >= 0 && row < surface.height ? surface.pixel(column, row) : 0;
  }

  private $box(filled: boolean, x: number, y: number, width: number, height: number, rgb: number): void {
    if (width <= 0 || height <= 0) return;
    const right = x + width - 1;
    const bottom = y + height - 1;
    this.$point(0, x, y).$point(1, right, y).$point(2, right, bottom).$point(3, x, bottom);
    this.$polygon(filled, 4, rgb | OPAQUE);
  }

  private $point(index: number, x: number, y: number): this {
    points[2 * index] = this.$g._x(x);
    points[2 * index + 1] = this.$g._y(y);
    return this;
  }

  private $points(xs: Int32Array, xOffset: number, ys: Int32Array, yOffset: number, count: number): this {
    checkRange(xs, xOffset, count);
    checkRange(ys, yOffset, count);
    for (let i = 0; i < count; i++) this.$point(i, xs[xOffset + i], ys[yOffset + i]);
    return this;
  }

  private $polygon(filled: boolean, count: number, argb: number): void {
    const pen = this.$g._pen;
    const before = pen.argb;
    pen.argb = argb | 0;
    drawPolygon(pen, filled, points, count);
    pen.argb = before;
  }
}

function transformOf(manipulation: number): number {
  const turn = TURNS[(manipulation & ~(FLIP_HORIZONTAL | FLIP_VERTICAL)) / 90];
  checkArgument(turn !== undefined, "no such manipulation");
  // MIDP's flips come before the axes are swapped, and Nokia's after.
  const vertical = turn & SWAP_AXES ? FLIP_X : FLIP_Y;
  const horizontal = turn & SWAP_AXES ? FLIP_Y : FLIP_X;
  return turn ^ (manipulation & FLIP_VERTICAL ? vertical : 0) ^ (manipulation & FLIP_HORIZONTAL ? horizontal : 0);
}

function checkArea(x: number, y: number, width: number, height: number): void {
  checkArgument((x | y | width | height) >= 0, "a position or a size is negative");
  checkArgument(width * height <= MAX_PIXELS, "the rectangle is too large");
  work.done += width * height;
}

function reserve(width: number, height: number): Int32Array {
  checkArea(0, 0, width, height);
  if (converted.length < width * height) converted = new Int32Array(width * height);
  return converted;
}
