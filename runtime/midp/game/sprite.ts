/** MIDP's `Sprite`: frames, transforms about a reference pixel, and collisions. */

import { checkArgument, checkIndex, notNull } from "../../java/lang/check.ts";
import { ArrayIndexOutOfBoundsException } from "../../java/lang/throwable.ts";
import { Clip } from "../../raster/clip.ts";
import { invert, SWAP_AXES, transformX, transformY } from "../../raster/transform.ts";
import { SLOW_STEP, work } from "../../raster/work.ts";
import type { Graphics } from "../lcdui/graphics.ts";
import { Image } from "../lcdui/image.ts";
import { checkTransform } from "../lcdui/regions.ts";
import { Layer } from "./layer.ts";
import { Sheet } from "./sheet.ts";
import type { TiledLayer } from "./tiled-layer.ts";

/** Where two things overlap. Like `bounds`, it is measured from the corner of the sprite that was asked. */
const overlap = /* @__PURE__ */ new Clip();
const bounds = /* @__PURE__ */ new Clip();

/** An image, or one of several frames cut from an image, that can be moved, turned and tested for collisions. */
export class Sprite extends Layer {
  /** The frame as it is in the image. */
  static readonly TRANS_NONE = 0;
  /** A quarter turn clockwise. */
  static readonly TRANS_ROT90 = 5;
  /** A half turn. */
  static readonly TRANS_ROT180 = 3;
  /** A quarter turn counter-clockwise. */
  static readonly TRANS_ROT270 = 6;
  /** Left and right change places. The other mirrors do this first, and then turn. */
  static readonly TRANS_MIRROR = 2;
  /** The mirror image, turned a quarter clockwise. */
  static readonly TRANS_MIRROR_ROT90 = 7;
  /** Top and bottom change places. */
  static readonly TRANS_MIRROR_ROT180 = 1;
  /** The mirror image, turned a quarter counter-clockwise. */
  static readonly TRANS_MIRROR_ROT270 = 4;

  private $sheet: Sheet;
  /** Null for all the frames in order. */
  private $sequence: Int32Array | null = null;
  private $step = 0;
  private $transform = 0;
  /** This and the collision rectangle are in the coordinates of the untransformed frame. */
  private $referenceX = 0;
  private $referenceY = 0;
  private readonly $collision = new Clip();

  /** A sprite with one frame, or a copy of another sprite. */
  constructor(source: Image | Sprite);
  /** A sprite whose frames are cut from an image, row by row. */
  constructor(image: Image, frameWidth: number, frameHeight: number);
  constructor(source: Image | Sprite, frameWidth?: number, frameHeight?: number) {
    super();
    if (source instanceof Sprite) {
      const { image, width, height } = source.$sheet;
      this.$sheet = new Sheet(Image.createImage(image), width, height);
      this.$sequence = source.$sequence;
      this.$step = source.$step;
      this.$transform = source.$transform;
      this.$referenceX = source.$referenceX;
      this.$referenceY = source.$referenceY;
      this.$collision.copy(source.$collision);
      this._x = source._x;
      this._y = source._y;
      super.setVisible(source.isVisible());
    } else {
      const { width, height } = notNull(source, "image")._surface;
      this.$sheet = new Sheet(source, frameWidth ?? width, frameHeight ?? height);
      this.$collision.set(0, 0, this.$sheet.width, this.$sheet.height);
    }
    this.$resize();
  }

  /**
   * Changes the frames, and keeps the reference pixel in its place. With fewer frames than before, the sequence
   * and the current frame are reset; with another size, the collision rectangle is.
   */
  setImage(image: Image, frameWidth: number, frameHeight: number): void {
    const before = this.$sheet;
    const sheet = new Sheet(image, frameWidth, frameHeight);
    this.$change(sheet, this.$transform);
    if (sheet.count < before.count) {
      this.$sequence = null;
      this.$step = 0;
    }
    if (sheet.width !== before.width || sheet.height !== before.height) {
      this.$collision.set(0, 0, sheet.width, sheet.height);
    }
  }

