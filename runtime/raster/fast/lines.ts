/** Draws an opaque line pixel by pixel, where the plain code divides for each row. */
import type { Pen } from "../pen.ts";
import { work } from "../work.ts";

/** A line that goes further outside the clip is left to the plain code, which visits only the rows inside. */
const MAX_STEPS = 512;

export function stepLine(pen: Pen, x1: number, y1: number, x2: number, y2: number): boolean {
  if (y1 > y2) return stepLine(pen, x2, y2, x1, y1);
  const { colour } = pen;
  const sideways = x1 < x2 ? 1 : -1;
  const across = (x2 - x1) * sideways;
  const down = y2 - y1;
  const isSteep = down > across;
  const steps = isSteep ? down : across;
  if (colour >> 24 !== -1 || steps > MAX_STEPS) return false;
  const { left, top, right, bottom } = pen.clip;
  const { rgba, width } = pen.surface;
  const rise = 2 * (isSteep ? across : down);
  let drawn = 0;
  // The error is in half steps, so that a tie is exact. It goes to the pixel nearer the lower end.
  for (let x = x1, y = y1, error = steps, i = 0; i <= steps; i++) {
    if (x >= left && x < right && y >= top && y < bottom) {
      rgba[y * width + x] = colour;
      drawn++;
    }
    error += rise;
    const turns = error >= 2 * steps;
    if (turns) error -= 2 * steps;
    if (turns || isSteep) y++;
    if (turns || !isSteep) x += sideways;
  }
  work.done += drawn;
  return true;
}
