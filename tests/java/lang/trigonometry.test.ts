import fc from "fast-check";
import { expect, test } from "vitest";
import { cos, sin, tan } from "../../../runtime/java/lang/trigonometry.ts";

const ours = { sin, cos, tan };

test.each(["sin", "cos", "tan"])("%s is within a last digit of the engine's, at any size", (name) => {
  const angles = fc.oneof(fc.double({ min: -1e6, max: 1e6 }), fc.integer(), fc.double());
  const agrees = (x) => {
    const [value, reference] = [ours[name](x), Math[name](x)];
    return Object.is(value, reference) || Math.abs(value / reference - 1) <= Number.EPSILON;
  };
  fc.assert(fc.property(angles, agrees), { seed: 1, numRuns: 2000 });
});

test("the last digit is HotSpot's where fdlibm's is not", () => {
  expect([sin(18), cos(6), tan(4)]).toEqual([-0.750987246771676, 0.960170286650366, 1.1578212823495775]);
});

/** The nearest double to a sine, by Taylor's series in whole numbers with 300 bits after the point. */
function nearestSine(x, shift) {
  const scaled = BigInt(x * 2 ** 100) << 200n;
  let sum = 0n;
  let term = shift ? 1n << 300n : scaled;
  for (let n = shift ? 1n : 2n; term !== 0n; n += 2n) {
    sum += term;
    term = -((((term * scaled) >> 300n) * scaled) >> 300n) / (n * (n + 1n));
  }
  return Number(sum) / 2 ** 300;
}

test("a sine or a cosine is the nearest double all round the circle, before the table has it and after", () => {
  for (let i = -1500; i < 1500; i++) {
    const x = i * 0.00431;
    expect([sin(x), sin(x), cos(x)]).toEqual([nearestSine(x, false), nearestSine(x, false), nearestSine(x, true)]);
  }
});
