/**
 * Boxes with rounded corners, which include plain rectangles, ellipses and sectors of them. A fill has the pixels whose
 * centres are inside. An outline has the pixel below and to the right of each grid point on the fill's edge, so the
 * two always meet, and both are symmetric.
 */
import type { Pen } from "./pen.ts";
import type { Sector } from "./sector.ts";

/** Fills or outlines a box, or the part of it in `sector`. The corners are quarters of an ellipse of the given size. */
export function drawRounded(
  pen: Pen,
  filled: boolean,
  x: number,
  y: number,
  width: number,
  height: number,
  arcWidth: number,
  arcHeight: number,
  sector: Sector | null,
): void {
  const extra = filled ? 0 : 1;
  if (width + extra <= 0 || height + extra <= 0) return;
  const cornerWidth = Math.min(Math.abs(arcWidth), width);
  const cornerHeight = Math.min(Math.abs(arcHeight), height);
  const dotted = pen.dotted && !filled;
  const { clip } = pen;
  const end = Math.min(height + extra, clip.bottom - y);
  for (let row = Math.max(0, clip.top - y), rows = 1; row < end; row += rows) {
    const here = inset(Math.min(row, height - 1), width, height, cornerWidth, cornerHeight);
    const above = filled || row === 0 ? here : inset(row - 1, width, height, cornerWidth, cornerHeight);
    const outer = Math.min(here, above);
    const inner = Math.max(here, above);
    const hollow = !filled && row > 0 && row < height && 2 * inner + 1 < width;
    const length = hollow ? inner - outer + 1 : width + extra - 2 * outer;
    // Between the corners, all rows are alike.
    rows = inner === 0 && row > 0 && 2 * row < height && !dotted && !sector ? height - 2 * row : 1;
    for (let side = hollow ? 1 : 0; side >= 0; side--) {
      const start = x + (side ? width - inner : outer);
      if (!dotted && !sector) {
        pen.fill(start, y + row, length, rows);
        continue;
      }
      const north = (height + extra - 1 - 2 * row) * (width || 1);
      const first = Math.max(start, clip.left);
      const stop = Math.min(start + length, clip.right);
      if (sector && !dotted) {
        fillInSector(pen, sector, first, stop, y + row, 1 - 2 * x - width - extra, height || 1, north);
        continue;
      }
      for (let at = first; at < stop; at++) {
        const east = (2 * (at - x) + 1 - width - extra) * (height || 1);
        if (((at - x + row) & 1) === 0 && (!sector || sector.covers(sector.sides(east, north))))
          pen.fill(at, y + row, 1, 1);
      }
    }
  }
}

/** The part of a row that is in the sector, run by run. Column `at` lies `(2 * at + shift) * scale` east of the centre. */
function fillInSector(
  pen: Pen,
  sector: Sector,
  first: number,
  stop: number,
  y: number,
  shift: number,
  scale: number,
  north: number,
): void {
  for (let from = first, to = stop; from < stop; from = to, to = stop) {
    // A row crosses the line of each edge once at most, so halving finds where.
    const sides = sector.sides((2 * from + shift) * scale, north);
    for (let same = from, at = stop - 1; at > same; at = (same + to) >> 1) {
      if (sector.sides((2 * at + shift) * scale, north) === sides) same = at;
      else to = at;
    }
    if (sector.covers(sides)) pen.fill(from, y, to - from, 1);
  }
}

/** How many pixels a row of the fill lacks at each end. However thin the shape, it reaches all four sides of its box. */
function inset(row: number, width: number, height: number, cornerWidth: number, cornerHeight: number): number {
  // In half pixels, from the centre of the corner's ellipse.
  const rise = cornerHeight - 2 * Math.min(row, height - 1 - row) - 1;
  if (rise <= 1 || cornerWidth === 0) return 0;
  // IEEE 754 fixes the result of a square root, unlike that of a sine or a power.
  const reach = (Math.sqrt((cornerHeight - rise) * (cornerHeight + rise)) * cornerWidth) / cornerHeight;
  return Math.min(Math.ceil((cornerWidth - 1 - reach) / 2), (width - 1) >> 1) | 0;
}
