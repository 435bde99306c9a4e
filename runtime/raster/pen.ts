// biome-ignore-all lint/complexity/useMathMinMax: without a JIT, `Math.min` and `Math.max` are dear calls.
/** Where and how shapes are drawn: a surface, a clip and a colour. Every shape comes down to its rectangles. */

import { blend, OPAQUE } from "./blend.ts";
import { Clip } from "./clip.ts";
import { swapRedAndBlue } from "./rgba.ts";
import { shortcuts } from "./shortcuts.ts";
import type { Surface } from "./surface.ts";
import { work } from "./work.ts";

/** From this many pixels on, a call of `fill` is quicker than a loop. */
const LONG_RUN = 18;

export class Pen {
  readonly surface: Surface;
  /** Always inside the surface. */
  readonly clip = new Clip();
  /** In the surface's order. */
  colour = OPAQUE;
  /** Outlines leave out every other pixel. */
  dotted = false;

  constructor(surface: Surface) {
    this.surface = surface;
    this.clip.set(0, 0, surface.width, surface.height);
  }

  /** The colour as 0xAARRGGBB. */
  get argb(): number {
    return swapRedAndBlue(this.colour);
  }

  set argb(argb: number) {
    this.colour = swapRedAndBlue(argb);
  }

  /** Paints the part of a rectangle that is inside the clip. */
  fill(x: number, y: number, width: number, height: number): void {
    const { clip, colour } = this;
    const left = x > clip.left ? x : clip.left;
    const top = y > clip.top ? y : clip.top;
    const right = x + width > clip.right ? clip.right : x + width;
    const bottom = y + height > clip.bottom ? clip.bottom : y + height;
    if (!(left < right && top < bottom)) return;
    const { rgba, width: stride } = this.surface;
    const run = (right - left) | 0;
    const end = (bottom * stride) | 0;
    work.done += run * (bottom - top);
    let at = (top * stride + left) | 0;
    if (colour >> 24 !== -1) {
      for (; at < end; at += stride) for (let i = at; i < at + run; i++) rgba[i] = blend(colour, rgba[i]);
    } else if (run === stride) {
      rgba.fill(colour, at, end);
    } else if (at + stride < end && shortcuts.fill?.(rgba, colour, at, end, stride, run)) {
      return;
    } else if (run >= LONG_RUN) {
      for (; at < end; at += stride) rgba.fill(colour, at, at + run);
    } else {
      // Two pixels a turn, from both ends, halves the cost of the loop itself.
      for (; at < end; at += stride) {
        for (let i = at, j = at + run - 1; i <= j; i++, j--) rgba[i] = rgba[j] = colour;
      }
    }
  }
}
