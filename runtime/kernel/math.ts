/**
 * Sine, cosine and tangent from plain arithmetic, to within an ulp. `Math.sin` and its kin differ between engines, so
 * a run that used them would not repeat. The method and the minimax coefficients are those published with fdlibm.
 */

const SINE = [
  -1.6666666666666632e-1, 8.33333333332249e-3, -1.984126982985795e-4, 2.7557313707070068e-6, -2.5050760253406863e-8,
  1.58969099521155e-10,
];
const COSINE = [
  4.16666666666666e-2, -1.388888888887411e-3, 2.480158728947673e-5, -2.7557314351390663e-7, 2.087572321298175e-9,
  -1.1359647557788195e-11,
];
const TANGENT_FIRST = 3.333333333333341e-1;
const TANGENT_ODD = [
  1.3333333333320124e-1, 2.1869488294859542e-2, 3.5920791075913124e-3, 5.880412408202641e-4, 7.817944429395571e-5,
  -1.8558637485527546e-5,
];
const TANGENT_EVEN = [
  5.396825397622605e-2, 8.8632398235993e-3, 1.4562094543252903e-3, 2.464631348184699e-4, 7.140724913826082e-5,
  2.590730518636337e-5,
];

const QUARTER_PI = Math.PI / 4;
const QUARTER_PI_TAIL = 3.061616997868383e-17;
/** Half of pi as three parts of 33 bits, each with the rest, so that a part times a small whole number is exact. */
const HALF_PI = [
  [1.5707963267341256, 6.077100506506192e-11],
  [6.077100506303966e-11, 2.0222662487959506e-21],
  [2.0222662487111665e-21, 8.4784276603689e-32],
];
/** Up to here those parts are enough. */
const MEDIUM = 2 ** 19 * (Math.PI / 2);
/** Bits after the point with which any double can be reduced. */
const PRECISION = 1280;
const TINY = 2 ** -27;

const bits = new DataView(new ArrayBuffer(8));
/** The reduced angle, within a quarter of pi of 0, as a double and what that leaves out. */
const angle = { head: 0.5, tail: 0.5 };

export function sin(x: number): number {
  return Math.abs(x) < TINY ? x : inQuadrant(reduce(x), x);
}

export function cos(x: number): number {
  return inQuadrant(reduce(x) + 1, x);
}

export function tan(x: number): number {
  if (Math.abs(x) < TINY / 2) return x;
  const isOdd = reduce(x) & 1;
  return tangent(angle.head, angle.tail, isOdd ? -1 : 1);
}

function inQuadrant(quadrant: number, x: number): number {
  const value = quadrant & 1 ? cosine(angle.head, angle.tail) : sine(angle.head, angle.tail, angle.head === x);
  return quadrant & 2 ? -value : value;
}

function polynomial(coefficients: readonly number[], z: number, first = 0): number {
  let sum = 0;
  for (let i = coefficients.length - 1; i >= first; i--) sum = coefficients[i] + z * sum;
  return sum;
}

function sine(x: number, tail: number, isExact: boolean): number {
  const z = x * x;
  const cube = z * x;
  const rest = polynomial(SINE, z, 1);
  return isExact ? x + cube * (SINE[0] + z * rest) : x - (z * (0.5 * tail - cube * rest) - tail - cube * SINE[0]);
}

function cosine(x: number, tail: number): number {
  const z = x * x;
  const rest = z * (z * polynomial(COSINE, z)) - x * tail;
  // Taking an exact part from both 1 and x²/2 keeps the large terms' rounding out of the result.
  const size = upperHalf(Math.abs(x));
  const part = size < upperHalf(0.3) ? 0 : size > 0.78125 ? 0.28125 : size / 4;
  return 1 - part - (0.5 * z - part - rest);
}

/** The tangent if `sign` is 1, and minus its reciprocal if it is -1. */
function tangent(head: number, headTail: number, sign: number): number {
  // Near a quarter of pi the series is slow, so it is taken of the distance from there.
  const isLarge = Math.abs(head) >= 0.6743354797363281;
  const side = head < 0 ? -1 : 1;
  const x = isLarge ? QUARTER_PI - side * head + (QUARTER_PI_TAIL - side * headTail) : head;
  const tail = isLarge ? 0 : headTail;
  const z = x * x;
  const cube = z * x;
  const series = polynomial(TANGENT_ODD, z * z) + z * polynomial(TANGENT_EVEN, z * z);
  const rest = tail + z * (cube * series + tail) + TANGENT_FIRST * cube;
  const sum = x + rest;
  if (isLarge) return side * (sign - 2 * (x - ((sum * sum) / (sum + sign) - rest)));
  if (sign > 0) return sum;
  const short = upperHalf(sum);
  const guess = upperHalf(-1 / sum);
  return guess + (-1 / sum) * (1 + guess * short + guess * (rest - (short - x)));
}

/** The number without the last 32 bits of its fraction. */
function upperHalf(x: number): number {
  bits.setFloat64(0, x);
  bits.setInt32(4, 0);
  return bits.getFloat64(0);
}

function exponentOf(x: number): number {
  bits.setFloat64(0, x);
  return (bits.getUint16(0) >> 4) & 0x7ff;
}

/** Takes the nearest multiple of half of pi from `x`, leaves the rest in `angle`, and returns the multiple modulo 4. */
function reduce(x: number): number {
  const size = Math.abs(x);
  let turns = 0;
  angle.head = size < Infinity ? size : NaN;
  angle.tail = 0;
  if (size > QUARTER_PI && size < Infinity) turns = size <= MEDIUM ? reduceMedium(size) : reduceLarge(size);
  if (x >= 0) return turns & 3;
  angle.head = -angle.head;
  angle.tail = -angle.tail;
  return -turns & 3;
}

function reduceMedium(size: number): number {
  const turns = Math.floor(size * (2 / Math.PI) + 0.5);
  let rest = size - turns * HALF_PI[0][0];
  let small = turns * HALF_PI[0][1];
  // Each further part is needed only if the subtraction cancelled many bits.
  for (let part = 1; part < 3 && exponentOf(size) - exponentOf(rest - small) > 33 * part - 17; part++) {
    const before = rest;
    const taken = turns * HALF_PI[part][0];
    rest = before - taken;
    small = turns * HALF_PI[part][1] - (before - rest - taken);
  }
  angle.head = rest - small;
  angle.tail = rest - angle.head - small;
  return turns;
}

let exactHalfPi: bigint | undefined;

function reduceLarge(size: number): number {
  const [one, two, precision] = [1, 2, PRECISION].map(BigInt);
  // Machin's formula.
  exactHalfPi ??= BigInt(8) * arctangentOfInverse(5) - two * arctangentOfInverse(239);
  const whole = Math.floor(size);
  const scaled = (BigInt(whole) << precision) + (BigInt((size - whole) * 2 ** 60) << BigInt(PRECISION - 60));
  const turns = (scaled + (exactHalfPi >> one)) / exactHalfPi;
  const rest = (scaled - turns * exactHalfPi) >> BigInt(PRECISION - 200);
  angle.head = Number(rest) / 2 ** 200;
  angle.tail = Number(rest - BigInt(Number(rest))) / 2 ** 200;
  return Number(turns & BigInt(3));
}

function arctangentOfInverse(n: number): bigint {
  let sum = BigInt(0);
  let power = (BigInt(1) << BigInt(PRECISION)) / BigInt(n);
  for (let k = 1; power; k += 2) {
    sum += power / BigInt(k);
    power /= BigInt(-n * n);
  }
  return sum;
}
