/**
 * Stamps: a piece of a frozen surface, as it lands on the target, cut into runs of opaque pixels that native calls copy.
 * Games draw the same few pieces in every frame, so a piece gets a stamp once it has been seen a few times.
 */
import { OPAQUE } from "../blend.ts";
import type { Clip } from "../clip.ts";
import type { Surface } from "../surface.ts";

/** A piece that slides across the screen's edge is a new one in each frame, and not worth a stamp. */
const SIGHTINGS = 3;
/** A shorter run is quicker pixel by pixel. */
const SHORTEST_RUN = 3;
/** Larger pieces are drawn by whole rows or by strips. */
const MAX_PIXELS = 128 * 128;
/** Cutting costs as much as drawing many times, so a piece waits for one more sighting for each of this many pixels. */
const PIXELS_PER_SIGHTING_SHIFT = 9;
const SLOTS = 4096;
/** When the stamps take this much, they are all dropped. */
const MAX_BYTES = 8 << 20;
const VIEW_BYTES = 100;

const NONE = new Int32Array();

class Stamp {
  /** The source's `frozen`. The table must not keep a surface alive. */
  source = 0;
  start = 0;
  /** The directions, and the target's width. */
  steps = 0;
  size = 0;
  /** How many more times it must be seen before it is cut. */
  wanted = 0;
  runs: Int32Array[] = [];
  /** Where each run goes, from the corner. */
  places = NONE;
  /** A place and a colour for each opaque pixel that is in no run. */
  dots = NONE;
  /** For each translucent pixel: a place, 255 less its alpha, and its three channels times its alpha, plus 128. */
  veils = NONE;
}

const table: Stamp[] = Array.from({ length: SLOTS }, () => new Stamp());
let bytes = 0;

export function stamp(
  target: Surface,
  area: Clip,
  source: Surface,
  start: number,
  stepX: number,
  stepY: number,
): boolean {
  const { rgba, width: stride } = target;
  const width = area.right - area.left;
  const height = area.bottom - area.top;
  if (width * height > MAX_PIXELS || stride > 0x3fff || source.width > 0x3fff) return false;
  const size = (width << 15) | height;
  // One step is 1 or -1, and the other the source's width, so a sign each and which is which tell them all.
  const steps = (stride << 3) | (stepX < 0 ? 1 : 0) | (stepY < 0 ? 2 : 0) | (stepX === 1 || stepX === -1 ? 4 : 0);
  const found = table[Math.imul((source.frozen * 8191 + start * 31 + size * 7 + steps) | 0, 0x9e3779b1) >>> 20];
  if (found.source !== source.frozen || found.start !== start || found.size !== size || found.steps !== steps) {
    found.source = source.frozen;
    found.start = start;
    found.size = size;
    found.steps = steps;
    found.wanted = SIGHTINGS - 1 + ((width * height) >> PIXELS_PER_SIGHTING_SHIFT);
    return false;
  }
  if (found.wanted > 0) {
    if (--found.wanted > 0) return false;
    cut(found, source, width, height, stepX, stepY, stride);
  }

  const corner = area.top * stride + area.left;
  const { runs, places, dots, veils } = found;
  if (veils.length > 0 && !target.opaque) return false;
  for (let i = runs.length - 1; i >= 0; i--) rgba.set(runs[i], corner + places[i]);
  for (let i = dots.length - 2; i >= 0; i -= 2) rgba[corner + dots[i]] = dots[i + 1];
  for (let i = veils.length - 5; i >= 0; i -= 5) {
    // The rounding of `blend`, with numbers that stay small enough not to be boxed.
    const at = corner + veils[i];
    const under = rgba[at];
    const rest = veils[i + 1];
    rgba[at] =
      OPAQUE |
      (((veils[i + 2] + (under & 255) * rest) * 257) >> 16) |
      ((((veils[i + 3] + ((under >> 8) & 255) * rest) * 257) >> 8) & 0xff00) |
      (((veils[i + 4] + ((under >> 16) & 255) * rest) * 257) & 0xff0000);
  }
  return true;
}

function cut(
  found: Stamp,
  { rgba, opaque }: Surface,
  width: number,
  height: number,
  stepX: number,
  stepY: number,
  stride: number,
): void {
  const pixels = new Int32Array(width * height);
  const runs: Int32Array[] = [];
  const [places, dots, veils]: number[][] = [[], [], []];
  for (let y = 0; y < height; y++) {
    const row = y * width;
    const from = found.start + y * stepY;
    if (stepX === 1) pixels.set(rgba.subarray(from, from + width), row);
    else for (let x = 0; x < width; x++) pixels[row + x] = rgba[from + x * stepX];
    for (let x = 0; x < width; ) {
      let end = opaque ? width : x;
      while (end < width && pixels[row + end] >> 24 === -1) end++;
      if (end - x >= SHORTEST_RUN) {
        runs.push(pixels.subarray(row + x, row + end));
        places.push(y * stride + x);
        x = end;
      } else {
        const colour = pixels[row + x];
        const alpha = colour >>> 24;
        if (alpha === 255) dots.push(y * stride + x, colour);
        else if (alpha > 0) {
          veils.push(y * stride + x, 255 - alpha);
          for (let shift = 0; shift < 24; shift += 8) veils.push(((colour >> shift) & 255) * alpha + 128);
        }
        x++;
      }
    }
  }
  bytes += pixels.byteLength + runs.length * VIEW_BYTES + 4 * (dots.length + veils.length);
  if (bytes > MAX_BYTES) forgetAllBut(found);
  found.runs = runs;
  [found.places, found.dots, found.veils] = [places, dots, veils].map((numbers) => Int32Array.from(numbers));
}

function forgetAllBut(kept: Stamp): void {
  bytes = 0;
  for (let slot = 0; slot < SLOTS; slot++) if (table[slot] !== kept) table[slot] = new Stamp();
}
