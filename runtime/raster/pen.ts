/** Where and how shapes are drawn: a surface, a clip and a colour. Every shape comes down to its rectangles. */
import { blend, OPAQUE } from "./blend.ts";
import { Clip } from "./clip.ts";
import type { Surface } from "./surface.ts";

/** From this many pixels on, a call of `fill` is quicker than a loop. */
const LONG_RUN = 24;

export class Pen {
  readonly surface: Surface;
  /** Always inside the surface. */
  readonly clip = new Clip();
  argb = OPAQUE;
  /** Outlines leave out every other pixel. */
  dotted = false;

  constructor(surface: Surface) {
    this.surface = surface;
    this.clip.set(0, 0, surface.width, surface.height);
  }

  /** Paints the part of a rectangle that is inside the clip. */
  fill(x: number, y: number, width: number, height: number): void {
    const { clip, argb } = this;
    const right = Math.min(x + width, clip.right);
    const bottom = Math.min(y + height, clip.bottom);
    const left = Math.max(x, clip.left);
    const top = Math.max(y, clip.top);
    if (left >= right || top >= bottom) return;
    const { pixels, width: stride } = this.surface;
    const run = (right - left) | 0;
    const end = (bottom * stride) | 0;
    let at = (top * stride + left) | 0;
    if (argb >> 24 !== -1) {
      for (; at < end; at += stride) for (let i = at; i < at + run; i++) pixels[i] = blend(argb, pixels[i]);
    } else if (run === stride) {
      pixels.fill(argb, at, end);
    } else if (run >= LONG_RUN) {
      for (; at < end; at += stride) pixels.fill(argb, at, at + run);
    } else {
      for (; at < end; at += stride) for (let i = at, stop = at + run; i < stop; i++) pixels[i] = argb;
    }
  }
}
