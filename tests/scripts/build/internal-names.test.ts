import { expect, test } from "vitest";
import { internalNames } from "../../../scripts/build/internal-names.ts";

test("an internal member has one short name in every chunk, and nothing else changes", () => {
  const shorten = internalNames();
  expect(shorten('class A{_paint(){this._pen="é";let{_pen:a}=this}paint(){}}')).toBe(
    'class A{_0(){this._1="é";let{_1:a}=this}paint(){}}',
  );
  expect(shorten("a._pen?._paint(_local,a.__proto__,a[_local])")).toBe("a._1?._0(_local,a.__proto__,a[_local])");
});

test.each(['"_pen" in a', "Function(`return a._pen`)"])("a name in a string is refused: %s", (code) => {
  expect(() => internalNames()(`a._pen;${code}`)).toThrow(/_pen/);
});
