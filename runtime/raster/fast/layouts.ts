/** Keeps the layout of the strings that are drawn or measured again and again, with all their ink in one list. */
import type { Pen } from "../pen.ts";
import { TextRun } from "../text-run.ts";
import type { Typeface } from "../typeface.ts";
import { SLOW_STEP, work } from "../work.ts";

const SHORTEST = 3;
const LONGEST = 100;
/** For each typeface. A score that changes in every frame fills it, and it then starts afresh. */
const MAX_STRINGS = 512;

class Layout extends TextRun {
  override readonly original: TextRun = this;
  #ink = new Int32Array();
  #stride = 0;
  /** The first and last columns that have ink, or the origin's. */
  #left = 0;
  #right = 0;

  override draw(pen: Pen, x: number, y: number): void {
    const { clip, surface, colour } = pen;
    const rowsInside = y >= clip.top && y + this.height <= clip.bottom;
    if (surface.width !== this.#stride) this.#gather(surface.width);
    if (colour >> 24 !== -1 || !rowsInside || x + this.#left < clip.left || x + this.#right >= clip.right) {
      super.draw(pen, x, y);
      return;
    }
    const { rgba } = surface;
    const ink = this.#ink;
    const origin = y * surface.width + x;
    // Eight pixels a turn, since without a JIT the loop itself costs as much as a pixel.
    for (let i = ink.length; i > 0; ) {
      rgba[origin + ink[--i]] = colour;
      rgba[origin + ink[--i]] = colour;
      rgba[origin + ink[--i]] = colour;
      rgba[origin + ink[--i]] = colour;
      rgba[origin + ink[--i]] = colour;
      rgba[origin + ink[--i]] = colour;
      rgba[origin + ink[--i]] = colour;
      rgba[origin + ink[--i]] = colour;
    }
    surface.openLog().add(this, x, y, colour, clip);
  }

  #gather(stride: number): void {
    const ink: number[] = [];
    let at = 0;
    for (const { points, advance } of this.glyphs) {
      for (let n = 0; n < points.length; n += 2) {
        this.#left = Math.min(this.#left, at + points[n]);
        this.#right = Math.max(this.#right, at + points[n]);
        ink.push(points[n + 1] * stride + at + points[n]);
      }
      at += advance;
    }
    while (ink.length % 8 > 0) ink.push(ink[0]);
    this.#ink = Int32Array.from(ink);
    this.#stride = stride;
  }
}

/** Null marks a string that has been seen once. */
const layouts = new WeakMap<Typeface, Map<string, Layout | null>>();

export function layOut(typeface: Typeface, text: string): TextRun | undefined {
  if (text.length < SHORTEST || text.length > LONGEST) return undefined;
  let known = layouts.get(typeface);
  if (!known || known.size >= MAX_STRINGS) {
    known = new Map();
    layouts.set(typeface, known);
  }
  const found = known.get(text);
  if (found === undefined) {
    known.set(text, null);
    return undefined;
  }
  if (found) {
    work.done += text.length * SLOW_STEP;
    return found;
  }
  const layout = new Layout().set(typeface, text, 0, text.length);
  // A missing glyph may yet come with a part.
  if (!layout.incomplete) known.set(text, layout);
  return layout;
}
