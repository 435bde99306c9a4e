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
