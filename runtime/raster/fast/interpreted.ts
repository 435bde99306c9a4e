/** Ways to draw that pay only in an engine with no JIT, where every operation of a loop is dear and a native call cheap. */
import { OPAQUE } from "../blend.ts";
import type { Clip } from "../clip.ts";
import type { Surface } from "../surface.ts";

const SHORTEST_RUN = 3;
const row = new Int32Array(512);
/** The first n pixels of the row, for each n. */
const heads: Int32Array[] = [];

/** Fills one row, and copies it. */
export function fillByCopying(
  rgba: Int32Array,
  colour: number,
  at: number,
  end: number,
  stride: number,
  run: number,
): boolean {
  if (run < SHORTEST_RUN || run > row.length) return false;
  heads[run] ??= row.subarray(0, run);
  const head = heads[run].fill(colour);
  for (; at < end; at += stride) rgba.set(head, at);
  return true;
}

/** The plain loop with its calls written out, and with numbers that stay small enough not to be boxed. */
export function blendInline(
  target: Surface,
  area: Clip,
  source: Int32Array,
  start: number,
  stride: number,
  translucent: boolean,
): boolean {
  if (!translucent || !target.opaque) return false;
  const { rgba, width } = target;
  const run = area.right - area.left;
  let lastArgb = 0;
  let lastUnder = 0;
  let result = 0;
  for (let first = area.top * width + area.left; first < area.bottom * width; first += width, start += stride) {
    for (let at = first, from = start, stop = first + run; at < stop; at++, from++) {
      const argb = source[from];
      const under = rgba[at];
      if (argb !== lastArgb || under !== lastUnder) {
        lastArgb = argb;
        lastUnder = under;
        const alpha = (argb >> 24) & 255;
        const rest = 255 - alpha;
        // n * 257 >> 16 is (n + (n >> 8)) >> 8.
        result =
          OPAQUE |
          (((((argb >> 16) & 255) * alpha + (under & 255) * rest + 128) * 257) >> 16) |
          ((((((argb >> 8) & 255) * alpha + ((under >> 8) & 255) * rest + 128) * 257) >> 8) & 0xff00) |
          ((((argb & 255) * alpha + ((under >> 16) & 255) * rest + 128) * 257) & 0xff0000);
      }
      rgba[at] = result;
    }
  }
  return true;
}
