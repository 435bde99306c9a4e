/** One size and style of the bitmap font. It makes each glyph on first use, and both drawing and measuring use that. */
import { composeBitmap } from "./accents.ts";
import type { Bitmap } from "./glyph-codec.ts";
import { BOLD, findBitmap, MONOSPACE, PLAIN } from "./glyph-sets.ts";

/** For small, medium and large. */
const HEIGHTS = [13, 15, 17];
export const BASELINES = [11, 12, 14];
const CELL_WIDTHS = [6, 7, 8];
/** An italic glyph leans one pixel in this many rows. */
const SLANT = 4;
/** Ideographs, and the symbols that go with them, are this wide and take two cells. */
const FULL_WIDTH = 12;
const FIRST_SYMBOL = 0x2000;

export class Glyph {
  readonly advance: number;
  /** x and y of each pixel of ink, from the top left of the character's cell. */
  readonly points: number[];
  /** No font has this character, so it is drawn as a box. */
  readonly missing: boolean;
  readonly #offsets: Int32Array;
  #stride = 0;

  constructor(advance: number, points: number[], missing: boolean) {
    this.advance = advance;
    this.points = points;
    this.missing = missing;
    this.#offsets = new Int32Array(points.length / 2);
  }

  /** The ink as distances in a surface of this width. */
  offsets(stride: number): Int32Array {
    const offsets = this.#offsets;
    if (stride !== this.#stride) {
      this.#stride = stride;
      for (let i = 0; i < offsets.length; i++) offsets[i] = this.points[2 * i + 1] * stride + this.points[2 * i];
    }
    return offsets;
  }
}

export class Typeface {
  readonly height: number;
  readonly baseline: number;
  readonly #size: number;
  readonly #monospace: boolean;
  readonly #bold: boolean;
  readonly #italic: boolean;
  readonly #underlined: boolean;
  readonly #glyphs: Glyph[] = [];

  /** `size` is 0 for small, 1 for medium and 2 for large. */
  constructor(size: number, monospace: boolean, bold: boolean, italic: boolean, underlined: boolean) {
    this.height = HEIGHTS[size];
    this.baseline = BASELINES[size];
    this.#size = size;
    this.#monospace = monospace;
    this.#bold = bold;
    this.#italic = italic;
    this.#underlined = underlined;
  }

  glyph(code: number): Glyph {
    return this.#glyphs[code] ?? this.#make(code);
  }

  #make(code: number): Glyph {
    const drawing = this.#monospace ? MONOSPACE : this.#bold ? BOLD : PLAIN;
    const exact = findBitmap(code, this.#size, drawing) ?? composeBitmap(code, this.#size, drawing, this.baseline);
    const found = exact ?? findBitmap(code, this.#size, PLAIN) ?? this.#blank(code);
    const { advance: natural, points } = found ?? this.#box();
    const thicken = this.#bold && !(exact && drawing === BOLD) && points.length > 0;
    let advance = natural + Number(thicken);
    let squeeze = 1;
    let centre = 0;
    if (this.#monospace && natural > 0) {
      advance = CELL_WIDTHS[this.#size] * (code >= FIRST_SYMBOL && natural >= FULL_WIDTH ? 2 : 1);
      squeeze = Math.min(1, advance / natural);
      centre = Math.max(0, (advance - natural) >> 1);
    }

    // Each pixel once, so that a translucent colour is not blended twice, and none outside the line.
    const ink = new Map<number, [number, number]>();
    const put = (x: number, y: number): void => {
      if (y >= 0 && y < this.height) ink.set(y * 64 + x, [x, y]);
    };
    for (let i = 0; i < points.length; i += 2) {
      const y = points[i + 1];
      const lean = this.#italic ? Math.floor((-y - 2) / SLANT) : 0;
      put(Math.floor((points[i] + 0.5) * squeeze) + centre + lean, y + this.baseline);
    }
    // Strokes grow to the right, unless that would close the gap to the next one.
    const growing = [...ink].filter(([key]) => thicken && !ink.has(key + 2));
    for (const [, [x, y]] of growing) put(x + 1, y);
    if (this.#underlined) for (let x = 0; x < advance; x++) put(x, this.baseline + 1);
    this.#glyphs[code] = new Glyph(advance, [...ink.values()].flat(), !found);
    return this.#glyphs[code];
  }

  /** A tab is a space. Other control and format characters take no room. */
  #blank(code: number): Bitmap | undefined {
    if (code === 9) return findBitmap(32, this.#size, PLAIN);
    return /[\p{Cc}\p{Cf}]/u.test(String.fromCharCode(code)) ? { advance: 0, points: [] } : undefined;
  }

  #box(): Bitmap {
    const advance = CELL_WIDTHS[this.#size];
    const top = 3 - this.baseline;
    const points: number[] = [];
    for (let y = top; y < 0; y++) {
      for (let x = 0; x < advance - 1; x++)
        if (y === top || y === -1 || x === 0 || x === advance - 2) points.push(x, y);
    }
    return { advance, points };
  }
}
