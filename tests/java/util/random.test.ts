import { Random } from "candybar";
import { expect, test } from "vitest";
import { onPhone } from "../../support/phone.ts";

test("a seed gives the numbers that it gives on HotSpot", () => {
  const random = new Random(42);
  const drawn = [random.nextInt(), random.nextInt(16), random.nextInt(1000), random.nextDouble(), random.nextFloat()];
  expect(drawn).toEqual([-1170105035, 0, 248, 0.047939305137387644, 0.9420735239982605]);
  expect(new Random(-1117627200000).nextInt()).toBe(1489461043);
});

test("without a seed, the phone's seed decides, and no two generators agree", () => {
  const draw = (seed) => onPhone(() => [new Random().nextInt(), new Random().nextInt()], { seed });
  expect(draw(7)).toEqual(draw(7));
  expect(new Set([...draw(7), ...draw(8)]).size).toBe(4);
});
