/** Translates `long` arithmetic to pairs of 32-bit integers. A half that nobody reads is never computed. */
import { compareLongs, divideLongs, divisionByZero, productHigh, remainderOfLongs } from "../machine/numbers.ts";
import { derived, halves, literal, type Value } from "./operands.ts";
import type { Writer } from "./writer.ts";

/** Makes a call that returns a long, and fetches the high half before anything can overwrite it. */
export function longFromCall(w: Writer, call: string): Value {
  return w.temporary(derived("J", call, [], `${w.cpu}.high`));
}

export function longBinary(w: Writer, operator: string): Value {
  const isBitwise = "&|^".includes(operator);
  const b = isBitwise ? w.pop("J") : w.popSimple("J");
  const a = isBitwise ? w.pop("J") : w.popSimple("J");
  const result = (low: string, high: string): Value => derived("J", low, [a, b], high);
  const lows = a.code + operator + b.code;
  const highs = a.high + operator + b.high;
  switch (operator) {
    case "+":
      return result(`(${lows}|0)`, `(${highs}+((${a.code}&${b.code}|(${a.code}|${b.code})&~(${lows}))>>>31)|0)`);
    case "-":
      return result(`(${lows}|0)`, `(${highs}-((~${a.code}&${b.code}|~(${a.code}^${b.code})&${lows})>>>31)|0)`);
    case "*":
      return result(w.call(Math.imul, a.code, b.code), w.call(productHigh, halves(a), halves(b)));
    case "/":
    case "%":
      if (!b.constant) w.raiseIf(`(${b.code}|${b.high})===0`, w.call(divisionByZero));
      return longFromCall(w, w.call(operator === "/" ? divideLongs : remainderOfLongs, halves(a), halves(b)));
    default:
      return result(`(${lows})`, `(${highs})`);
  }
}

export function longShift(w: Writer, operator: string): Value {
  const count = w.popSimple("I");
  const value = w.popSimple("J");
  const { code: low, high } = value;
  const n = count.constant === undefined ? count.code : literal("I", count.constant & 31).code;
  // JavaScript shifts by the count modulo 32. `x>>>1>>>~n` is `x>>>32-n`, and is also right when n is 0.
  const [short, long] =
    operator === "<<"
      ? [
          [`(${low}<<${n})`, `(${high}<<${n}|${low}>>>1>>>~${n})`],
          ["0", `(${low}<<${n})`],
        ]
      : [
          [`(${low}>>>${n}|${high}<<1<<~${n})`, `(${high}${operator}${n}|0)`],
          [`(${high}${operator}${n}|0)`, operator === ">>" ? `(${high}>>31)` : "0"],
        ];
  const half = (index: number): string => {
    if (count.constant === undefined) return `(${n}&32?${long[index]}:${short[index]})`;
    return (count.constant & 32 ? long : short)[index];
  };
  return derived("J", half(0), [value, count], half(1));
}

export function compareLong(w: Writer): Value {
  const b = w.popSimple("J");
  const a = w.popSimple("J");
  const test = (operator: string): string => {
    if (operator.endsWith("==")) return `(${a.code}^${b.code}|${a.high}^${b.high})${operator}0`;
    return `${a.high}===${b.high}?${a.code}>>>0${operator}${b.code}>>>0:${a.high}${operator}${b.high}`;
  };
  return { ...derived("I", w.call(compareLongs, halves(a), halves(b)), [a, b]), test };
}
