import fc from "fast-check";
import { expect, test } from "vitest";
import { cpu } from "../../../runtime/jvm/machine/cpu.ts";
import { divideLongs, longToBigInt, remainderOfLongs } from "../../../runtime/jvm/machine/numbers.ts";

const wrap = (value) => BigInt.asIntN(64, value);
const halves = (value) => [Number(BigInt.asIntN(32, value)), Number(value >> 32n)];
const longs = fc
  .tuple(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), fc.bigInt(0n, 63n))
  .map(([value, shift]) => value >> shift);

test("longs of every size divide exactly, also next to a multiple of the divisor", () => {
  const check = (any, b, step) => {
    for (const a of [any, wrap((any / b) * b + step), -(2n ** 63n), 2n ** 63n - 1n]) {
      const run = (operation) => longToBigInt(operation(...halves(a), ...halves(b)), cpu.high);
      expect([run(divideLongs), run(remainderOfLongs)]).toEqual([wrap(a / b), a % b]);
    }
  };
  fc.assert(fc.property(longs, longs.filter(Boolean), fc.bigInt(-1n, 1n), check), { seed: 1, numRuns: 3000 });
});
