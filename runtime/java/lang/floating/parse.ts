/** Reads floats and doubles as Java does. */
import { exception } from "../client.ts";
import { NumberFormatException } from "../exceptions.ts";
import { Strings } from "../strings.ts";

const NUMBER = /^([+-]?(?:NaN|Infinity))$|^([+-]?(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?)[fd]?$/i;

export function toDouble(text: string | null): number {
  const [, word, number] = match(text);
  return Number(word ?? number);
}

export function toFloat(text: string | null): number {
  const double = toDouble(text);
  const near = Math.fround(double);
  // A float that overflows is rounded as if there were one more, at 2^128.
  const far = 2 * double - Math.max(-(2 ** 128), Math.min(near, 2 ** 128));
  if (near === double || Math.fround(far) !== far || !Number.isFinite(far)) return near;
  // The double lies halfway between two floats, but the text may not. Whole numbers decide which is nearer.
  const [, , , whole, fraction = "", exponent = "0"] = match(text);
  const tens = Number(exponent) - fraction.length;
  const scale = (count: number): bigint => BigInt("1".padEnd(count + 1, "0"));
  const excess = (BigInt(whole + fraction) << 200n) * scale(tens) - BigInt(Math.abs(double) * 2 ** 200) * scale(-tens);
  return excess && excess > 0 === Math.abs(far) > Math.abs(near) ? far : near;
}

function match(untrimmed: string | null): RegExpExecArray {
  const text = Strings.trim(untrimmed);
  const parts = NUMBER.exec(text);
  if (parts && (!parts[1] || /NaN|Infinity/.test(text))) return parts;
  throw exception(NumberFormatException, text ? `For input string: "${text}"` : "empty String");
}
