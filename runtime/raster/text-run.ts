/** Characters in one typeface. A run is filled again and again, so that drawing text allocates nothing. */

import { blend } from "./blend.ts";
import type { Pen } from "./pen.ts";
import type { Glyph, Typeface } from "./typeface.ts";
import { SLOW_STEP, work } from "./work.ts";

/** No ink lies further than this to the side of its character's cell. */
export const OVERHANG = 8;

export class TextRun {
  readonly codes: number[] = [];
  readonly glyphs: Glyph[] = [];
  /** How many of the codes and glyphs are in use. */
  length = 0;
  width = 0;
  height = 0;
  /** Some character has no glyph. */
  incomplete = false;
  /** A run that never changes and has these very characters, if one is known. */
  original: TextRun | null = null;

  set(typeface: Typeface, source: string | Uint16Array, offset: number, length: number): this {
    const { codes, glyphs } = this;
    let width = 0;
    this.incomplete = false;
    for (let i = 0; i < length; i++) {
      const code = typeof source === "string" ? source.charCodeAt(offset + i) : source[offset + i];
      const glyph = typeface.glyph(code);
      codes[i] = code;
      glyphs[i] = glyph;
      width += glyph.advance;
      if (glyph.missing) this.incomplete = true;
    }
    work.done += length * SLOW_STEP;
    this.length = length;
    this.width = width;
    this.height = typeface.height;
    return this;
  }

  /** Takes over another run's characters, and tells whether it had the same ones already. */
  copy(other: TextRun): boolean {
    if (other.original && other.original === this.original) return true;
    const { codes, glyphs } = this;
    this.original = other.original;
    let same = this.length === other.length;
    for (let i = 0; i < other.length; i++) {
      if (glyphs[i] === other.glyphs[i]) continue;
      same = false;
      glyphs[i] = other.glyphs[i];
      codes[i] = other.codes[i];
    }
    this.length = other.length;
    this.width = other.width;
    this.height = other.height;
    return same;
  }

  /** Draws the run with its top left corner at (x, y), and notes it in the surface's log. */
  draw(pen: Pen, x: number, y: number): void {
    const { clip, surface, colour } = pen;
    if (clip.empty || y >= clip.bottom || y + this.height <= clip.top) return;
    if (x - OVERHANG >= clip.right || x + this.width + OVERHANG <= clip.left) return;
    const { rgba, width: stride } = surface;
    const { left, top, right, bottom } = clip;
    const opaque = colour >> 24 === -1;
    // Translucent text is known later by the colour that it takes on the background at its corner.
    const ink = opaque ? colour : blend(colour, rgba[Math.max(y, top) * stride + Math.max(x, left)]);
    const rowsInside = opaque && y >= top && y + this.height <= bottom;
    for (let i = 0, at = x; i < this.length && at - OVERHANG < right; i++) {
      const glyph = this.glyphs[i];
      const next = at + glyph.advance;
      if (rowsInside && at - OVERHANG >= left && next + OVERHANG <= right) {
        const offsets = glyph.offsets(stride);
        const origin = y * stride + at;
        for (let n = offsets.length - 1; n >= 0; n--) rgba[origin + offsets[n]] = colour;
      } else if (next + OVERHANG > left) {
        const { points } = glyph;
        for (let n = 0; n < points.length; n += 2) {
          const column = at + points[n];
          const row = y + points[n + 1];
          if (!opaque) pen.fill(column, row, 1, 1);
          else if (column >= left && column < right && row >= top && row < bottom) rgba[row * stride + column] = colour;
        }
      }
      at = next;
    }
    surface.openLog().add(this, x, y, ink, clip);
  }

  toString(): string {
    let text = "";
    for (let i = 0; i < this.length; i++) text += String.fromCharCode(this.codes[i]);
    return text;
  }
}
