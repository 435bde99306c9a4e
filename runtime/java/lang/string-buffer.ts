/**
 * java.lang.StringBuffer. Most are only appended to, which engines do fastest by joining strings. A joined string is
 * slow to change and takes many bytes a piece, though, so the text moves to an array when it is indexed or grows long.
 */
import { client, exception, nonNull } from "./client.ts";
import { NegativeArraySizeException } from "./exceptions.ts";
import { charsToText, checkCharIndex, checkSpan, copyChars, format, span } from "./text.ts";

const SPARE_CAPACITY = 16;
const MAX_PIECES = 4096;
const NO_CHARS = new Uint16Array(0);

/** Text that can be changed. A bad index throws StringIndexOutOfBoundsException. */
export class StringBuffer {
  /** The text is `$count` of these, and then `$tail`. */
  private $chars = NO_CHARS;
  private $count = 0;
  private $tail = "";
  private $pieces = 0;
  private $capacity = SPARE_CAPACITY;

  /** A buffer that starts with some text, or empty with a capacity. */
  constructor(start?: string | number | null) {
    if (start !== undefined) this._init(start);
  }

  /** @internal */
  _init(start: string | number | null): void {
    if (typeof start !== "number") this.$tail = nonNull(start);
    this.$setCapacity(typeof start === "number" ? start : this.$tail.length + SPARE_CAPACITY);
  }

  /** @internal */
  _contents(): unknown[] {
    return [this.$chars, this.$tail];
  }

  /** @internal */
  _add(text: string): this {
    this.ensureCapacity(this.length() + text.length);
    this.$tail += text;
    if (++this.$pieces > MAX_PIECES) this.$array();
    return this;
  }

  /**
   * Adds what `Strings.valueOf` makes of a value, or a part of a `char[]`. A number is written as a number, so pass
   * a character as a string, and a `float` as `Float.toString` gives it.
   */
  append(value: unknown, offset?: number, count?: number): this {
    return this._add(offset === undefined ? format(value) : charsToText(value as Uint16Array, offset, count));
  }

  /** Like `append`, before the character at `index`. */
  insert(index: number, value: unknown): this {
    return this.$replace(index, index, format(value));
  }

  /** The number of characters. */
  length(): number {
    return this.$count + this.$tail.length;
  }

  /** How many characters fit before the buffer grows. */
  capacity(): number {
    return this.$capacity;
  }

  /** Makes room for at least this many characters. */
  ensureCapacity(least: number): void {
    if (least > this.$capacity) this.$setCapacity(Math.max(least, this.$capacity * 2 + 2));
  }

  /** Cuts the text, or pads it with character 0. */
  setLength(length: number): void {
    checkSpan(0, length, length);
    this.ensureCapacity(length);
    if (length > 0) this.$array().fill(0, this.$count, length);
    this.$count = length;
    this.$tail = "";
  }

  /** The code of a character. */
  charAt(index: number): number {
    checkCharIndex(index, this.length());
    return this.$array()[index];
  }

  /** Replaces a character with the one that has this code. */
  setCharAt(index: number, code: number): void {
    checkCharIndex(index, this.length());
    this.$array()[index] = code;
  }

  /** Copies the characters from `begin` up to `end` into an array. */
  getChars(begin: number, end: number, target: Uint16Array | null, at: number): void {
    checkSpan(begin, end, this.length());
    span(target, at, end - begin).set(this.$array().subarray(begin, end));
  }

  /** Removes the characters from `begin` up to `end`, which may be past the last. */
  delete(begin: number, end: number): this {
    return this.$replace(begin, Math.min(end, this.length()), "");
  }

  /** Removes one character. */
  deleteCharAt(index: number): this {
    return this.$replace(index, index + 1, "");
  }

  /** Turns the text back to front. */
  reverse(): this {
    return this.$replace(0, this.length(), this.toString().split("").reverse().join(""));
  }

  /** The text. */
  toString(): string {
    return this.$count ? charsToText(this.$chars, 0, this.$count) + this.$tail : this.$tail;
  }

  private $setCapacity(capacity: number): void {
    if (capacity < 0) throw exception(NegativeArraySizeException, `${capacity}`);
    client().reserve(capacity);
    this.$capacity = capacity;
  }

  /** The array, once it has the whole text and the whole capacity. */
  private $array(): Uint16Array {
    if (this.$chars.length < this.$capacity) {
      const old = this.$chars;
      client().reserve(2 * this.$capacity);
      this.$chars = new Uint16Array(this.$capacity);
      this.$chars.set(old);
    }
    if (this.$tail) copyChars(this.$tail, 0, this.$tail.length, this.$chars, this.$count);
    this.$count += this.$tail.length;
    this.$tail = "";
    this.$pieces = 0;
    return this.$chars;
  }

  private $replace(begin: number, end: number, text: string): this {
    const length = this.length();
    const growth = text.length - (end - begin);
    checkSpan(begin, end, length);
    this.ensureCapacity(length + growth);
    const chars = this.$array();
    if (growth) chars.copyWithin(end + growth, end, length);
    copyChars(text, 0, text.length, chars, begin);
    this.$count += growth;
    return this;
  }
}
