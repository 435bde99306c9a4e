/** MIDP's `Graphics`: it checks arguments, applies the translation and anchors, and leaves the pixels to `raster`. */

import { checkArgument, checkState, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { OPAQUE } from "../../raster/blend.ts";
import { drawArgb, drawSurface, moveArea } from "../../raster/blit.ts";
import { Clip } from "../../raster/clip.ts";
import { drawLine, fillTriangle } from "../../raster/line.ts";
import { Pen } from "../../raster/pen.ts";
import { drawRounded } from "../../raster/rounded.ts";
import { Sector } from "../../raster/sector.ts";
import type { Surface } from "../../raster/surface.ts";
import type { TextRun } from "../../raster/text-run.ts";
import { SWAP_AXES } from "../../raster/transform.ts";
import { anchorX, anchorY, BASELINE, BOTTOM, HCENTER, LEFT, RIGHT, TOP, VCENTER } from "./anchor.ts";
import { currentSetup } from "./current-setup.ts";
import { Font } from "./font.ts";
import type { Image } from "./image.ts";
import { checkRegion, checkRows, checkTransform, lengthOf } from "./regions.ts";

const sector = /* @__PURE__ */ new Sector();

/**
 * Draws on the screen or on a mutable image. Coordinates are ints, as in Java, so a fraction is dropped.
 * An anchor is one of LEFT, HCENTER and RIGHT joined by `|` with one of TOP, BOTTOM, VCENTER (images only) and
 * BASELINE (text only). Anchor 0 is `TOP | LEFT`.
 */
export class Graphics extends JavaObject {
  /** Anchor: x is the middle. */
  static readonly HCENTER: number = HCENTER;
  /** Anchor: y is the middle. It is for images, not text. */
  static readonly VCENTER: number = VCENTER;
  /** Anchor: x is the left edge. */
  static readonly LEFT: number = LEFT;
  /** Anchor: x is the right edge. */
  static readonly RIGHT: number = RIGHT;
  /** Anchor: y is the top edge. */
  static readonly TOP: number = TOP;
  /** Anchor: y is the bottom edge. */
  static readonly BOTTOM: number = BOTTOM;
  /** Anchor: y is the line that letters stand on. It is for text, not images. */
  static readonly BASELINE: number = BASELINE;
  /** The stroke style of unbroken lines. */
  static readonly SOLID = 0;
  /** The stroke style of dotted lines. */
  static readonly DOTTED = 1;

  /** @internal */
  readonly _surface: Surface;
  /** @internal The colour, the stroke and the clip, which is in the surface's coordinates. */
  readonly _pen: Pen;
  /** No clip reaches outside this. */
  private readonly $bounds = new Clip();
  /** Only what draws on the display is ever reset. */
  private $onDisplay = false;
  private $font = Font.getDefaultFont();
  private $originX = 0;
  private $originY = 0;

  /** @internal */
  constructor(surface: Surface) {
    super();
    this._surface = surface;
    this._pen = new Pen(surface);
    this.$bounds.copy(this._pen.clip);
  }

  /** @internal Returns to the first state, with a clip that also bounds every later one. */
  _reset(x: number, y: number, width: number, height: number): void {
    const pen = this._pen;
    this.$bounds.set(0, 0, this._surface.width, this._surface.height).intersect(x, y, x + width, y + height);
    pen.clip.copy(this.$bounds);
    this.$onDisplay = true;
    pen.argb = OPAQUE;
    pen.dotted = false;
    this.$font = Font.getDefaultFont();
    this.$originX = this.$originY = 0;
  }

  /** @internal A game's x in the surface's coordinates. The sum wraps, as Java's does. */
  _x(x: number): number {
    return ((x | 0) + this.$originX) | 0;
  }

  /** @internal */
  _y(y: number): number {
    return ((y | 0) + this.$originY) | 0;
  }

  /** Moves the origin by (x, y). The clip stays where it is on the surface. */
  translate(x: number, y: number): void {
    this.$originX = this._x(x);
    this.$originY = this._y(y);
  }

  /** How far right the origin has been moved. */
  getTranslateX(): number {
    return this.$originX;
  }

  /** How far down the origin has been moved. */
  getTranslateY(): number {
    return this.$originY;
  }

  /** Replaces the clip. Nothing is drawn outside it. */
  setClip(x: number, y: number, width: number, height: number): void {
    this._pen.clip.copy(this.$bounds);
    this.clipRect(x, y, width, height);
  }

  /** Shrinks the clip to its part inside a rectangle. */
  clipRect(x: number, y: number, width: number, height: number): void {
    const left = this._x(x);
    const top = this._y(y);
    this._pen.clip.intersect(left, top, left + (width | 0), top + (height | 0));
  }

  /** The clip's left edge, from the present origin. */
  getClipX(): number {
    return (this._pen.clip.left - this.$originX) | 0;
  }

  /** The clip's top edge, from the present origin. */
  getClipY(): number {
    return (this._pen.clip.top - this.$originY) | 0;
  }

  /** The width of the clip, which never reaches outside the surface. */
  getClipWidth(): number {
    return this._pen.clip.right - this._pen.clip.left;
  }

  /** The height of the clip, which never reaches outside the surface. */
  getClipHeight(): number {
    return this._pen.clip.bottom - this._pen.clip.top;
  }

  /** Sets the colour to 0xRRGGBB. The top byte is ignored. */
  setColor(rgb: number): void;
  /** Sets the colour from three levels of 0 to 255. */
  setColor(red: number, green: number, blue: number): void;
  setColor(first: number, green?: number, blue = 0): void {
    if (green === undefined) {
      this._pen.argb = first | OPAQUE;
      return;
    }
    checkArgument((first | green | blue) >> 8 === 0, "a colour's levels are 0 to 255");
    this._pen.argb = OPAQUE | (first << 16) | (green << 8) | blue;
  }

  /** Sets the colour to a grey of 0 to 255. */
  setGrayScale(level: number): void {
    this.setColor(level, level, level);
  }

  /** The colour, as 0xRRGGBB. */
  getColor(): number {
    return this._pen.argb & ~OPAQUE;
  }

  /** The colour's red, from 0 to 255. */
  getRedComponent(): number {
    return (this._pen.argb >> 16) & 255;
  }

  /** The colour's green, from 0 to 255. */
  getGreenComponent(): number {
    return (this._pen.argb >> 8) & 255;
  }

  /** The colour's blue, from 0 to 255. */
  getBlueComponent(): number {
    return this._pen.argb & 255;
  }

  /** The colour's brightness, from 0 to 255. */
  getGrayScale(): number {
    return brightness(this._pen.argb);
  }

  /** The colour that the screen shows for 0xRRGGBB: that colour, or on a monochrome handset black or white. */
  getDisplayColor(rgb: number): number {
    if (currentSetup().handset.bitsPerPixel !== 1) return rgb & ~OPAQUE;
    return brightness(rgb) < MID_GREY ? 0 : 0xffffff;
  }

  /** SOLID or DOTTED, for lines and outlines. */
  setStrokeStyle(style: number): void {
    checkArgument(style === Graphics.SOLID || style === Graphics.DOTTED, "no such stroke style");
    this._pen.dotted = style === Graphics.DOTTED;
  }

  /** SOLID or DOTTED. */
  getStrokeStyle(): number {
    return this._pen.dotted ? Graphics.DOTTED : Graphics.SOLID;
  }

  /** Sets the font for text. Null means the default font. */
  setFont(font: Font | null): void {
    this.$font = font ?? Font.getDefaultFont();
  }

  /** The font for text. */
  getFont(): Font {
    return this.$font;
  }

  /** Draws a line that includes both its ends. */
  drawLine(x1: number, y1: number, x2: number, y2: number): void {
    drawLine(this._pen, this._x(x1), this._y(y1), this._x(x2), this._y(y2));
  }

  /** Fills width x height pixels, or none if either is 0 or less. */
  fillRect(x: number, y: number, width: number, height: number): void {
    this._pen.fill(this._x(x), this._y(y), width | 0, height | 0);
  }

  /** Outlines a rectangle. It covers one pixel more than its width and its height. */
  drawRect(x: number, y: number, width: number, height: number): void {
    this.drawRoundRect(x, y, width, height, 0, 0);
  }

  /** Fills a rectangle whose corners are quarters of an ellipse of arcWidth x arcHeight. */
  fillRoundRect(x: number, y: number, width: number, height: number, arcWidth: number, arcHeight: number): void {
    drawRounded(this._pen, true, this._x(x), this._y(y), width | 0, height | 0, arcWidth | 0, arcHeight | 0, null);
  }

  /** Outlines a rounded rectangle. It covers one pixel more than its width and its height. */
  drawRoundRect(x: number, y: number, width: number, height: number, arcWidth: number, arcHeight: number): void {
    drawRounded(this._pen, false, this._x(x), this._y(y), width | 0, height | 0, arcWidth | 0, arcHeight | 0, null);
  }

  /**
   * Fills a slice of the ellipse in a box. Degrees start at 3 o'clock and run counter-clockwise, or clockwise when
   * negative; 45 points at the box's top right corner.
   */
  fillArc(x: number, y: number, width: number, height: number, startAngle: number, arcAngle: number): void {
    this.$arc(true, x, y, width | 0, height | 0, startAngle | 0, arcAngle | 0);
  }

  /** Draws the curve of the slice that `fillArc` fills. Its box is one pixel wider and higher. */
  drawArc(x: number, y: number, width: number, height: number, startAngle: number, arcAngle: number): void {
    this.$arc(false, x, y, width | 0, height | 0, startAngle | 0, arcAngle | 0);
  }

  /** Fills a triangle, including the lines between its corners. */
  fillTriangle(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number): void {
    fillTriangle(this._pen, this._x(x1), this._y(y1), this._x(x2), this._y(y2), this._x(x3), this._y(y3));
  }

  /** Draws one line of text with its anchor point at (x, y). */
  drawString(text: string, x: number, y: number, anchor: number): void {
    this.$text(this.$font._substring(text, 0, notNull(text, "text").length), x, y, anchor);
  }

  /** Draws `length` characters of a string. */
  drawSubstring(text: string, offset: number, length: number, x: number, y: number, anchor: number): void {
    this.$text(this.$font._substring(text, offset, length), x, y, anchor);
  }

  /** Draws a character, given as a code or a one-character string. */
  drawChar(character: number | string, x: number, y: number, anchor: number): void {
    this.$text(this.$font._character(character), x, y, anchor);
  }

  /** Draws `length` characters of an array. */
  drawChars(characters: Uint16Array, offset: number, length: number, x: number, y: number, anchor: number): void {
    this.$text(this.$font._characters(characters, offset, length), x, y, anchor);
  }

  /** Draws an image with its anchor point at (x, y), blending by its alpha. */
  drawImage(image: Image, x: number, y: number, anchor: number): void {
    const source = notNull(image, "image")._surface;
    const { width, height } = source;
    // Games scroll a buffer by drawing it on itself, which only drawRegion forbids.
    const left = this._x(x) - anchorX(anchor, width);
    const top = this._y(y) - anchorY(anchor, height);
    if (source === this._surface) moveArea(this._pen, 0, 0, width, height, left, top);
    else drawSurface(this._pen, source, 0, 0, width, height, 0, left, top);
  }

  /** Draws part of another image under one of `Sprite`'s `TRANS_` transforms. The anchor applies to the result. */
  drawRegion(
    image: Image,
    sourceX: number,
    sourceY: number,
    width: number,
    height: number,
    transform: number,
    x: number,
    y: number,
    anchor: number,
  ): void {
    const source = notNull(image, "image")._surface;
    checkArgument(source !== this._surface, "an image cannot be drawn on itself");
    checkTransform(transform);
    checkRegion(source, sourceX | 0, sourceY | 0, width | 0, height | 0);
    const swap = transform & SWAP_AXES;
    const left = this._x(x) - anchorX(anchor, (swap ? height : width) | 0);
    const top = this._y(y) - anchorY(anchor, (swap ? width : height) | 0);
    drawSurface(this._pen, source, sourceX | 0, sourceY | 0, width | 0, height | 0, transform, left, top);
  }

  /** Draws 0xAARRGGBB pixels whose rows start `scanLength` apart. Without `processAlpha` they are all opaque. */
  drawRGB(
    pixels: Int32Array,
    offset: number,
    scanLength: number,
    x: number,
    y: number,
    width: number,
    height: number,
    processAlpha: boolean,
  ): void {
    checkRows(lengthOf(pixels), offset | 0, scanLength | 0, width | 0, height | 0);
    const pen = this._pen;
    drawArgb(pen, pixels, offset | 0, scanLength | 0, width | 0, height | 0, this._x(x), this._y(y), processAlpha);
  }

  /** Copies a rectangle of an image so that its anchor point is at (x, y). The two may overlap. Not for the display. */
  copyArea(
    sourceX: number,
    sourceY: number,
    width: number,
    height: number,
    x: number,
    y: number,
    anchor: number,
  ): void {
    checkState(!this.$onDisplay, "the display cannot be copied from");
    const fromX = this._x(sourceX);
    const fromY = this._y(sourceY);
    checkRegion(this._surface, fromX, fromY, width | 0, height | 0);
    const left = this._x(x) - anchorX(anchor, width | 0);
    const top = this._y(y) - anchorY(anchor, height | 0);
    moveArea(this._pen, fromX, fromY, width | 0, height | 0, left, top);
  }

  private $arc(
    filled: boolean,
    x: number,
    y: number,
    width: number,
    height: number,
    start: number,
    sweep: number,
  ): void {
    if (sweep === 0) return;
    const slice = Math.abs(sweep) < 360 ? sector.set(start, sweep) : null;
    drawRounded(this._pen, filled, this._x(x), this._y(y), width, height, width, height, slice);
  }

  private $text(run: TextRun, x: number, y: number, anchor: number): void {
    const top = this._y(y) - anchorY(anchor, run.height, this.$font.getBaselinePosition());
    run.draw(this._pen, this._x(x) - anchorX(anchor, run.width), top);
  }
}

/** @internal The least brightness that a monochrome screen shows as white. */
export const MID_GREY = 128;

/** @internal How bright a colour looks, from 0 to 255. A grey gives its own level. */
export function brightness(rgb: number): number {
  return (((rgb >> 16) & 255) * 77 + ((rgb >> 8) & 255) * 150 + (rgb & 255) * 29) >> 8;
}

/** @internal A maker's subclass, of which every Graphics that a game gets on that maker's handsets is one. */
export const graphicsTypes = new Map<string, typeof Graphics>();

/** @internal A Graphics to give to a game. */
export function newGraphics(surface: Surface): Graphics {
  const maker = currentSetup().handset.makers.find((one) => graphicsTypes.has(one));
  return new (graphicsTypes.get(maker ?? "") ?? Graphics)(surface);
}
