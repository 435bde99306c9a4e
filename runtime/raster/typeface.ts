/** One size and style of the bitmap font. It makes each glyph on first use, and both drawing and measuring use that. */
import { composeBitmap } from "./accents.ts";
import type { Bitmap } from "./glyph-codec.ts";
import { baselineFor, type Face, faceFor } from "./glyph-faces.ts";
import { mend } from "./glyph-mends.ts";
import { BOLD, findBitmap, MONOSPACE, OTHER_SIZES, PLAIN } from "./glyph-sets.ts";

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

export interface Style {
  readonly monospace?: boolean;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly underlined?: boolean;
  /** Whether it has the corrections of `glyph-mends.ts`. */
  readonly mended?: boolean;
}

export class Typeface {
  readonly height: number;
  readonly baseline: number;
  readonly #face: Face;
  readonly #style: Style;
  readonly #glyphs: Glyph[] = [];

  /** `height` is that of a line, in pixels. */
  constructor(height: number, style: Style = {}) {
    this.height = height;
    this.baseline = baselineFor(height);
    this.#face = faceFor(height);
    this.#style = style;
  }

  glyph(code: number): Glyph {
    return this.#glyphs[code] ?? this.#make(code);
  }

  #make(code: number): Glyph {
    const { monospace, bold = false, italic, underlined, mended } = this.#style;
    const face = this.#face;
    const size = findBitmap(code, face.size, PLAIN) ? face.size : face.lender;
    const drawing = monospace ? MONOSPACE : bold ? BOLD : PLAIN;
    const isUsual = size < OTHER_SIZES;
    let exact = findBitmap(code, size, drawing) ?? (isUsual && composeBitmap(code, size, drawing, this.baseline));
    if (exact && mended && isUsual && !monospace) exact = mend(exact, code, size, bold);
    const found = exact || (findBitmap(code, size, PLAIN) ?? this.#blank(code));
    const { advance: natural, points } = found ?? this.#box();
    const thicken = bold && !(exact && drawing === BOLD) && points.length > 0;
    let advance = natural + Number(thicken);
    let squeeze = 1;
    let centre = 0;
    if (monospace && natural > 0) {
      advance = face.cell * (code >= FIRST_SYMBOL && natural >= FULL_WIDTH ? 2 : 1);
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
      const lean = italic ? Math.floor((-y - 2) / SLANT) : 0;
      put(Math.floor((points[i] + 0.5) * squeeze) + centre + lean, y + this.baseline);
    }
    // Strokes grow to the right, unless that would close the gap to the next one.
    const growing = [...ink].filter(([key]) => thicken && !ink.has(key + 2));
    for (const [, [x, y]] of growing) put(x + 1, y);
    if (underlined) for (let x = 0; x < advance; x++) put(x, Math.min(this.baseline + 1, this.height - 1));
    this.#glyphs[code] = new Glyph(advance, [...ink.values()].flat(), !found);
    return this.#glyphs[code];
  }

  /** A tab is a space. Other control and format characters take no room. */
  #blank(code: number): Bitmap | undefined {
    if (code === 9) return findBitmap(32, this.#face.lender, PLAIN);
    return /[\p{Cc}\p{Cf}]/u.test(String.fromCharCode(code)) ? { advance: 0, points: [] } : undefined;
  }

  #box(): Bitmap {
    const advance = this.#face.cell;
    const top = 3 - this.baseline;
    const points: number[] = [];
    for (let y = top; y < 0; y++) {
      for (let x = 0; x < advance - 1; x++)
        if (y === top || y === -1 || x === 0 || x === advance - 2) points.push(x, y);
    }
    return { advance, points };
  }
}
