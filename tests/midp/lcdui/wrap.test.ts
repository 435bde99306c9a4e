import fc from "fast-check";
import { expect, test } from "vitest";
import { wrap } from "../../../runtime/midp/lcdui/wrap.ts";

const ONE_PIXEL_A_LETTER = { stringWidth: (text) => text.length };

test.each([
  ["one two three", 7, ["one two", "three"]],
  ["a\r\n\nb", 9, ["a", "", "b"]],
  ["abcdefgh", 3, ["abc", "def", "gh"]],
  ["a 你好世界", 4, ["a 你好", "世界"]],
])("%j in %i pixels", (text, width, lines) => {
  expect(wrap(text, ONE_PIXEL_A_LETTER, width)).toEqual(lines);
});

test("every line fits, and no letter is lost", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."ab \n好") }), fc.integer({ min: 1, max: 9 }), (text, width) => {
      const lines = wrap(text, ONE_PIXEL_A_LETTER, width);
      expect(Math.max(...lines.map((line) => line.trimEnd().length))).toBeLessThanOrEqual(width);
      expect(lines.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
    }),
  );
});
