/**
 * Quicker ways to draw, which the part `fast` fills in once a game has started. Each gives the very pixels of the plain
 * code, or returns false and leaves the work to it. `area` is the part of the target to draw, and is never empty.
 */

import type { Clip } from "./clip.ts";
import type { Pen } from "./pen.ts";
import type { Surface } from "./surface.ts";
import type { TextRun } from "./text-run.ts";
import type { Typeface } from "./typeface.ts";

export const shortcuts: {
  /** Pixels of a frozen surface: the first is at `start`, and the next ones across and down are the steps away. */
  stamp?(target: Surface, area: Clip, source: Surface, start: number, stepX: number, stepY: number): boolean;
  /** A game's own 0xAARRGGBB pixels, from `start` on. */
  argb?(target: Surface, area: Clip, source: Int32Array, start: number, stride: number, translucent: boolean): boolean;
  /** A whole string laid out, or undefined. */
  layOut?(typeface: Typeface, text: string): TextRun | undefined;
  /** A solid line that is neither level nor upright. */
  line?(pen: Pen, x1: number, y1: number, x2: number, y2: number): boolean;
  /** An opaque colour, in two or more rows of `run` pixels from `at` up to `end`. */
  fill?(rgba: Int32Array, colour: number, at: number, end: number, stride: number, run: number): boolean;
} = {};
