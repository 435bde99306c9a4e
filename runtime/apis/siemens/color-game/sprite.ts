/** com.siemens.mp.color_game.Sprite. */
import { notNull } from "../../../java/lang/check.ts";
import { Sprite as MidpSprite } from "../../../midp/game/sprite.ts";
import type { Graphics } from "../../../midp/lcdui/graphics.ts";
import { Image } from "../../../midp/lcdui/image.ts";
import { Layer } from "./layer.ts";

/** Siemens' draft of MIDP's Sprite. It cannot be turned, and only its rectangle collides. */
export class Sprite extends Layer {
  private readonly $sprite: MidpSprite;

  /** A sprite with one frame, or a copy of another sprite. */
  constructor(source: Image | Sprite);
  /** A sprite whose frames are cut from an image, row by row. */
  constructor(image: Image, frameWidth: number, frameHeight: number);
  constructor(source: Image | Sprite, frameWidth?: number, frameHeight?: number) {
    super(0, 0);
    if (source instanceof Sprite) {
      this.$sprite = new MidpSprite(source.$sprite);
      source.copyAllLayerVariables(this);
    } else {
      this.$sprite = new MidpSprite(source, frameWidth as number, frameHeight as number);
      this.$took(source);
    }
  }

  /** Changes the frames. With fewer than before, the sequence and the current frame are reset. */
  setImage(image: Image, frameWidth: number, frameHeight: number): void {
    this.$sprite.setImage(image, frameWidth, frameHeight);
    this.$took(image);
  }

  /** Sets the order of the frames, or the image's own order if null, and goes to its start. */
  setFrameSequence(sequence: ArrayLike<number> | null): void {
    this.$sprite.setFrameSequence(sequence);
  }

  /** The number of steps in the sequence. */
  getFrameSequenceLength(): number {
    return this.$sprite.getFrameSequenceLength();
  }

  /** The number of frames in the image. */
  getRawFrameCount(): number {
    return this.$sprite.getRawFrameCount();
  }

  /** Goes to a step of the sequence. */
  setFrame(step: number): void {
    this.$sprite.setFrame(step);
  }

  /** The current step of the sequence. */
  getFrame(): number {
    return this.$sprite.getFrame();
  }

  /** Goes to the next step, or from the last to the first. */
  nextFrame(): void {
    this.$sprite.nextFrame();
  }

  /** Goes to the step before, or from the first to the last. */
  prevFrame(): void {
    this.$sprite.prevFrame();
  }

  /** Sets the part of the frame that collides. It may reach outside the frame. */
  setCollisionRectangle(x: number, y: number, width: number, height: number): void {
    this.$sprite.defineCollisionRectangle(x, y, width, height);
  }

  /** Whether the collision rectangles meet. As on the phones, `pixelLevel` makes no difference. */
  collidesWith(other: Sprite, pixelLevel: boolean): boolean;
  /** The same, for an image with its top left corner at (x, y). */
  collidesWith(image: Image, x: number, y: number, pixelLevel: boolean): boolean;
  collidesWith(other: Sprite | Image, x: number | boolean, y = 0): boolean {
    const sprite = this._placed(this.$sprite);
    if (other instanceof Image) return sprite.collidesWith(other, Number(x), y, false);
    return sprite.collidesWith(notNull(other, "other")._placed(other.$sprite), false);
  }

  /** Paints the current frame, if the sprite is visible. */
  paint(g: Graphics): void {
    this._paintWith(this.$sprite, g);
  }

  private $took(image: Image): void {
    this.setLayerImage(image);
    this._resize(this.$sprite.getWidth(), this.$sprite.getHeight());
  }
}
