/**
 * Writes floats and doubles as Java did until version 19, on phones too. That is Steele and White's digit generation,
 * but it does not always give the shortest digits, as JavaScript does: 2e23 is written 1.9999999999999998E23.
 */

const bits = new DataView(new ArrayBuffer(8));
const LOG10_OF_2 = 0.301029995663981;
/** Java tabulates the sizes of this many powers of five, and estimates the rest. */
const TABULATED_POWERS = 27;

/** The digits, and how many of them come before the point. */
type Decimal = [digits: string, point: number];

export function formatDouble(value: number): string {
  return format(value, 53, -1022);
}

export function formatFloat(value: number): string {
  return format(value, 24, -126);
}

function format(value: number, precision: number, minExponent: number): string {
  if (!Number.isFinite(value)) return `${value}`;
  if (value < 0 || Object.is(value, -0)) return `-${format(-value, precision, minExponent)}`;
  if (Number.isInteger(value) && value < 1e7) return `${value}.0`;
  const [digits, point] = toDecimal(value, precision, minExponent);
  if (point > 0 && point < 8) return `${digits.slice(0, point).padEnd(point, "0")}.${digits.slice(point) || 0}`;
  if (point <= 0 && point > -3) return `0.${"0".repeat(-point)}${digits}`;
  return `${digits[0]}.${digits.slice(1) || 0}E${point - 1}`;
}

function toDecimal(value: number, precision: number, minExponent: number): Decimal {
  bits.setFloat64(0, value);
  const biased = bits.getUint16(0) >> 4;
  const fraction = (bits.getInt32(0) & 0xfffff) * 2 ** 32 + bits.getUint32(4);
  const binary = (biased ? fraction + 2 ** 52 : fraction).toString(2);
  const exponent = (biased || 1) - 1076 + binary.length;
  const significant = precision - Math.max(0, minExponent - exponent);
  if (!Number.isInteger(value) || exponent > 62)
    return generateDigits(binary.replace(/0+$/, ""), exponent, significant);

  // A whole number that fits a long is written out, less the digits that its precision cannot vouch for.
  const dropped = Math.floor(Math.max(0, exponent - significant - 1) * LOG10_OF_2);
  const unit = power(10, dropped);
  const digits = `${(BigInt(value) + unit / BigInt(2)) / unit}`;
  return [digits.replace(/0+$/, ""), digits.length + dropped];
}

function power(base: number, exponent: number): bigint {
  return BigInt(base) ** BigInt(exponent);
}

function bitsOfPowerOfFive(exponent: number): number {
  return exponent >= TABULATED_POWERS ? exponent * 3 : exponent && power(5, exponent).toString(2).length;
}

/** The value is `rest / scale` times a power of ten. Digits stop once what is left is within `margin` of a boundary. */
function generateDigits(binary: string, exponent: number, significant: number): Decimal {
  const mantissa = Number.parseInt(binary, 2) / Number.parseInt("1".padEnd(binary.length, "0"), 2);
  let decimal = Math.floor((mantissa - 1.5) * 0.289529654 + 0.176091259 + exponent * LOG10_OF_2);
  const restFives = Math.max(0, -decimal);
  const scaleFives = Math.max(0, decimal);
  // Below a power of two the neighbour is half as far away, and Java narrows the margin on both sides.
  const twos = [
    restFives + exponent + 1 - binary.length,
    scaleFives,
    restFives + exponent - significant - +(binary === "1"),
  ];
  const [restTwos, scaleTwos, marginTwos] = twos.map((count) => count - Math.min(...twos));
  const [zero, two, ten] = [0, 2, 10].map(BigInt);
  let rest = BigInt(`0b${binary}`) * power(5, restFives) * power(2, restTwos);
  let margin = power(5, restFives) * power(2, marginTwos);
  const scale = power(5, scaleFives) * power(2, scaleTwos);

  // Where the numbers fit, Java uses an int or a long, whose overflow and stricter test show in the last digit.
  const size = Math.max(
    binary.length + restTwos + bitsOfPowerOfFive(restFives),
    scaleTwos + 1 + bitsOfPowerOfFive(scaleFives + 1),
  );
  const wrap = (n: bigint): bigint => (size < 64 ? BigInt.asIntN(size < 32 ? 32 : 64, n) : n);
  let digits = "";
  let low = false;
  let high = false;
  for (let first = true; !low && !high; first = false) {
    const digit = rest / scale;
    rest = (rest % scale) * ten;
    margin = wrap(margin * ten);
    const overflowed = !first && margin <= zero;
    low = overflowed || rest < margin;
    high = overflowed || (size < 64 ? wrap(rest + margin) > scale * ten : rest + margin >= scale * ten);
    if (first && digit === zero && !high) decimal--;
    else digits += digit;
    // The form with an exponent has at least two digits.
    if (first && (decimal < -3 || decimal >= 8)) low = high = false;
  }
  const excess = wrap(rest * two - scale * ten);
  if (!high || (low && (excess < zero || (excess === zero && /[02468]$/.test(digits))))) return [digits, decimal + 1];
  const rounded = `${BigInt(digits) + BigInt(1)}`;
  return [rounded.slice(0, digits.length), decimal + 1 + rounded.length - digits.length];
}
