/** Copies opaque rectangles between surfaces. */
import type { Clip } from "./clip.ts";
import type { Surface } from "./surface.ts";

/** Fills `area` of the target with the source's pixels from (x, y) on. Both rectangles lie inside their surfaces. */
export function copyRows(target: Surface, area: Clip, source: Surface, x: number, y: number): void {
  const to = target.pixels;
  const from = source.pixels;
  const width = area.right - area.left;
  for (let row = area.top; row < area.bottom; row++) {
    const at = row * target.width + area.left;
    const start = (y + row - area.top) * source.width + x;
    for (let i = 0; i < width; i++) to[at + i] = from[start + i];
  }
}
