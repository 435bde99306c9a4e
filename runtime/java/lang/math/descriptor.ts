/** Describes java.lang.Math. What JavaScript computes exactly is JavaScript's. */
import { defineApi } from "../../../jvm/bindings/api.ts";
import { bindLibrary } from "../../../jvm/bindings/java/bind-library.ts";
import type { ClassSpec } from "../../../jvm/bindings/spec.ts";
import { cpu } from "../../../jvm/machine/cpu.ts";
import { compareLongs } from "../../../jvm/machine/numbers.ts";
import { JavaMath } from "./java-math.ts";

function long(low: number, high: number): number {
  cpu.high = high;
  return low;
}

function extreme(sign: number): (aLow: number, aHigh: number, bLow: number, bHigh: number) => number {
  return (aLow, aHigh, bLow, bHigh) =>
    compareLongs(aLow, aHigh, bLow, bHigh) === sign ? long(aLow, aHigh) : long(bLow, bHigh);
}

const MATH: ClassSpec = {
  type: JavaMath,
  kind: "final",
  bind: bindLibrary,
  statics: "cos(D)D sin(D)D tan(D)D toDegrees(D)D toRadians(D)D",
  extras: {
    "abs(I)I": (value: number): number => (value < 0 ? -value | 0 : value),
    "abs(J)J": (low: number, high: number): number =>
      high < 0 ? long(-low | 0, (~high + +(low === 0)) | 0) : long(low, high),
    "abs(F)F": Math.abs,
    "abs(D)D": Math.abs,
    "max(II)I": Math.max,
    "max(JJ)J": extreme(1),
    "max(FF)F": Math.max,
    "max(DD)D": Math.max,
    "min(II)I": Math.min,
    "min(JJ)J": extreme(-1),
    "min(FF)F": Math.min,
    "min(DD)D": Math.min,
    "ceil(D)D": Math.ceil,
    "floor(D)D": Math.floor,
    "sqrt(D)D": Math.sqrt,
  },
};

export default defineApi({ name: "math", title: "mathematics", packages: { "java/lang": { Math: MATH } } });
