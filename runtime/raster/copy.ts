/** Copies opaque rectangles between surfaces, by native calls where they pay, and without making a view for each call. */
import type { Clip } from "./clip.ts";
import type { Surface } from "./surface.ts";

/** Without a JIT, a loop over this many pixels costs as much as the native calls. */
const SHORTEST_NATIVE_RUN = 8;
/** Part of a row is cut out here: `set` takes no range of its source, and `copyWithin` no second array. */
const scratch = /* @__PURE__ */ new Int32Array(1024);
/** The first n pixels of the scratch, for each n that has been used. */
const heads: Int32Array[] = [];

/** Fills `area` of the target with the source's pixels from (x, y) on. Both rectangles lie inside their surfaces. */
export function copyRows(target: Surface, area: Clip, source: Surface, x: number, y: number): void {
  const { rgba: pixels, width: stride } = target;
  const width = area.right - area.left;
  const end = y + area.bottom - area.top;
  let at = area.top * stride + area.left;
  if (width === source.width) {
    if (width === stride && end - y === source.height) pixels.set(source.rgba, at);
    else for (let row = y; row < end; row++, at += stride) pixels.set(source.row(row), at);
  } else if (width >= SHORTEST_NATIVE_RUN && source.width <= scratch.length) {
    heads[width] ??= scratch.subarray(0, width);
    for (let row = y; row < end; row++, at += stride) {
      scratch.set(source.row(row));
      if (x > 0) scratch.copyWithin(0, x, x + width);
      pixels.set(heads[width], at);
    }
  } else {
    const from = source.rgba;
    for (let row = y; row < end; row++, at += stride) {
      for (let i = 0, start = row * source.width + x; i < width; i++) pixels[at + i] = from[start + i];
    }
  }
}
