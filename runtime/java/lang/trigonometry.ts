/**
 * Sine, cosine and tangent from plain arithmetic. `Math.sin` and its kin differ between engines, so a run that used them
 * would not repeat. These work to about 68 bits, so their result is nearly always the nearest double, as HotSpot's is.
 * A sine or a cosine is first taken from a table, and is worked out in full only if that leaves its last bit in doubt.
 */

/** Half of pi as three parts of 33 bits and the rest, so that a part times a small whole number is exact. */
const HALF_PI = [1.5707963267341256, 6.077100506303966e-11, 2.0222662487111665e-21, 8.4784276603689e-32];
/** Up to here those parts are enough. */
const MEDIUM = 2 ** 19;
/** Bits after the point with which any double can be reduced. */
const PRECISION = 1280;
/** The highest power in the cosine's series, and the highest whose term needs more than a double. */
const LAST_POWER = 20;
const LAST_PRECISE_POWER = 6;
/** Multiplying by this splits a double into halves whose products are exact. */
const SPLITTER = 2 ** 27 + 1;

/** The table has an entry for each of these steps of a turn. */
const STEPS = 512;
const QUARTER_STEPS = STEPS / 4;
/** A step in radians, as two parts of 26 bits and the rest. */
const STEP_1 = 0.01227184641174972;
const STEP_2 = -1.0866459121405825e-10;
const STEP_3 = 4.783776559169348e-19;
/** Adding this, and taking it away again, rounds to a whole number. */
const ROUNDER = 1.5 * 2 ** 52;
/** Bounds on the error of a result from the table: for its own size, and for that of the angle. */
const RESULT_DOUBT = 2 ** -63;
const ANGLE_DOUBT = 2 ** -100;

/** A number as a double, and the little that it leaves out. Its operations work in place. @unsaved It is scratch. */
class Precise {
  head = NaN;
  tail = NaN;

  set(head: number, tail: number): this {
    this.head = head;
    this.tail = tail;
    return this;
  }

  rounded(): number {
    return this.head + this.tail;
  }

  add(other: number): this {
    const { head, tail } = this;
    const sum = head + other;
    const taken = sum - head;
    return this.set(sum, head - (sum - taken) + (other - taken) + tail);
  }

  multiply(otherHead: number, otherTail: number): this {
    const { head, tail } = this;
    return this.set(head * otherHead, roundingOfProduct(head, otherHead) + head * otherTail + tail * otherHead);
  }

  divide(otherHead: number, otherTail: number): this {
    const guess = this.head / otherHead;
    const rest = this.head - guess * otherHead - roundingOfProduct(guess, otherHead) - guess * otherTail + this.tail;
    return this.set(guess, rest / otherHead);
  }
}

const angle = new Precise();
const square = new Precise();
const series = new Precise();

/** For each step, its sine as a double and the rest, and its cosine as a float and the rest. NaN until it is needed. */
const table = new Float64Array(4 * STEPS).fill(NaN);

export function sin(x: number): number {
  return x === 0 ? x : shiftedSine(x, 0);
}

export function cos(x: number): number {
  return shiftedSine(x, 1);
}

export function tan(x: number): number {
  const turns = reduce(x);
  const { head, tail } = sine(turns + 1);
  return x === 0 ? x : sine(turns).divide(head, tail).rounded();
}

