/** com.siemens.mp.game.ExtendedImage. */
import { checkArgument } from "../../../java/lang/check.ts";
import { Phone } from "../../../kernel/phone.ts";
import { call, inOrder } from "../../../kernel/routine.ts";
import type { Callback, Task } from "../../../kernel/task.ts";
import { Graphics } from "../../../midp/lcdui/graphics.ts";
import type { Image } from "../../../midp/lcdui/image.ts";
import { stage } from "../../../midp/lcdui/stage.ts";
import { work } from "../../../raster/work.ts";
import { putPixels, surfaceOf } from "../../common/pixels.ts";
import { codeOf, colourOf, type Depth, pack, unpack } from "../bitmaps.ts";
import { NativeMem } from "../native-mem.ts";

/**
 * An image as black and white pixels, which can be put on the screen at any time. In an opaque one, a colour is 0 for
 * white or 1 for black. In one with transparency it has two bits: 0 is transparent, 1 is white, and 2 and 3 are black.
 */
export class ExtendedImage extends NativeMem {
  private readonly $image: Image;
  private readonly $depth: Depth;
  private $lastBlit = { x: 0, y: 0, at: -Infinity };

  /** Works on `image` itself, whose width must be a multiple of 8. */
  constructor(image: Image) {
    super();
    checkArgument(surfaceOf(image).width % 8 === 0, "The width must be a multiple of 8");
    this.$image = image;
    this.$depth = surfaceOf(image).opaque ? 1 : 2;
  }

  /** The image that it was made from. */
  getImage(): Image {
    return this.$image;
  }

  /** The colour of a pixel. Outside the image it is 0. */
  getPixel(x: number, y: number): number {
    return this.$codeAt(x, y);
  }

  /** Sets the colour of a pixel. */
  setPixel(x: number, y: number, colour: number): void {
    this.$fill(x, y, 1, 1, colour);
  }

  /** Gives every pixel one colour. */
  clear(colour: number): void {
    this.$fill(0, 0, Infinity, Infinity, colour);
  }

  /** Packs the colours of a rectangle into `bytes`, the first pixel in the highest bits. */
  getPixelBytes(bytes: Int8Array, left: number, top: number, width: number, height: number): void {
    pack(bytes, width, height, this.$depth, (x, y) => this.$codeAt(left + x, top + y));
  }

  /** Sets the colours of a rectangle from bytes that are packed in the same way. */
  setPixels(bytes: Int8Array, left: number, top: number, width: number, height: number): void {
    putPixels(this.$image, left, top, width, height, unpack(bytes, width, this.$depth));
  }

  /** Draws on the canvas that is shown, without a call of its `paint`: `yield* image.blitToScreen(0, 0)`. */
  blitToScreen(x: number, y: number): Task {
    return Phone.current.blocking("blitToScreen", call(this, this.$pace, x, y));
  }

  /** The same image in the same place is the game's next frame, and waits for it. Any other is part of this one. */
  private $pace(x: number, y: number): Task {
    const { now, frameMs } = Phone.current;
    const last = this.$lastBlit;
    const wait = last.x === x && last.y === y ? last.at + frameMs - now : 0;
    return inOrder(wait > 0 ? wait : null, call(this, this.$blit, x, y));
  }

  private $blit(x: number, y: number): Callback {
    const { now, screen } = Phone.current;
    this.$lastBlit = { x, y, at: now };
    stage().countAsk();
    const height = stage().visible?._paintedHeight();
    if (!height) return;
    const g = new Graphics(screen);
    g.setClip(0, 0, screen.width, height);
    g.drawImage(this.$image, x, y, 0);
    stage().refresh();
  }

  private $codeAt(x: number, y: number): number {
    const surface = surfaceOf(this.$image);
    work.done++;
    return x >= 0 && y >= 0 && x < surface.width && y < surface.height ? codeOf(surface.pixel(x, y), this.$depth) : 0;
  }

  private $fill(x: number, y: number, width: number, height: number, colour: number): void {
    const argb = colourOf(colour, this.$depth);
    putPixels(this.$image, x, y, width, height, () => argb);
  }
}
