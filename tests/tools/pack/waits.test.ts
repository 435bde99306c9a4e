import { expect, test } from "vitest";
import { SourceFile } from "../../../runtime/tools/pack/source-file.ts";
import { findDroppedWaits } from "../../../runtime/tools/pack/waits.ts";

const check = (...sources) => findDroppedWaits(sources.map((code, index) => new SourceFile(`${index}.ts`, code)));

test("a call without yield* is named at its line, with the way to write it", () => {
  expect(check("class A {\n*step() {}\n*run() { this.step(); } }")).toEqual([
    "0.ts:3: this.step does nothing without yield*. Write: yield* this.step(...)",
  ]);
});

test.each([
  ["a function", "function* fade() {} fade();"],
  ["a private method", "class A { *#fade() {} f() { this.#fade(); } }"],
  ["a method in another file", "class A { *fade() {} }", "screen?.fade();"],
  ["a yield without its star", "function* fade() { yield fade(); }"],
  ["a method with overloads", "class A { fade(): Task; *fade() {} }", "screen.fade();"],
  ["the class's own method, whatever others have", "class A { *f() {} g() { this.f(); } } class B { f() {} }"],
  ["the API's sleep", "Thread.sleep(1);"],
  ["a text message", 'SiemensSMS.send("1", "a");'],
  ["a wait for another phone", "blocking(server).acceptAndOpen();"],
  ["the API's flush", "class A { f() { this.flushGraphics(); } }"],
])("%s is found", (_, ...sources) => {
  expect(check(...sources)).toHaveLength(1);
});

test.each([
  ["a call with yield*", "function* fade() { yield* fade(); yield* Thread.sleep(1); }"],
  ["a Task that is passed on", "function* fade() {} const a = () => fade(); function b() { return fade(); }"],
  ["a name that is also a plain method's", "class A { *step() {} }", "class B { step() {} } b.step();"],
  ["a name that is also a field's", "class A { *step() {} } class B { step = () => {}; } b.step();"],
  ["a name that the API has", "class A { *start() {} } thread.start();"],
  ["a name that arrays have", "class A { *push() {} } list.push(1);"],
  ["a computed name", "function* fade() {} table[fade]();"],
])("%s is let be", (_, ...sources) => {
  expect(check(...sources)).toEqual([]);
});
