/** Draws rectangles of pixels, under any transform: from a surface, or from a game's own array. */

import { blend, OPAQUE } from "./blend.ts";
import { Clip } from "./clip.ts";
import { copyRows } from "./copy.ts";
import type { Pen } from "./pen.ts";
import { swapRedAndBlue } from "./rgba.ts";
import { shortcuts } from "./shortcuts.ts";
import type { Surface } from "./surface.ts";
import { FLIP_X, FLIP_Y, SWAP_AXES } from "./transform.ts";
import { work } from "./work.ts";

const area = /* @__PURE__ */ new Clip();

/** Sets `area` to the part of a rectangle that the pen can reach, and tells whether there is any. */
function reach({ clip }: Pen, x: number, y: number, width: number, height: number): boolean {
  area.set(clip.left, clip.top, clip.right, clip.bottom).intersect(x, y, x + width, y + height);
  const pixels = (area.right - area.left) * (area.bottom - area.top);
  work.done += pixels;
  return pixels > 0;
}

/** Draws a region of a surface with its top left corner, after the transform, at (x, y). Upright strings go with it. */
export function drawSurface(
  pen: Pen,
  source: Surface,
  left: number,
  top: number,
  width: number,
  height: number,
  transform: number,
  x: number,
  y: number,
): void {
  const target = pen.surface;
  if (transform === 0 && source.opaque) {
    if (!reach(pen, x, y, width, height)) return;
    const fromX = left + area.left - x;
    const fromY = top + area.top - y;
    if (!(source.frozen && shortcuts.stamp?.(target, area, source, fromY * source.width + fromX, 1, source.width))) {
      copyRows(target, area, source, fromX, fromY);
    }
  } else {
    drawPixels(pen, source.rgba, top * source.width + left, source.width, width, height, transform, x, y, source);
  }
  if (transform === 0 && source.log && !area.empty) source.log.copyTo(target, area, x - left, y - top);
}

/** Draws pixels, in the surfaces' order, whose rows start `stride` apart. `owner` is the surface that has them, if any. */
export function drawPixels(
  pen: Pen,
  source: Int32Array,
  offset: number,
  stride: number,
  width: number,
  height: number,
  transform: number,
  x: number,
  y: number,
  owner?: Surface,
): void {
  const swap = transform & SWAP_AXES;
  if (!reach(pen, x, y, swap ? height : width, swap ? width : height)) return;
  const alongRow = transform & FLIP_X ? -1 : 1;
  const alongColumn = transform & FLIP_Y ? -stride | 0 : stride;
  const stepX = swap ? alongColumn : alongRow;
  const stepY = swap ? alongRow : alongColumn;
  const corner = offset + (transform & FLIP_X ? width - 1 : 0) + (transform & FLIP_Y ? (height - 1) * stride : 0);
  let start = (corner + (area.left - x) * stepX + (area.top - y) * stepY) | 0;
  if (owner?.frozen && shortcuts.stamp?.(pen.surface, area, owner, start, stepX, stepY)) return;
  const { rgba, width: targetStride } = pen.surface;
  const run = area.right - area.left;
  const end = area.bottom * targetStride;
  for (let row = area.top * targetStride + area.left; row < end; row += targetStride, start += stepY) {
    for (let at = row, from = start, stop = row + run; at < stop; at++, from += stepX) {
      const colour = source[from];
      const alpha = colour >> 24;
      if (alpha === -1) rgba[at] = colour;
      else if (alpha !== 0) rgba[at] = blend(colour, rgba[at]);
    }
  }
}

/** Draws a game's own 0xAARRGGBB pixels. Unless `translucent`, their alpha is ignored. */
export function drawArgb(
  pen: Pen,
  source: Int32Array,
  offset: number,
  stride: number,
  width: number,
  height: number,
  x: number,
  y: number,
  translucent: boolean,
): void {
  if (!reach(pen, x, y, width, height)) return;
  const { rgba, width: targetStride } = pen.surface;
  const run = area.right - area.left;
  const end = area.bottom * targetStride;
  let start = (offset + (area.top - y) * stride + area.left - x) | 0;
  if (shortcuts.argb?.(pen.surface, area, source, start, stride, translucent)) return;
  for (let row = area.top * targetStride + area.left; row < end; row += targetStride, start += stride) {
    if (translucent) blendRow(rgba, row, source, start, run);
    else for (let i = 0; i < run; i++) rgba[row + i] = swapRedAndBlue(source[start + i]) | OPAQUE;
  }
}

function blendRow(rgba: Int32Array, at: number, source: Int32Array, from: number, run: number): void {
  // Games dim the screen with one colour, and the art under it has runs too, so the last result is often the next.
  let lastArgb = 0;
  let lastUnder = 0;
  let result = 0;
  for (const stop = at + run; at < stop; at++, from++) {
    const argb = source[from];
    const under = rgba[at];
    if (argb !== lastArgb || under !== lastUnder) {
      lastArgb = argb;
      lastUnder = under;
      result = blend(swapRedAndBlue(argb), under);
    }
    rgba[at] = result;
  }
}

/** Copies a region of the pen's own surface to (x, y), as if through a buffer. */
export function moveArea(
  pen: Pen,
  left: number,
  top: number,
  width: number,
  height: number,
  x: number,
  y: number,
): void {
  if (!reach(pen, x, y, width, height)) return;
  const { surface } = pen;
  const shift = (top - y) * surface.width + left - x;
  for (let i = 0; i < area.bottom - area.top; i++) {
    const row = (y > top ? area.bottom - 1 - i : area.top + i) * surface.width;
    surface.rgba.copyWithin(row + area.left, row + area.left + shift, row + area.right + shift);
  }
  surface.log?.copyTo(surface, area, x - left, y - top);
}
