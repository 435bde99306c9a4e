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
  // A screen is mostly dimmed with one colour, so the source's share of each channel is kept.
  let lastArgb = 0;
  let rest = 255;
  let red = 128;
  let green = 128;
  let blue = 128;
  // No pixel of an opaque target is 0.
  let lastUnder = 0;
  let result = 0;
  for (let first = area.top * width + area.left; first < area.bottom * width; first += width, start += stride) {
    for (let at = first, from = start, stop = first + run; at < stop; at++, from++) {
      const argb = source[from];
      const under = rgba[at];
      if (argb !== lastArgb) {
        const alpha = (argb >> 24) & 255;
        if (alpha === 0) continue;
        lastArgb = argb;
        rest = 255 - alpha;
        red = ((argb >> 16) & 255) * alpha + 128;
        green = ((argb >> 8) & 255) * alpha + 128;
        blue = (argb & 255) * alpha + 128;
      } else if (under === lastUnder) {
        rgba[at] = result;
        continue;
      }
      lastUnder = under;
      // n * 257 >> 16 is (n + (n >> 8)) >> 8.
      rgba[at] = result =
        OPAQUE |
        ((((under & 255) * rest + red) * 257) >> 16) |
        ((((((under >> 8) & 255) * rest + green) * 257) >> 8) & 0xff00) |
        (((((under >> 16) & 255) * rest + blue) * 257) & 0xff0000);
    }
  }
  return true;
}
