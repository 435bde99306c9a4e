import { expect, test } from "vitest";
import { flattenPrivates } from "../../../runtime/tools/pack/privates.ts";

/** Each program leaves its answer in `result`. The engine's own private members say what that should be. */
test.each([
  [
    "a subclass with the same names",
    `class A { #x = 1; #f() { return this.#x; } a() { return this.#f(); } }
     var B = class extends A { #x = 2; #y = 3; b() { return [this.#x, this.#y]; } };
     class C extends B { #y = 4; c() { return this.#y; } }
     var c = new C(), result = [c.a(), c.b(), c.c()];`,
  ],
  [
    "a mixin, and a local name that hides a class",
    `class A {} class B { #x = 1; x() { return this.#x; } }
     const mix = (A) => class extends A { #y = 2; y() { return this.#y; } };
     var m = new (mix(B))(), result = [m.x(), m.y()];`,
  ],
  [
    "a nested class that reads its outer one",
    `class A { #x = 1; #z = 5; inner() { const a = this; return new (class { #y = 2; sum = a.#z + this.#y; })(); } }
     var result = new A().inner().sum;`,
  ],
  [
    "statics, accessors, optional chains, brand checks and text that is not ASCII",
    `class A { static #n = "é#n😀"; get #v() { return A.#n; } set #v(v) { A.#n += v; }
       f(o) { this.#v = "!"; return [o?.#v, #v in this, #v in {}]; } }
     var result = new A().f(new A());`,
  ],
])("%s", (_name, code) => {
  const run = (source) => new Function(`${source}; return result`)();
  const flat = flattenPrivates(code, "$", "0_");
  expect(flat).not.toMatch(/[.\s]#\w/);
  expect(run(flat)).toEqual(run(code));
});
