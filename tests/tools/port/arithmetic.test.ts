/** Random arithmetic, translated, gives what Java's rules give. The rules are written out here on BigInt. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { midlet, porter } from "../../support/port.ts";

const { run, typeErrors } = porter();
const BITS = { byte: 8, short: 16, char: 16, int: 32, long: 64 };
const wrap = (type, value) => ({ type, value: (type === "char" ? BigInt.asUintN : BigInt.asIntN)(BITS[type], value) });
const promote = (...operands) => (operands.some(({ type }) => type === "long") ? "long" : "int");

function apply(operator, a, b) {
  const type = /[<>]/.test(operator) ? promote(a) : promote(a, b);
  const [x, y, by] = [a.value, b.value, b.value & BigInt(BITS[type] - 1)];
  const results = {
    "+": () => x + y,
    "-": () => x - y,
    "*": () => x * y,
    "/": () => x / y,
    "%": () => x % y,
    "&": () => x & y,
    "|": () => x | y,
    "^": () => x ^ y,
    "<<": () => x << by,
    ">>": () => x >> by,
    ">>>": () => BigInt.asUintN(BITS[type], x) >> by,
  };
  return wrap(type, results[operator]());
}

const type = fc.constantFrom(...Object.keys(BITS));
const operator = fc.constantFrom("+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>");
/** Near a power of two, where ranges are decided. */
const edge = fc
  .tuple(
    fc.constantFrom(0, 1, 3, 7, 15, 16, 24, 30, 31, 32, 40, 52, 53, 62, 63),
    fc.integer({ min: -2, max: 2 }),
    fc.boolean(),
  )
  .map(([power, offset, isNegative]) => ((1n << BigInt(power)) + BigInt(offset)) * (isNegative ? -1n : 1n));
const literal = (type, value) => (type === "long" ? `(${value}L)` : `(${type}) (${value})`);

/** Each is Java's text, and a function from the variables' values to its own. */
const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 4 },
    fc.nat(2).map((i) => [`v${i}`, (values) => values[i]]),
    fc.tuple(type, edge).map(([type, value]) => [literal(type, wrap(type, value).value), () => wrap(type, value)]),
    fc
      .tuple(type, tie("expression"))
      .map(([type, [text, of]]) => [`(${type}) (${text})`, (v) => wrap(type, of(v).value)]),
    fc
      .tuple(fc.constantFrom("-", "~"), tie("expression"))
      .map(([sign, [text, of]]) => [
        `${sign}(${text})`,
        (v) => wrap(promote(of(v)), sign === "-" ? -of(v).value : ~of(v).value),
      ]),
    {
      weight: 4,
      arbitrary: fc
        .tuple(tie("expression"), operator, tie("expression"))
        .map(([[a, left], operator, [b, right]]) => [
          `(${a}) ${operator} (${b})`,
          (v) => apply(operator, left(v), right(v)),
        ]),
    },
  ),
}));

/** A method that is called twice, so that each parameter has a range, and that steps one of them in a loop. */
const method = fc.record({
  types: fc.tuple(type, type, type),
  calls: fc.array(fc.tuple(edge, edge, edge), { minLength: 2, maxLength: 2 }),
  step: fc.tuple(operator, expression),
  turns: fc.constantFrom(0, 1, 40),
  result: expression,
});

function expectedOf({ types, step, turns, result }, call) {
  const values = call.map((value, i) => wrap(types[i], value));
  try {
    for (let i = 0; i < turns; i++) values[0] = wrap(types[0], apply(step[0], values[0], step[1][1](values)).value);
    return `${result[1](values).value}`;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return "zero";
  }
}

test("random expressions on every whole type", async () => {
  const methods = fc.sample(method, Number(process.env.FUZZ_RUNS ?? 200));
  const members = methods.map(({ types, step, turns, result }, n) => {
    const loop = turns > 0 ? `for (int i = 0; i < ${turns}; i++) v0 ${step[0]}= ${step[1][0]};` : "";
    return `static void m${n}(${types.map((type, i) => `${type} v${i}`)}) {
      try { ${loop} System.out.println(+(${result[0]})); } catch (ArithmeticException e) { System.out.println("zero"); } }`;
  });
  const calls = methods.flatMap(({ types, calls }, n) =>
    calls.map((call) => `m${n}(${call.map((value, i) => literal(types[i], wrap(types[i], value).value))});`),
  );
  const { phone } = await run({ "Main.java": midlet(calls.join("\n"), members.join("\n")) });
  const expected = methods.flatMap((each) => each.calls.map((call) => expectedOf(each, call)));
  const wrong = expected.flatMap((text, i) =>
    text === phone.output[i] ? [] : [[members[i >> 1], calls[i], text, phone.output[i]]],
  );
  expect(wrong.slice(0, 3)).toEqual([]);
  expect(typeErrors()).toBe("");
});
