/** Lines and triangles, a row at a time. Only rows inside the clip are visited, and ends may be any two ints. */
import type { Pen } from "./pen.ts";
import { shortcuts } from "./shortcuts.ts";

/** The first and last column that `traceRow` found. */
export const run = { first: 0, last: 0 };

const SMALL = 1 << 14;

/** floor((a * b + c) / d), exact although the product may need 66 bits. */
function scale(a: number, b: number, c: number, d: number): number {
  if (a < SMALL && b < SMALL && d < SMALL) {
    // The usual case is all in 32 bits, and its sum is negative only where it is -1.
    const sum = a * b + c;
    return sum < 0 ? -1 : (sum / d) | 0;
  }
  // Exact divisions keep small numbers small integers, which an engine without a JIT need not box.
  const high = a * (b >>> 16);
  const low = (high % d) * 0x10000 + a * (b & 0xffff) + c;
  return ((high - (high % d)) / d) * 0x10000 + (low - (((low % d) + d) % d)) / d;
}

/**
 * Finds a line's pixels in row `y`, if it has any. A line has one pixel for each step along its longer axis: the
 * nearest, or on a tie the one nearer its lower end. So it is the same from either end.
 */
export function traceRow(x1: number, y1: number, x2: number, y2: number, y: number): boolean {
  if (y1 > y2) return traceRow(x2, y2, x1, y1, y);
  if (y < y1 || y > y2) return false;
  const across = Math.abs(x2 - x1);
  const down = y2 - y1;
  const row = y - y1;
  let near = 0;
  let far = across;
  if (down > across) {
    near = far = scale(2 * row, across, down, 2 * down);
  } else {
    if (row > 0) near = scale(2 * row - 1, across, 2 * down - 1, 2 * down);
    if (row < down) far = scale(2 * row + 1, across, -1, 2 * down);
  }
  run.first = (x1 < x2 ? x1 + near : x1 - far) | 0;
  run.last = (x1 < x2 ? x1 + far : x1 - near) | 0;
  return true;
}

/** A line with both its ends. Dots start at the first end. */
export function drawLine(pen: Pen, x1: number, y1: number, x2: number, y2: number): void {
  const across = Math.abs(x2 - x1);
  const down = Math.abs(y2 - y1);
  const top = Math.min(y1, y2);
  if (!pen.dotted && (across === 0 || down === 0)) {
    pen.fill(Math.min(x1, x2), top, across + 1, down + 1);
    return;
  }
  if (!pen.dotted && shortcuts.line?.(pen, x1, y1, x2, y2)) return;
  const { clip } = pen;
  const end = Math.min(top + down + 1, clip.bottom);
  for (let y = Math.max(top, clip.top); y < end; y++) {
    traceRow(x1, y1, x2, y2, y);
    if (!pen.dotted) pen.fill(run.first, y, run.last - run.first + 1, 1);
    else {
      for (let x = Math.max(run.first, clip.left); x <= run.last && x < clip.right; x++) {
        if (((down > across ? y ^ y1 : x ^ x1) & 1) === 0) pen.fill(x, y, 1, 1);
      }
    }
  }
}

/** A triangle, with the three lines that join its corners. */
export function fillTriangle(pen: Pen, x1: number, y1: number, x2: number, y2: number, x3: number, y3: number): void {
  const { clip } = pen;
  const end = Math.min(Math.max(y1, y2, y3) + 1, clip.bottom);
  for (let y = Math.max(Math.min(y1, y2, y3), clip.top); y < end; y++) {
    let first = clip.right;
    let last = clip.left - 1;
    for (let side = 0; side < 3; side++) {
      if (!traceRow(side ? x3 : x1, side ? y3 : y1, side < 2 ? x2 : x1, side < 2 ? y2 : y1, y)) continue;
      if (run.first < first) first = run.first;
      if (run.last > last) last = run.last;
    }
    pen.fill(first, y, last - first + 1, 1);
  }
}
