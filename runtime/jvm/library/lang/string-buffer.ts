/** java.lang.StringBuffer. Engines join strings lazily, so a plain string serves as the buffer. */
import { NegativeArraySizeException } from "../../machine/errors.ts";
import { reserve } from "../../machine/heap.ts";
import { exception } from "../../machine/throwing.ts";
import { JavaString, textOf } from "./string.ts";
import { charsToText, checkCharIndex, checkSpan, copyChars, overloads } from "./text.ts";

const SPARE_CAPACITY = 16;

export class StringBuffer {
  text = "";
  #capacity = SPARE_CAPACITY;

  _contents(): unknown[] {
    return [this.text];
  }

  append(text: string): this {
    this["ensureCapacity(I)"](this.text.length + text.length);
    this.text += text;
    return this;
  }

  replace(begin: number, end: number, text: string): this {
    checkSpan(begin, end, this.text.length);
    this["ensureCapacity(I)"](this.text.length + text.length - (end - begin));
    this.text = this.text.slice(0, begin) + text + this.text.slice(end);
    return this;
  }

  "<init>()"(): void {}

  "<init>(I)"(capacity: number): void {
    if (capacity < 0) throw exception(NegativeArraySizeException, `${capacity}`);
    reserve(capacity);
    this.#capacity = capacity;
  }

  "<init>(<String>)"(string: JavaString | null): void {
    this.text = textOf(string);
    this["<init>(I)"](this.text.length + SPARE_CAPACITY);
  }

  // The commonest overloads are written out, so that each is a function that the engine can specialise.
  "append(<String>)<StringBuffer>"(string: JavaString | null): this {
    return this.append(string ? string.text : "null");
  }

  "append(I)<StringBuffer>"(value: number): this {
    return this.append(`${value}`);
  }

  "append(C)<StringBuffer>"(code: number): this {
    return this.append(String.fromCharCode(code));
  }

  "append([CII)<StringBuffer>"(chars: Uint16Array | null, offset: number, count: number): this {
    return this.append(charsToText(chars, offset, count));
  }

  "length()I"(): number {
    return this.text.length;
  }

  "capacity()I"(): number {
    return this.#capacity;
  }

  "ensureCapacity(I)"(least: number): void {
    if (least > this.#capacity) this["<init>(I)"](Math.max(least, this.#capacity * 2 + 2));
  }

  "setLength(I)"(length: number): void {
    checkSpan(0, length, length);
    this["ensureCapacity(I)"](length);
    this.text = this.text.slice(0, length).padEnd(length, "\0");
  }

  "charAt(I)C"(index: number): number {
    checkCharIndex(index, this.text.length);
    return this.text.charCodeAt(index);
  }

  "setCharAt(IC)"(index: number, code: number): void {
    this.replace(index, index + 1, String.fromCharCode(code));
  }

  "getChars(II[CI)"(begin: number, end: number, target: Uint16Array | null, at: number): void {
    copyChars(this.text, begin, end, target, at);
  }

  "delete(II)<StringBuffer>"(begin: number, end: number): this {
    return this.replace(begin, Math.min(end, this.text.length), "");
  }

  "deleteCharAt(I)<StringBuffer>"(index: number): this {
    return this.replace(index, index + 1, "");
  }

  "reverse()<StringBuffer>"(): this {
    this.text = [...this.text].reverse().join("");
    return this;
  }

  "toString()<String>"(): JavaString {
    return new JavaString(this.text);
  }
}

Object.assign(
  StringBuffer.prototype,
  overloads(
    (type) => `append(${type})<StringBuffer>`,
    (format) =>
      function (this: StringBuffer, value: never, high: number): StringBuffer {
        return this.append(format(value, high));
      },
    "Z J F D [C <Object>",
  ),
  overloads(
    (type) => `insert(I${type})<StringBuffer>`,
    (format) =>
      function (this: StringBuffer, at: number, value: never, high: number): StringBuffer {
        return this.replace(at, at, format(value, high));
      },
  ),
);
