/** mmpp.microedition.lcdui.GraphicsX, which every Graphics is on an LG phone. */
import { checkArgument, checkRange } from "../../java/lang/check.ts";
import { Graphics, graphicsTypes } from "../../midp/lcdui/graphics.ts";
import type { Image } from "../../midp/lcdui/image.ts";
import { blend, OPAQUE } from "../../raster/blend.ts";
import { drawPolygon } from "../../raster/polygon.ts";
import { swapRedAndBlue } from "../../raster/rgba.ts";
import { work } from "../../raster/work.ts";
import { imageFrom } from "../common/pixels.ts";

const DEFAULT_ALPHA = 256;

/** The methods of Graphics that the alpha and the XOR mode apply to. `drawRect` works through one of them. */
const DRAWING = [
  ...["drawLine", "fillRect", "fillRoundRect", "drawRoundRect", "fillArc", "drawArc", "fillTriangle"],
  ...["drawString", "drawSubstring", "drawChar", "drawChars", "drawImage", "drawRegion", "drawRGB"],
];

/** A Graphics that can also read pixels, draw polygons, and draw translucently or by exclusive or. */
export class GraphicsX extends Graphics {
  /** Opaque. */
  static readonly DEFAULT_ALPHA = DEFAULT_ALPHA;

  private $alpha = DEFAULT_ALPHA;
  /** Null in the paint mode. */
  private $xor: number | null = null;

  /** Makes later drawing translucent, from 0 for invisible to 256 for opaque. */
  setAlpha(alpha: number): void {
    checkArgument(alpha >= 0 && alpha <= DEFAULT_ALPHA, "The alpha is 0 to 256");
    this.$alpha = alpha;
  }

  /** Makes later drawing exchange its own colour with `rgb`, so that drawing twice undoes it. It resets the alpha. */
  setXORMode(rgb: number): void {
    this.$xor = swapRedAndBlue(rgb);
    this.$alpha = DEFAULT_ALPHA;
  }

  /** Leaves the XOR mode. */
  setPaintMode(): void {
    this.$xor = null;
  }

  /** The colour of a pixel inside the clip, as 0xRRGGBB. */
  getPixel(x: number, y: number): number {
    this.$checkInsideClip(x, y, 1, 1);
    return this._surface.pixel(this._x(x), this._y(y)) & ~OPAQUE;
  }

  /** Draws one pixel in a colour of its own. */
  setPixel(x: number, y: number, rgb: number): void {
    const before = this.getColor();
    this.setColor(rgb);
    this.fillRect(x, y, 1, 1);
    this.setColor(before);
  }

  /** An immutable copy of a rectangle inside the clip. */
  capture(x: number, y: number, width: number, height: number): Image {
    this.$checkInsideClip(x, y, width, height);
    return imageFrom(width, height, (across, down) => this._surface.pixel(this._x(x) + across, this._y(y) + down));
  }

  /** Draws lines from each of `count` points to the next. */
  drawPolyline(xs: Int32Array, ys: Int32Array, count: number): void {
    const points = this.$points(xs, ys, count);
    // As the outline of a polygon that goes there and back, each corner is drawn once, which XOR needs.
    for (let i = count - 2; i > 0; i--) points.push(points[2 * i], points[2 * i + 1]);
    this._mix(() => drawPolygon(this._pen, false, points, points.length / 2));
  }

  /** Draws the closed outline through `count` points. */
  drawPolygon(xs: Int32Array, ys: Int32Array, count: number): void {
    this._mix(() => drawPolygon(this._pen, false, this.$points(xs, ys, count), count));
  }

  /** Fills a polygon, with its outline, by the even-odd rule. */
  fillPolygon(xs: Int32Array, ys: Int32Array, count: number): void {
    this._mix(() => drawPolygon(this._pen, true, this.$points(xs, ys, count), count));
  }

  /** @internal */
  override _reset(x: number, y: number, width: number, height: number): void {
    super._reset(x, y, width, height);
    this.$alpha = DEFAULT_ALPHA;
    this.$xor = null;
  }

  /** @internal Outside the plain mode, it clears the clip, draws there, and then joins that with what was there before. */
  _mix(draw: () => void): void {
    const [alpha, xor] = [this.$alpha, this.$xor];
    if (alpha === DEFAULT_ALPHA && xor === null) {
      draw();
      return;
    }
    const { left, top, right, bottom } = this._pen.clip;
    const rows = Array.from({ length: bottom - top }, (_, y) => this._surface.row(top + y).subarray(left, right));
    const before = rows.map((row) => row.slice());
    for (const row of rows) row.fill(0);
    try {
      draw();
    } finally {
      for (const [y, row] of rows.entries()) {
        for (let x = 0; x < row.length; x++) {
          const [drawn, under] = [row[x], before[y][x]];
          const opacity = ((drawn >>> 24) * alpha) >> 8;
          if (opacity === 0) row[x] = under;
          else
            row[x] =
              xor === null ? blend((opacity << 24) | (drawn & ~OPAQUE), under) : under ^ ((drawn ^ xor) & ~OPAQUE);
        }
      }
      work.done += (right - left) * (bottom - top);
    }
  }

  private $points(xs: Int32Array, ys: Int32Array, count: number): number[] {
    checkRange(xs, 0, count);
    checkRange(ys, 0, count);
    return Array.from({ length: 2 * count }, (_, i) => (i & 1 ? this._y(ys[i >> 1]) : this._x(xs[i >> 1])));
  }

  private $checkInsideClip(x: number, y: number, width: number, height: number): void {
    const { left, top, right, bottom } = this._pen.clip;
    const inside =
      this._x(x) >= left && this._y(y) >= top && this._x(x) + width <= right && this._y(y) + height <= bottom;
    checkArgument(inside, "The area reaches outside the clip");
  }
}

for (const name of DRAWING) {
  const plain = Reflect.get(Graphics.prototype, name);
  Object.defineProperty(GraphicsX.prototype, name, {
    value(this: GraphicsX, ...args: unknown[]): void {
      this._mix(() => plain.apply(this, args));
    },
  });
}

graphicsTypes.set("lg", GraphicsX);
