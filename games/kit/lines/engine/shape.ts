/** What a stone would make along one line, worked out from the cells on either side of it. */

// Shapes, from weakest to strongest. A "window" is five cells in a line that could still become a win.
export const DEAD = 0;
export const CRAMPED_ONE = 1;
export const ONE = 2;
/** Two stones that share one window. The next three shapes are two stones that share two, three and four. */
export const CLOSED_TWO = 3;
export const OPEN_TWO = 4;
export const CLOSED_THREE = 7;
/** One more stone, in one place only, makes an open four. */
export const OPEN_THREE = 8;
/** One more stone, in either of two places, makes an open four. */
export const FREE_THREE = 9;
export const FOUR = 10;
/** A four that can be finished in two places, and so cannot be stopped. */
export const OPEN_FOUR = 11;
export const FIVE = 12;

/** A line is eleven bits with the new stone in the middle: a window reaches four cells, and its flank a fifth. */
export const MIDDLE = 5;

const WINDOW = 0b11111;
const FLANKS = 0b1000001;

/** The shape that a stone in the middle makes. `own` and `blocked` have a bit for each other cell of the line. */
export function shapeOf(own: number, blocked: number, exact: boolean): number {
  const stones = own | (1 << MIDDLE);
  let most = 0;
  let windows = 0;
  // The empty cells of the fullest windows.
  let gaps = 0;
  for (let start = 1; start <= MIDDLE; start++) {
    const window = WINDOW << start;
    if (blocked & window || (exact && stones & (FLANKS << (start - 1)))) continue;
    const count = countBits(stones & window);
    if (count < most) continue;
    if (count > most) windows = gaps = 0;
    most = count;
    windows++;
    gaps |= window & ~stones;
  }
  if (most === 0) return DEAD;
  if (most === 1) return windows > 2 ? ONE : CRAMPED_ONE;
  if (most === 2) return CLOSED_TWO + windows - 1;
  if (most === 4) return countBits(gaps) > 1 ? OPEN_FOUR : FOUR;
  if (most === 5) return FIVE;
  let openFours = 0;
  for (; gaps; gaps &= gaps - 1) if (shapeOf(own | (gaps & -gaps), blocked, exact) === OPEN_FOUR) openFours++;
  return Math.min(CLOSED_THREE + openFours, FREE_THREE);
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest; rest &= rest - 1) count++;
  return count;
}
