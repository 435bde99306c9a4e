import fc from "fast-check";
import { expect, test } from "vitest";
import { MathFP } from "../../../runtime/apis/lg/index.ts";

const of = MathFP.parseFP;

test.each([
  ["multiply", ["1.5", "-2.5"], "-3.75"],
  ["divide", ["1", "8"], "0.125"],
  ["pow", ["-2", "3"], "-8.0"],
  ["pow", ["9", "0.5"], "3.0"],
  ["sqrt", ["2.25"], "1.5"],
  ["round", ["-2.5"], "-3.0"],
  ["exp", ["0"], "1.0"],
  ["atan", ["1"], "0.7854"],
])("%s of %s is %s", (name, values, result) => {
  expect(MathFP.toString(MathFP[name](...values.map(of)))).toBe(result);
});

test("the constants agree with the functions", () => {
  expect([MathFP.exp(of(1)), MathFP.log(MathFP.E), MathFP.acos(of(-1))]).toEqual([MathFP.E, 4096, MathFP.PI]);
  expect([MathFP.sin(MathFP.PI / 2), MathFP.cos(MathFP.PI), MathFP.tan(MathFP.PI / 4)]).toEqual([4096, -4096, 4096]);
});

test.each([
  ["NumberFormatException", () => of(524288)],
  ["NumberFormatException", () => of("1e3")],
  ["NumberFormatException", () => of(null)],
  ["ArithmeticException", () => MathFP.divide(0, 0)],
  ["ArithmeticException", () => MathFP.multiply(of(1000), of(1000))],
  ["ArithmeticException", () => MathFP.log(0)],
  ["IllegalArgumentException", () => MathFP.pow(of(-2), of("1.2"))],
  ["IllegalArgumentException", () => MathFP.asin(4097)],
])("case %# throws %s", (name, wrong) => {
  expect(wrong).toThrow(expect.objectContaining({ name: `java.lang.${name}` }));
});

test("any value survives being written and read", () => {
  const values = fc.integer({ min: MathFP.MIN_VALUE, max: MathFP.MAX_VALUE });
  fc.assert(fc.property(values, (value) => of(MathFP.toString(value)) === value));
});
