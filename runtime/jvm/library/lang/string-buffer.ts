/**
 * java.lang.StringBuffer. Most are only appended to, which engines do fastest by joining strings. A joined string is
 * slow to change and takes many bytes a piece, though, so the text moves to an array when it is indexed or grows long.
 */
import { NegativeArraySizeException } from "../../machine/errors.ts";
import { reserve } from "../../machine/heap.ts";
import { exception } from "../../machine/throwing.ts";
import { JavaString, textOf } from "./string.ts";
import { charsToText, checkCharIndex, checkSpan, copyChars, overloads, span } from "./text.ts";

const SPARE_CAPACITY = 16;
const MAX_PIECES = 4096;
const NO_CHARS = new Uint16Array(0);

export class StringBuffer {
  /** The text is `$count` of these, and then `$tail`. */
  private $chars = NO_CHARS;
  private $count = 0;
  private $tail = "";
  private $pieces = 0;
  private $capacity = SPARE_CAPACITY;

  get text(): string {
    return this.$count ? charsToText(this.$chars, 0, this.$count) + this.$tail : this.$tail;
  }

  _contents(): unknown[] {
    return [this.$chars, this.$tail];
  }

  /** The array, once it has the whole text and the whole capacity. */
  private $array(): Uint16Array {
    if (this.$chars.length < this.$capacity) {
      const old = this.$chars;
      reserve(2 * this.$capacity);
      this.$chars = new Uint16Array(this.$capacity);
      this.$chars.set(old);
    }
    if (this.$tail) copyChars(this.$tail, 0, this.$tail.length, this.$chars, this.$count);
    this.$count += this.$tail.length;
    this.$tail = "";
    this.$pieces = 0;
    return this.$chars;
  }

  append(text: string): this {
    this["ensureCapacity(I)"](this["length()I"]() + text.length);
    this.$tail += text;
    if (++this.$pieces > MAX_PIECES) this.$array();
    return this;
  }

  replace(begin: number, end: number, text: string): this {
    const length = this["length()I"]();
    const growth = text.length - (end - begin);
    checkSpan(begin, end, length);
    this["ensureCapacity(I)"](length + growth);
    const chars = this.$array();
    if (growth) chars.copyWithin(end + growth, end, length);
    copyChars(text, 0, text.length, chars, begin);
    this.$count += growth;
    return this;
  }

  "<init>()"(): void {}

  "<init>(I)"(capacity: number): void {
    if (capacity < 0) throw exception(NegativeArraySizeException, `${capacity}`);
    reserve(capacity);
    this.$capacity = capacity;
  }

  "<init>(<String>)"(string: JavaString | null): void {
    this.$tail = textOf(string);
    this["<init>(I)"](this.$tail.length + SPARE_CAPACITY);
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
    return this.$count + this.$tail.length;
  }

  "capacity()I"(): number {
    return this.$capacity;
  }

  "ensureCapacity(I)"(least: number): void {
    if (least > this.$capacity) this["<init>(I)"](Math.max(least, this.$capacity * 2 + 2));
  }

  "setLength(I)"(length: number): void {
    checkSpan(0, length, length);
    this["ensureCapacity(I)"](length);
    if (length > 0) this.$array().fill(0, this.$count, length);
    this.$count = length;
    this.$tail = "";
  }

  "charAt(I)C"(index: number): number {
    checkCharIndex(index, this["length()I"]());
    return this.$array()[index];
  }

  "setCharAt(IC)"(index: number, code: number): void {
    checkCharIndex(index, this["length()I"]());
    this.$array()[index] = code;
  }

  "getChars(II[CI)"(begin: number, end: number, target: Uint16Array | null, at: number): void {
    checkSpan(begin, end, this["length()I"]());
    span(target, at, end - begin).set(this.$array().subarray(begin, end));
  }

  "delete(II)<StringBuffer>"(begin: number, end: number): this {
    return this.replace(begin, Math.min(end, this["length()I"]()), "");
  }

  "deleteCharAt(I)<StringBuffer>"(index: number): this {
    return this.replace(index, index + 1, "");
  }

  "reverse()<StringBuffer>"(): this {
    return this.replace(0, this["length()I"](), [...this.text].reverse().join(""));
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