/** The sine of `x` plus some quarter turns. With the nearest step `a`, it is `sin a cos r + cos a sin r`. */
function shiftedSine(x: number, turns: number): number {
  const steps = x * (STEPS / (2 * Math.PI)) + ROUNDER - ROUNDER;
  const near = x - steps * STEP_1 - steps * STEP_2;
  const r = near - steps * STEP_3;
  const upper = Math.fround(r);
  const lower = near - upper - steps * STEP_3;
  const step = ((steps | 0) + turns * QUARTER_STEPS) & (STEPS - 1);
  const sinHead = table[4 * step];
  const cosHead = table[4 * step + 2];
  const cosTail = table[4 * step + 3];

  const z = r * r;
  const cosLessOne = z * (-1 / 2 + z * (1 / 24 - z * (1 / 720)));
  const sinLessR = r * z * (-1 / 6 + z * (1 / 120 - z * (1 / 5040)));
  // A product of two floats is exact, so only small terms are ever rounded.
  const product = cosHead * upper;
  const head = sinHead + product;
  const small = sinHead - head + product + table[4 * step + 1] + cosHead * lower + cosTail * r;
  const tail = small + (cosHead + cosTail) * sinLessR + sinHead * cosLessOne;

  const size = Math.abs(x);
  const doubt = Math.abs(head) * RESULT_DOUBT + size * ANGLE_DOUBT;
  const result = head + (tail + doubt);
  if (size <= MEDIUM && result === head + (tail - doubt)) return result;
  if (Number.isNaN(sinHead)) tabulate(step);
  return sine(reduce(x) + turns).rounded();
}

function tabulate(step: number): void {
  const turns = Math.round(step / QUARTER_STEPS);
  const steps = step - turns * QUARTER_STEPS;
  angle
    .set(steps * STEP_1, 0)
    .add(steps * STEP_2)
    .add(steps * STEP_3);
  const { head, tail } = sine(turns + 1);
  const upper = Math.fround(head);
  sine(turns);
  table.set([series.head, series.tail, upper, head - upper + tail], 4 * step);
}

/** The sine of `angle` plus some quarter turns. Taylor's series is summed from its last term, times a factorial. */
function sine(turns: number): Precise {
  const odd = 1 - (turns & 1);
  square.set(-angle.head, -angle.tail).multiply(angle.head, angle.tail);
  series.set(1, 0);
  let factorial = 1;
  for (let n = LAST_POWER + odd; n > 1; n -= 2) {
    factorial *= n * (n - 1);
    if (n > LAST_PRECISE_POWER + odd) series.head = series.head * square.head + factorial;
    else series.multiply(square.head, square.tail).add(factorial);
  }
  series.divide(turns & 2 ? -factorial : factorial, 0);
  return odd ? series.multiply(angle.head, angle.tail) : series;
}

/** What `a * b` leaves out, exactly. */
function roundingOfProduct(a: number, b: number): number {
  const aUpper = a * SPLITTER - (a * SPLITTER - a);
  const bUpper = b * SPLITTER - (b * SPLITTER - b);
  return aUpper * bUpper - a * b + aUpper * (b - bUpper) + (a - aUpper) * bUpper + (a - aUpper) * (b - bUpper);
}

/** Takes the nearest number of quarter turns from `x` and returns it. The rest is left in `angle`. */
function reduce(x: number): number {
  if (Math.abs(x) > MEDIUM && Number.isFinite(x)) return reduceLarge(x);
  const turns = Math.round(x / HALF_PI[0]);
  angle.set(x, 0);
  for (let i = 0; i < HALF_PI.length; i++) angle.add(-turns * HALF_PI[i]);
  return turns & 3;
}

let exactHalfPi: bigint | undefined;

function reduceLarge(x: number): number {
  // Machin's formula.
  exactHalfPi ??= BigInt(8) * arctangentOfInverse(5) - BigInt(2) * arctangentOfInverse(239);
  const whole = Math.floor(x);
  const scaled = (BigInt(whole) << BigInt(PRECISION)) + (BigInt((x - whole) * 2 ** 60) << BigInt(PRECISION - 60));
  const turns = (scaled + exactHalfPi / BigInt(2 * Math.sign(x))) / exactHalfPi;
  const rest = (scaled - turns * exactHalfPi) >> BigInt(PRECISION - 200);
  const head = Number(rest);
  angle.set(head / 2 ** 200, Number(rest - BigInt(head)) / 2 ** 200);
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
