/** java.lang.Math. What JavaScript computes exactly is JavaScript's; the rest is the kernel's. */
import { cos, sin, tan } from "../../../java/lang/trigonometry.ts";
import { cpu } from "../../machine/cpu.ts";
import { compareLongs } from "../../machine/numbers.ts";

const DEGREES_IN_A_RADIAN = 57.29577951308232;
const RADIANS_IN_A_DEGREE = 0.017453292519943295;

function long(low: number, high: number): number {
  cpu.high = high;
  return low;
}

function extreme(sign: number): (aLow: number, aHigh: number, bLow: number, bHigh: number) => number {
  return (aLow, aHigh, bLow, bHigh) =>
    compareLongs(aLow, aHigh, bLow, bHigh) === sign ? long(aLow, aHigh) : long(bLow, bHigh);
}

export const MATH = {
  E: Math.E,
  PI: Math.PI,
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
  "sin(D)D": sin,
  "cos(D)D": cos,
  "tan(D)D": tan,
  "toDegrees(D)D": (radians: number): number => radians * DEGREES_IN_A_RADIAN,
  "toRadians(D)D": (degrees: number): number => degrees * RADIANS_IN_A_DEGREE,
};
