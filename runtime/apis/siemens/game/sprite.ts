/** com.siemens.mp.game.Sprite. */
import { checkArgument, notNull } from "../../../java/lang/check.ts";
import { Sheet } from "../../../midp/game/sheet.ts";
import type { Pen } from "../../../raster/pen.ts";
import { fromBits, masked, type Picture } from "./artwork.ts";
import { GraphicObject } from "./graphic-object.ts";

type Box = [x: number, y: number, width: number, height: number];

/** A figure with frames that lie one below another. It is drawn where its mask is black. Widths are multiples of 8. */
export class Sprite extends GraphicObject {
  private readonly $sheet: Sheet;
  private $frame = 0;
  private $x = 0;
  private $y = 0;
  /** From the sprite's own corner. */
  private $collision: Box;

  /** From two opaque images of one size. */
  constructor(pixels: Picture, mask: Picture | null, frames: number);
  /** From one bit a pixel, where 1 is black. The height is a frame's. */
  constructor(
    pixels: Int8Array,
    offset: number,
    width: number,
    height: number,
    mask: Int8Array | null,
    maskOffset: number,
    frames: number,
  );
  constructor(
    pixels: Picture | Int8Array,
    second: Picture | number | null,
    third: number,
    height = 0,
    mask: Int8Array | null = null,
    maskOffset = 0,
    frames = third,
  ) {
    super();
    checkArgument(frames > 0, "A sprite has at least one frame");
    const bits = (bytes: Int8Array, offset: number): Picture =>
      fromBits(bytes?.subarray(offset), third, height * frames);
    const image =
      typeof second === "number"
        ? masked(bits(pixels as Int8Array, second), mask && bits(mask, maskOffset))
        : masked(pixels as Picture, second);
    checkArgument(image.getHeight() % frames === 0, `The image cannot be cut into ${frames} frames`);
    this.$sheet = new Sheet(image, image.getWidth(), image.getHeight() / frames);
    this.$collision = [0, 0, this.$sheet.width, this.$sheet.height];
  }

  /** Puts the top left corner at (x, y). */
  setPosition(x: number, y: number): void {
    this.$x = x | 0;
    this.$y = y | 0;
  }

  /** The left edge. */
  getXPosition(): number {
    return this.$x;
  }

  /** The top edge. */
  getYPosition(): number {
    return this.$y;
  }

  /** Chooses a frame, from 0. A number that is no frame changes nothing. */
  setFrame(frame: number): void {
    if (frame >= 0 && frame < this.$sheet.count) this.$frame = frame | 0;
  }

  /** The frame that is shown. */
  getFrame(): number {
    return this.$frame;
  }

  /** Sets the part that collides, from the sprite's corner. At first it is the whole frame. */
  setCollisionRectangle(x: number, y: number, width: number, height: number): void {
    this.$collision = [x, y, width, height];
  }

  /** Whether the two collision rectangles share a pixel. */
  isCollidingWith(other: Sprite): boolean {
    const [x, y, width, height] = notNull(other, "other").$collision;
    return this.$meets(other.$x + x, other.$y + y, width, height);
  }

  /** Whether a pixel is in the collision rectangle. */
  isCollidingWithPos(x: number, y: number): boolean {
    return this.$meets(x, y, 1, 1);
  }

  /** @internal */
  override _draw(pen: Pen, x: number, y: number): void {
    this.$sheet.draw(pen, this.$frame, 0, (x + this.$x) | 0, (y + this.$y) | 0);
  }

  private $meets(...[x, y, width, height]: Box): boolean {
    const [left, top, across, down] = this.$collision;
    return overlaps(this.$x + left, across, x, width) && overlaps(this.$y + top, down, y, height);
  }
}

function overlaps(a: number, aLength: number, b: number, bLength: number): boolean {
  return Math.max(a, b) < Math.min(a + aLength, b + bLength);
}
