/** Polygons, a row at a time, painting each pixel once so that a translucent colour is even. */
import { run, traceRow } from "./line.ts";
import type { Pen } from "./pen.ts";

const ON_EDGE = 1;
const CROSSING = 2;

/** What is known of each pixel in the row being drawn. It is all zero between rows. */
let marks = /* @__PURE__ */ new Uint8Array(0);

/** Draws the closed outline through `count` points, stored as x, y, x, y. A fill adds the inside, by the even-odd rule. */
export function drawPolygon(pen: Pen, filled: boolean, points: readonly number[], count: number): void {
  const { left, top, right, bottom } = pen.clip;
  if (marks.length < right) marks = new Uint8Array(pen.surface.width);
  let firstRow = bottom;
  let lastRow = top - 1;
  for (let i = 0; i < count; i++) {
    firstRow = Math.min(firstRow, points[2 * i + 1]);
    lastRow = Math.max(lastRow, points[2 * i + 1]);
  }
  const dotted = pen.dotted && !filled;
  for (let y = Math.max(firstRow, top); y <= lastRow && y < bottom; y++) {
    // Only the columns from `first` to `last` have marks.
    let first = right;
    let last = left - 1;
    for (let i = 0, before = 2 * count - 2; i < 2 * count; before = i, i += 2) {
      const y1 = points[before + 1];
      const y2 = points[i + 1];
      if (!traceRow(points[before], y1, points[i], y2, y)) continue;
      const from = Math.max(run.first, left);
      const to = Math.min(run.last, right - 1);
      const steep = Math.abs(y2 - y1) > Math.abs(points[i] - points[before]);
      for (let x = from; x <= to; x++) if (!(dotted && (steep ? y ^ y1 : x ^ points[before]) & 1)) marks[x] |= ON_EDGE;
      // An edge leaves out its lowest row, so that a corner counts once, or twice where the outline turns back.
      if (filled && y < Math.max(y1, y2) && from < right) marks[from] ^= CROSSING;
      first = Math.min(first, from);
      last = Math.max(last, to, Math.min(from, right - 1));
    }
    let inside = 0;
    let start = first;
    for (let x = first; x <= last; x++) {
      inside ^= marks[x] & CROSSING;
      if (!inside && !(marks[x] & ON_EDGE)) {
        if (x > start) pen.fill(start, y, x - start, 1);
        start = x + 1;
      }
      marks[x] = 0;
    }
    pen.fill(start, y, last + 1 - start, 1);
  }
}
