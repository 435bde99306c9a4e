/**
 * The packed form of glyphs: binary decisions, each coded by how likely the earlier ones make it. That is much smaller
 * than gzip makes them. `scripts/fonts` packs glyphs by running `readGlyphs` too, so the model exists once.
 */

export interface Bitmap {
  advance: number;
  /** x and y of each pixel of ink. y is 0 in the first row below the baseline. */
  points: number[];
}

/** The characters from `first` to `last`, as digits of base 64 that count from `ZERO`. */
export type GlyphBlock = readonly [first: number, last: number, digits: string];
export const ZERO = 0x28;

/** A character has up to this many variants, which are four sizes of each of three drawings. */
export const VARIANTS = 12;
/** A glyph's measures are numbers of this many bits. Those that can be negative have `BIAS` added. */
export const MEASURE_BITS = 5;
export const BIAS = 16;
/** Chances are fractions of this. */
export const CERTAIN = 1 << 12;
/** The coder's state stays between this and 64 times as much. */
export const LOWEST_STATE = 1 << 18;

/** Gives the next decision, 0 or 1, when told the chance of 1. */
export type BitSource = (chance: number) => number;

/** Decodes by asymmetric numeral systems. */
export function bitsOf(digits: string): BitSource {
  let state = 0;
  let next = 0;
  return (chance) => {
    while (state < LOWEST_STATE) state = state * 64 + digits.charCodeAt(next++) - ZERO;
    const slot = state % CERTAIN;
    const ones = (state >> 12) * chance;
    state = slot < chance ? ones + slot : state - ones - chance;
    return slot < chance ? 1 : 0;
  };
}

/** Where each kind of context starts. Those of pixels come first. */
const PRESENCE = 1 << 10;
const MEASURES = 1 << 11;
const CONTEXTS = 1 << 17;

/**
 * Adds glyphs to `out` under `code * VARIANTS + variant`. Each code has a decision on whether it is there, and then one
 * for each variant. A glyph is its width, height, first column, lowest row and the space after it, and then its pixels.
 */
export function readGlyphs(first: number, last: number, source: BitSource, out: Map<number, Bitmap>): void {
  // How often each context has seen 0 and 1.
  const counts = new Uint16Array(2 * CONTEXTS);
  const bit = (context: number): number => {
    const ones = 3 * counts[2 * context + 1] + 1;
    const value = source(((ones * (CERTAIN - 2)) / (3 * counts[2 * context] + 1 + ones) + 1) | 0);
    counts[2 * context + value]++;
    return value;
  };
  // The glyph before is mostly the same character in another size, which says much about this one.
  let measures = [0, 0, 0, 0, 0];
  let pixels: number[] = [];
  for (let code = first, present = 0; code <= last; code++) {
    present = bit(PRESENCE + present);
    for (let variant = 0, had = 0, related = false; present && variant < VARIANTS; variant++) {
      had = bit(PRESENCE + 2 + 2 * variant + had);
      if (!had) continue;
      const [modelWidth, modelHeight] = measures;
      const model = related ? pixels : [];
      related = true;
      pixels = [];
      measures = measures.map((before, i) => {
        const context = MEASURES + ((((variant * 5 + i) << MEASURE_BITS) + before) << MEASURE_BITS);
        let node = 1;
        while (node < 1 << MEASURE_BITS) node = 2 * node + bit(context + node);
        return node - (1 << MEASURE_BITS);
      });
      const [width, height, left, bottom, space] = measures;
      const points: number[] = [];
      out.set(code * VARIANTS + variant, { advance: left + width + space - 2 * BIAS, points });
      for (let y = 0, above = 0, twoAbove = 0; y < height; y++) {
        const modelRow = ((((y + 0.5) * modelHeight) / height) | 0) * modelWidth;
        const kind = (Number(y === height - 1) << 8) | (Number(variant >> 2 === 1) << 9);
        let row = 0;
        for (let x = 0; x < width; x++) {
          // Two pixels to the left, three above, one above those, and the model's pixel if there is a model.
          const shift = width - 1 - x;
          const near = (row & 3) | ((((2 * above) >> shift) & 7) << 2) | (((twoAbove >> shift) & 1) << 5);
          const hint = model[modelRow + ((((x + 0.5) * modelWidth) / width) | 0)] ?? 2;
          const ink = bit(kind | (hint << 6) | near);
          row = 2 * row + ink;
          pixels.push(ink);
          if (ink) points.push(left - BIAS + x, bottom - BIAS - height + 1 + y);
        }
        twoAbove = above;
        above = row;
      }
    }
  }
}