  /** Sets the order of the frames, or the image's own order if null, and goes to its start. The array is copied. */
  setFrameSequence(sequence: ArrayLike<number> | null): void {
    const frames = sequence && Int32Array.from(sequence);
    checkArgument(frames?.length !== 0, "the sequence is empty");
    for (const frame of frames ?? []) {
      if (frame < 0 || frame >= this.$sheet.count) throw new ArrayIndexOutOfBoundsException(`no frame ${frame}`);
    }
    this.$sequence = frames;
    this.$step = 0;
  }

  /** The number of steps in the sequence. */
  getFrameSequenceLength(): number {
    return this.$steps;
  }

  /** The number of frames in the image. */
  getRawFrameCount(): number {
    return this.$sheet.count;
  }

  /** Goes to a step of the sequence. */
  setFrame(step: number): void {
    checkIndex(step, this.$steps);
    this.$step = step | 0;
  }

  /** The current step of the sequence. */
  getFrame(): number {
    return this.$step;
  }

  /** Goes to the next step, or from the last to the first. */
  nextFrame(): void {
    this.$step = (this.$step + 1) % this.$steps;
  }

  /** Goes to the step before, or from the first to the last. */
  prevFrame(): void {
    this.$step = (this.$step || this.$steps) - 1;
  }

  /** Names the pixel of the untransformed frame that transforms turn about. The sprite does not move. */
  defineReferencePixel(x: number, y: number): void {
    this.$referenceX = x | 0;
    this.$referenceY = y | 0;
  }

  /** Moves the sprite so that its reference pixel is at (x, y). */
  setRefPixelPosition(x: number, y: number): void {
    this._x = ((x | 0) - this.$acrossTo(this.$referenceX, this.$referenceY)) | 0;
    this._y = ((y | 0) - this.$downTo(this.$referenceX, this.$referenceY)) | 0;
  }

  /** Where the reference pixel is. */
  getRefPixelX(): number {
    return (this._x + this.$acrossTo(this.$referenceX, this.$referenceY)) | 0;
  }

  /** Where the reference pixel is. */
  getRefPixelY(): number {
    return (this._y + this.$downTo(this.$referenceX, this.$referenceY)) | 0;
  }

  /** Replaces the transform with one of the `TRANS_` constants. The reference pixel stays in its place. */
  setTransform(transform: number): void {
    checkTransform(transform);
    this.$change(this.$sheet, transform);
  }

  /** Sets the part of the untransformed frame that collides. It may reach outside the frame. */
  defineCollisionRectangle(x: number, y: number, width: number, height: number): void {
    checkArgument(width >= 0 && height >= 0, "the width or the height is negative");
    this.$collision.set(x | 0, y | 0, farEdge(x, width), farEdge(y, height));
  }

  /**
   * Whether the collision rectangle meets another sprite's, or a cell that is not empty. With `pixelLevel`, only pixels
   * that are wholly opaque count. A layer that is not visible meets nothing.
   */
  collidesWith(other: Sprite | TiledLayer, pixelLevel: boolean): boolean;
  /** The same, for an image with its top left corner at (x, y). */
  collidesWith(image: Image, x: number, y: number, pixelLevel: boolean): boolean;
  collidesWith(other: Sprite | TiledLayer | Image, x: number | boolean, y = 0, atPixels = false): boolean {
    notNull(other, "the other object");
    const isImage = other instanceof Image;
    if (!this.isVisible() || !(isImage || other.isVisible())) return false;
    const pixelLevel = isImage ? atPixels : Boolean(x);
    const dx = (isImage ? Number(x) | 0 : other._x) - this._x;
    const dy = (isImage ? y | 0 : other._y) - this._y;
    this.$collisionBounds(overlap, pixelLevel);
    if (other instanceof Sprite) other.$collisionBounds(bounds, pixelLevel);
    else bounds.set(0, 0, other.getWidth(), other.getHeight());
    bounds.set(bounds.left + dx, bounds.top + dy, bounds.right + dx, bounds.bottom + dy);
    // Edges are compared, not areas: games make a line of a collision rectangle, for a hero's feet.
    if (overlap.right <= bounds.left || overlap.left >= bounds.right) return false;
    if (overlap.bottom <= bounds.top || overlap.top >= bounds.bottom) return false;
    overlap.intersect(bounds.left, bounds.top, bounds.right, bounds.bottom);

    const { left, top, right, bottom } = overlap;
    if (!pixelLevel) {
      return isImage || other instanceof Sprite || other._hasTile(left - dx, top - dy, right - dx, bottom - dy);
    }
    for (let row = top; row < bottom; row++) {
      work.done += (right - left) * SLOW_STEP;
      for (let column = left; column < right; column++) {
        if (!this._isSolid(column, row)) continue;
        if (!isImage && other._isSolid(column - dx, row - dy)) return true;
        if (isImage && other._surface.pixel(column - dx, row - dy) >> 24 === -1) return true;
      }
    }
    return false;
  }

