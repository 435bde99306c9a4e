/** A rectangle of pixels to draw on or from: the screen, or an image. */

import { OPAQUE } from "./blend.ts";
import { Clip } from "./clip.ts";
import { copyRows } from "./copy.ts";
import { swapRedAndBlue } from "./rgba.ts";
import { TextLog } from "./text-log.ts";
import { work } from "./work.ts";

export class Surface {
  readonly width: number;
  readonly height: number;
  /** Row by row, not premultiplied, in the order that rgba.ts describes. */
  readonly rgba: Int32Array;
  /** Every pixel is known to be opaque. Drawing never makes an opaque pixel translucent, so this stays true. */
  opaque: boolean;
  /** Once nothing will draw on it again, a number that no other surface has. What is learnt of its pixels then stays true. */
  frozen = 0;
  /** The strings that were drawn here. Most images never have any. */
  log: TextLog | null = null;
  private readonly $rows: Int32Array[] = [];

  constructor(width: number, height: number, argb = -1) {
    this.width = width;
    this.height = height;
    this.rgba = new Int32Array(width * height);
    if (argb !== 0) this.rgba.fill(swapRedAndBlue(argb));
    this.opaque = argb >> 24 === -1;
    work.done += width * height;
  }

  /** A copy of every pixel as 0xAARRGGBB, which makes a surface a `Bitmap` that can be encoded. */
  get pixels(): Int32Array {
    return this.rgba.map(swapRedAndBlue);
  }

  /** Says whether anything may draw on it from now on. */
  freeze(frozen: boolean): void {
    this.frozen = frozen ? ++frozenCount : 0;
  }

  /** One pixel, as 0xAARRGGBB. */
  pixel(x: number, y: number): number {
    return swapRedAndBlue(this.rgba[y * this.width + x]);
  }

  /** Replaces every pixel with one of 0xAARRGGBB. Unless `translucent`, their alpha is ignored. */
  load(pixels: Int32Array, translucent: boolean): this {
    const { rgba } = this;
    const alpha = translucent ? 0 : OPAQUE;
    let common = -1;
    for (let i = 0; i < rgba.length; i++) {
      const colour = swapRedAndBlue(pixels[i]) | alpha;
      rgba[i] = colour;
      common &= colour;
    }
    this.opaque = common >> 24 === -1;
    return this;
  }

  /** The strings that were drawn here and have not been painted over, in reading order. */
  text(): string[] {
    return this.log?.read() ?? [];
  }

  /** A view of one row, which is made once. */
  row(y: number): Int32Array {
    this.$rows[y] ??= this.rgba.subarray(y * this.width, (y + 1) * this.width);
    return this.$rows[y];
  }

  /** The log, for writing to. */
  openLog(): TextLog {
    this.log ??= new TextLog(this);
    return this.log;
  }

  /** Copies a rectangle of an opaque surface, with its strings, to the same place here. */
  copyFrom(other: Surface, x: number, y: number, width: number, height: number): void {
    area.set(0, 0, Math.min(this.width, other.width), Math.min(this.height, other.height));
    area.intersect(x, y, x + width, y + height);
    if (area.empty) return;
    copyRows(this, area, other, area.left, area.top);
    other.log?.copyTo(this, area, 0, 0);
  }
}

let frozenCount = 0;
const area = /* @__PURE__ */ new Clip();
