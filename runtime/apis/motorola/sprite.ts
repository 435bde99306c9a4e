/** com.motorola.game.Sprite. */
import { checkRange, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { Sprite as MidpSprite } from "../../midp/game/sprite.ts";
import type { Graphics } from "../../midp/lcdui/graphics.ts";
import { Image } from "../../midp/lcdui/image.ts";

/** Motorola's forerunner of MIDP's Sprite. It has a depth, cannot be turned, and keeps its own copy of the image. */
export class Sprite extends JavaObject {
  /** @internal It is always visible, since a hidden sprite of Motorola's still collides. */
  readonly _sprite: MidpSprite;
  private $sequence: Int32Array | null = null;
  private $depth = 0;
  private $visible = true;

  /** A sprite with one frame, or a copy of another sprite. */
  constructor(source: Image | Sprite);
  /** A sprite whose frames are cut from an image, row by row. */
  constructor(image: Image, frameWidth: number, frameHeight: number);
  constructor(source: Image | Sprite, frameWidth?: number, frameHeight?: number) {
    super();
    if (source instanceof Sprite) {
      this._sprite = new MidpSprite(source._sprite);
      this.$sequence = source.$sequence;
      this.$depth = source.$depth;
      this.$visible = source.$visible;
    } else {
      this._sprite = new MidpSprite(Image.createImage(source), frameWidth as number, frameHeight as number);
    }
  }

  /** Changes the frames. With fewer than before, the sequence and the current frame are reset. */
  setImage(image: Image, frameWidth: number, frameHeight: number): void {
    const before = this._sprite.getRawFrameCount();
    this._sprite.setImage(Image.createImage(image), frameWidth, frameHeight);
    if (this._sprite.getRawFrameCount() < before) this.$sequence = null;
  }

  /** Puts the top left corner at (x, y). */
  setPosition(x: number, y: number): void {
    this._sprite.setPosition(x, y);
  }

  /** Moves right by dx and down by dy. */
  move(dx: number, dy: number): void {
    this._sprite.move(dx, dy);
  }

  /** The left edge. */
  getX(): number {
    return this._sprite.getX();
  }

  /** The top edge. */
  getY(): number {
    return this._sprite.getY();
  }

  /** The width of a frame. */
  getWidth(): number {
    return this._sprite.getWidth();
  }

  /** The height of a frame. */
  getHeight(): number {
    return this._sprite.getHeight();
  }

  /** A PlayField draws greater depths in front, and negative ones behind its tiles. */
  setDepth(depth: number): void {
    this.$depth = depth;
  }

  /** The depth, which is 0 at first. */
  getDepth(): number {
    return this.$depth;
  }

  /** Shows or hides the sprite. */
  setVisible(visible: boolean): void {
    this.$visible = visible;
  }

  /** Whether the sprite is drawn. */
  isVisible(): boolean {
    return this.$visible;
  }

  /** Sets the order of the frames, or the image's own order if null, and goes to its start. */
  setFrameSequence(sequence: ArrayLike<number> | null): void {
    this._sprite.setFrameSequence(sequence);
    this.$sequence = sequence && Int32Array.from(sequence);
  }

  /** A copy of the order of the frames. */
  getFrameSequence(): Int32Array {
    return this.$sequence?.slice() ?? new Int32Array(this._sprite.getRawFrameCount()).map((_, frame) => frame);
  }

  /** The number of frames in the image. */
  getNumRawFrames(): number {
    return this._sprite.getRawFrameCount();
  }

  /** Goes to a step of the sequence. */
  setFrame(step: number): void {
    checkRange({ length: this._sprite.getFrameSequenceLength() }, step, 1);
    this._sprite.setFrame(step);
  }

  /** The current step of the sequence. */
  getFrame(): number {
    return this._sprite.getFrame();
  }

  /** Goes to the next step, or from the last to the first. */
  nextFrame(): void {
    this._sprite.nextFrame();
  }

  /** Goes to the step before, or from the first to the last. */
  prevFrame(): void {
    this._sprite.prevFrame();
  }

  /** Whether the two frames overlap, or with `pixelLevel`, their opaque pixels. */
  collidesWith(other: Sprite, pixelLevel: boolean): boolean {
    return this._sprite.collidesWith(notNull(other, "sprite")._sprite, pixelLevel);
  }

  /** Draws the current frame, if the sprite is visible. */
  draw(g: Graphics): void {
    notNull(g, "g");
    if (this.$visible) this._sprite.paint(g);
  }
}