  /** Paints the current frame, if the sprite is visible. */
  paint(g: Graphics): void {
    notNull(g, "g");
    if (this.isVisible()) this.$sheet.draw(g._pen, this.$frame, this.$transform, g._x(this._x), g._y(this._y));
  }

  /** @internal Whether a pixel of the sprite, as it is painted, is opaque. */
  _isSolid(x: number, y: number): boolean {
    const back = invert(this.$transform);
    const { _width: width, _height: height } = this;
    return this.$sheet.isSolid(
      this.$frame,
      transformX(back, x, y, width, height),
      transformY(back, x, y, width, height),
    );
  }

  private get $steps(): number {
    return this.$sequence?.length ?? this.$sheet.count;
  }

  private get $frame(): number {
    return this.$sequence ? this.$sequence[this.$step] : this.$step;
  }

  /** This and the next place a pixel of the untransformed frame within the painted sprite. */
  private $acrossTo(x: number, y: number): number {
    return transformX(this.$transform, x, y, this.$sheet.width, this.$sheet.height);
  }

  private $downTo(x: number, y: number): number {
    return transformY(this.$transform, x, y, this.$sheet.width, this.$sheet.height);
  }

  private $change(sheet: Sheet, transform: number): void {
    const x = this._x + this.$acrossTo(this.$referenceX, this.$referenceY);
    const y = this._y + this.$downTo(this.$referenceX, this.$referenceY);
    this.$sheet = sheet;
    this.$transform = transform;
    this.$resize();
    this._x = (x - this.$acrossTo(this.$referenceX, this.$referenceY)) | 0;
    this._y = (y - this.$downTo(this.$referenceX, this.$referenceY)) | 0;
  }

  private $resize(): void {
    const { width, height } = this.$sheet;
    this._width = this.$transform & SWAP_AXES ? height : width;
    this._height = this.$transform & SWAP_AXES ? width : height;
  }

  /** The transformed collision rectangle. Pixels exist only inside the frame. */
  private $collisionBounds(out: Clip, pixelLevel: boolean): void {
    const { left, top, right, bottom } = this.$collision;
    // A transform moves the centres of pixels, and an edge lies half a pixel from one.
    const x1 = this.$acrossTo(left - 0.5, top - 0.5) + 0.5;
    const y1 = this.$downTo(left - 0.5, top - 0.5) + 0.5;
    const x2 = this.$acrossTo(right - 0.5, bottom - 0.5) + 0.5;
    const y2 = this.$downTo(right - 0.5, bottom - 0.5) + 0.5;
    out.set(Math.min(x1, x2) | 0, Math.min(y1, y2) | 0, Math.max(x1, x2) | 0, Math.max(y1, y2) | 0);
    if (pixelLevel) out.intersect(0, 0, this._width, this._height);
  }
}

/** Where a stretch ends. One that is too long for an int reaches as far as an int does. */
function farEdge(start: number, length: number): number {
  return Math.min((start | 0) + (length | 0), 0x7fffffff);
}
