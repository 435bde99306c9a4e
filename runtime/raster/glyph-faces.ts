/** The sizes in which the font is drawn, and which of them serves a line of a given height. */

export interface Face {
  /** Its size in `findBitmap`. */
  readonly size: number;
  /** The size that lends it the characters that it lacks. */
  readonly lender: number;
  /** The rows that it needs above the baseline, and in all. */
  readonly ascent: number;
  readonly height: number;
  /** The width of its monospaced characters. */
  readonly cell: number;
}

/** From the largest down. Sizes 0 to 2 are always loaded; 4 is the part "glyphs-tiny", 5 and 6 "glyphs-large". */
export const FACES: readonly Face[] = [
  { size: 6, lender: 2, ascent: 21, height: 26, cell: 12 },
  { size: 5, lender: 2, ascent: 17, height: 21, cell: 10 },
  { size: 2, lender: 2, ascent: 14, height: 17, cell: 8 },
  { size: 1, lender: 1, ascent: 12, height: 15, cell: 7 },
  { size: 0, lender: 0, ascent: 10, height: 12, cell: 6 },
  { size: 4, lender: 0, ascent: 7, height: 8, cell: 5 },
];

/** The largest face that fits a line. */
export function faceFor(lineHeight: number): Face {
  return FACES.find(({ height }) => height <= lineHeight) ?? FACES[FACES.length - 1];
}

/** The face is centred in a line that has rows to spare. */
export function baselineFor(lineHeight: number): number {
  const { ascent, height } = faceFor(lineHeight);
  return ascent + ((lineHeight - height + 1) >> 1);
}
