/** What the engine thinks a pair of crossing shapes is worth. Written by scripts/tune-lines, from its own games. */

/** Each table has a row for each shape, and in it a column for each shape up to that one. */
export interface Weights {
  /** What an empty spot adds to the evaluation of the side to move, and to that of the side that waits. */
  readonly toMove: readonly number[];
  readonly waiting: readonly number[];
  /** How promising a move is for what it builds, and for what it takes from the opponent. */
  readonly attack: readonly number[];
  readonly defence: readonly number[];
}

// biome-ignore format: the rows are the tables' own
export const WEIGHTS: Weights = {
  toMove: [
    0,
    0, 0,
    0, 0, 0,
    2, 1, 4, 1,
    1, 2, 3, 3, 16,
    18, 6, 13, 8, 12, 39,
    6, -4, 3, 3, 11, 36, 35,
    10, 7, 17, -2, 8, 43, 30, 17,
    26, 29, 41, 34, 68, 69, 59, 2, 185,
    43, 4, 44, 35, 50, 134, 144, 67, 42, 108,
    46, 73, 77, 76, 155, 271, 188, 216, 239, 246, 94,
    0, 0, 0, 3, 3, 12, 5, 5, 17, 30, 47, 0,
  ],
  waiting: [
    0,
    0, 0,
    0, 0, 0,
    0, 4, 0, 10,
    2, 1, 0, 7, 23,
    10, -4, 3, 14, 20, 27,
    6, -2, 6, 0, 16, 38, 18,
    8, 9, 11, 8, 15, 24, 29, 37,
    12, 23, 23, 30, 55, 74, 79, 45, 152,
    25, -11, 32, 52, 40, 147, 115, 71, 70, 76,
    41, 67, 63, 74, 119, 214, 166, 215, 705, 465, 90,
    157, 114, 118, 202, 289, 281, 246, 205, 513, 337, 69, 122,
  ],
  attack: [
    0,
    0, 0,
    0, 0, 0,
    4, 9, 11, 22,
    15, 11, 26, 27, 37,
    24, 30, 41, 33, 55, 76,
    31, 40, 80, 42, 74, 84, 93,
    31, 45, 65, 64, 91, 109, 111, 102,
    57, 53, 100, 81, 107, 148, 154, 131, 181,
    88, 104, 167, 126, 152, 170, 164, 142, 144, 154,
    91, 80, 118, 111, 126, 141, 133, 165, 105, 134, 139,
    0, 0, 0, 11, 22, 33, 41, 42, 57, 83, 70, 0,
  ],
  defence: [
    0,
    0, 0,
    0, 0, 0,
    2, 2, 2, 4,
    14, 3, 17, 9, 34,
    25, 28, 20, 17, 31, 27,
    34, 26, 34, 22, 37, 53, 43,
    31, 28, 35, 31, 42, 51, 58, 51,
    58, 50, 72, 59, 66, 89, 109, 68, 154,
    72, 77, 122, 94, 108, 117, 139, 108, 120, 128,
    69, 71, 101, 109, 132, 154, 164, 159, 243, 190, 164,
    151, 143, 210, 208, 224, 231, 227, 188, 196, 126, 131, 253,
  ],
};
