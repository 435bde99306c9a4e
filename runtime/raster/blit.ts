/** Draws rectangles of pixels, under any transform: from a surface, or from a game's own array. */
import { blend, OPAQUE } from "./blend.ts";
import { Clip } from "./clip.ts";
import { copyRows } from "./copy.ts";
import type { Pen } from "./pen.ts";
import type { Surface } from "./surface.ts";
import { FLIP_X, FLIP_Y, SWAP_AXES } from "./transform.ts";

const area = /* @__PURE__ */ new Clip();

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
    if (area.copy(pen.clip).intersect(x, y, x + width, y + height).empty) return;
    copyRows(target, area, source, left + area.left - x, top + area.top - y);
  } else {
    const { pixels, width: stride } = source;
    drawPixels(pen, pixels, top * stride + left, stride, width, height, transform, x, y, !source.opaque);
  }
  if (transform === 0 && source.log && !area.empty) source.log.copyTo(target, area, x - left, y - top);
}

/** Draws pixels whose rows start `stride` apart. Unless `translucent`, their alpha is ignored. */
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
  translucent: boolean,
): void {
  const swap = transform & SWAP_AXES;
  if (area.copy(pen.clip).intersect(x, y, x + (swap ? height : width), y + (swap ? width : height)).empty) return;
  const alongRow = transform & FLIP_X ? -1 : 1;
  const alongColumn = transform & FLIP_Y ? -stride | 0 : stride;
  const stepX = swap ? alongColumn : alongRow;
  const stepY = swap ? alongRow : alongColumn;
  const corner = offset + (transform & FLIP_X ? width - 1 : 0) + (transform & FLIP_Y ? (height - 1) * stride : 0);
  let start = (corner + (area.left - x) * stepX + (area.top - y) * stepY) | 0;
  const { pixels, width: targetStride } = pen.surface;
  const run = area.right - area.left;
  const end = area.bottom * targetStride;
  for (let row = area.top * targetStride + area.left; row < end; row += targetStride, start += stepY) {
    const stop = row + run;
    if (translucent) {
      for (let at = row, from = start; at < stop; at++, from += stepX) {
        const argb = source[from];
        const alpha = argb >> 24;
        if (alpha === -1) pixels[at] = argb;
        else if (alpha !== 0) pixels[at] = blend(argb, pixels[at]);
      }
    } else {
      for (let at = row, from = start; at < stop; at++, from += stepX) pixels[at] = source[from] | OPAQUE;
    }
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
  if (area.copy(pen.clip).intersect(x, y, x + width, y + height).empty) return;
  const { surface } = pen;
  const shift = (top - y) * surface.width + left - x;
  for (let i = 0; i < area.bottom - area.top; i++) {
    const row = (y > top ? area.bottom - 1 - i : area.top + i) * surface.width;
    surface.pixels.copyWithin(row + area.left, row + area.left + shift, row + area.right + shift);
  }
  surface.log?.copyTo(surface, area, x - left, y - top);
}
