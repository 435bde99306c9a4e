// biome-ignore-all lint/complexity/useMathMinMax: without a JIT, `Math.min` and `Math.max` are dear calls.
/**
 * Strips: each row of a frozen surface, cut once into runs that are opaque or translucent. They serve any upright piece
 * of it, so they draw what gets no stamp: large pictures, and those that slide across an edge.
 */
import { blend } from "../blend.ts";
import type { Clip } from "../clip.ts";
import type { Surface } from "../surface.ts";

/** A narrower piece is quicker pixel by pixel. */
const LEAST_WIDTH = 24;
/** From this length on, a run is worth a view of its own. */
const LONG_RUN = 12;

interface Run {
  readonly start: number;
  readonly end: number;
  /** Its pixels, if it is long and they are all opaque. Otherwise it may hold pixels of any kind. */
  readonly view: Int32Array | null;
}

const strips = new WeakMap<Surface, { readonly frozen: number; readonly rows: Run[][] }>();

export function drawStrips(
  target: Surface,
  area: Clip,
  source: Surface,
  start: number,
  stepX: number,
  stepY: number,
): boolean {
  const width = area.right - area.left;
  if (width < LEAST_WIDTH || stepX !== 1 || stepY !== source.width || source.opaque) return false;
  let known = strips.get(source);
  if (known?.frozen !== source.frozen) {
    // A picture that is drawn only once is not worth cutting.
    known = { frozen: source.frozen, rows: [] };
    strips.set(source, known);
    return false;
  }
  const { rgba, width: stride } = target;
  const pixels = source.rgba;
  let shift = area.top * stride + area.left - start;
  for (let y = area.top, row = (start / stepY) | 0; y < area.bottom; y++, row++) {
    known.rows[row] ??= cut(pixels, row * stepY, (row + 1) * stepY);
    const runs = known.rows[row];
    const stop = start + width;
    for (let i = 0; i < runs.length && runs[i].start < stop; i++) {
      const run = runs[i];
      const from = run.start > start ? run.start : start;
      const to = run.end < stop ? run.end : stop;
      if (run.view && to - from >= LONG_RUN) {
        rgba.set(to - from === run.end - run.start ? run.view : pixels.subarray(from, to), from + shift);
        continue;
      }
      for (let at = from; at < to; at++) {
        const colour = pixels[at];
        const alpha = colour >> 24;
        if (alpha === -1) rgba[at + shift] = colour;
        else if (alpha !== 0) rgba[at + shift] = blend(colour, rgba[at + shift]);
      }
    }
    start += stepY;
    shift += stride - stepY;
  }
  return true;
}

/** Long clear stretches are left out, and what lies between the long stretches is one run, so runs are few. */
function cut(pixels: Int32Array, first: number, stop: number): Run[] {
  const runs: Run[] = [];
  let mixed = first;
  for (let start = first, end = first; start < stop; start = end) {
    const alpha = pixels[start] >> 24;
    while (end < stop && pixels[end] >> 24 === alpha) end++;
    if (end - start < LONG_RUN || (alpha !== 0 && alpha !== -1)) continue;
    if (mixed < start) runs.push({ start: mixed, end: start, view: null });
    if (alpha !== 0) runs.push({ start, end, view: pixels.subarray(start, end) });
    mixed = end;
  }
  if (mixed < stop) runs.push({ start: mixed, end: stop, view: null });
  return runs;
}
