/** Functions that `Math` has, but only approximately. These use + - * / and sqrt, so every engine agrees on them. */

export const RADIANS_PER_DEGREE = Math.PI / 180;
/** A power's exponent counts to this many binary places. */
const EXPONENT_PLACES = 12;

/** What is not a number becomes `least`. */
export function clamp(value: number, least: number, most: number): number {
  return value > least ? Math.min(value, most) : least;
}

/** `base` to the power of `exponent`. Neither is negative. */
export function power(base: number, exponent: number): number {
  let result = 1;
  for (let whole = exponent | 0, square = base; whole > 0; whole >>= 1, square *= square) {
    if (whole & 1) result *= square;
  }
  let fraction = exponent - (exponent | 0);
  for (let place = 0, root = base; fraction > 0 && place < EXPONENT_PLACES; place++) {
    root = Math.sqrt(root);
    fraction *= 2;
    if (fraction < 1) continue;
    result *= root;
    fraction--;
  }
  return result;
}

/** The angle, from 0 to pi, whose sine and cosine are in this ratio. The sine is not negative. */
export function angleOf(sine: number, cosine: number): number {
  if (cosine < 0) return Math.PI - angleOf(sine, -cosine);
  if (sine === 0) return 0;
  // After three halvings the arc tangent's series is quick.
  let adjacent = cosine;
  for (let i = 0; i < 3; i++) adjacent += Math.sqrt(adjacent * adjacent + sine * sine);
  const tangent = sine / adjacent;
  let sum = 0;
  for (let n = 21; n > 0; n -= 2) sum = 1 / n - tangent * tangent * sum;
  return 8 * tangent * sum;
}

export function lengthOf(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}
