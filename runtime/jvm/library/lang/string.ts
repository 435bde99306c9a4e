/** java.lang.String. It wraps JavaScript's string, because two Java strings with the same text may be two objects. */
import { perPhone } from "../../../kernel/phone.ts";
import { newPrimitiveArray } from "../../machine/arrays.ts";
import { cpu, spendOn } from "../../machine/cpu.ts";
import { HEADER_BYTES, reserve } from "../../machine/heap.ts";
import { ask, nonNull, type Reference } from "../../machine/types.ts";
import { decode, encode, encodingNamed } from "../io/encodings.ts";
import { changeCase, charsToText, checkCharIndex, checkSpan, copyChars, FORMATTERS, overloads, span } from "./text.ts";

type Text = JavaString | null;

const interned = perPhone(() => new Map<string, JavaString>());

export function intern(text: string, candidate?: JavaString): JavaString {
  const strings = interned();
  if (!strings.has(text)) strings.set(text, candidate ?? new JavaString(text));
  return strings.get(text) as JavaString;
}

export function textOf(string: { text: string } | null): string {
  return nonNull(string).text;
}

export function trim(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && text[start] <= " ") start++;
  while (start < end && text[end - 1] <= " ") end--;
  return text.slice(start, end);
}

function decodeSpan(bytes: Int8Array | null, offset?: number, count?: number, encoding?: Text): string {
  return decode(span(bytes, offset, count), encodingNamed(encoding));
}

function fold(code: number): number {
  return changeCase(changeCase(code, true), false);
}

/** The text of a character that is searched for. Null if no string can have it. */
function sought(code: number): string | null {
  return code >= 0 && code <= 0x10ffff ? String.fromCodePoint(code) : null;
}

export class JavaString {
  text: string;
  private $hash = 0;

  constructor(text = "") {
    this.text = text;
    // The wrapper, and the string inside it.
    cpu.allocated += 2 * HEADER_BYTES;
  }

  _contents(): unknown[] {
    return [this.text];
  }

  /** Java returns the same object when an operation changes nothing. */
  private $with(text: string): JavaString {
    spendOn(text.length);
    return text.length === this.text.length && text === this.text ? this : new JavaString(text);
  }

  "<init>()"(): void {}

  "<init>(<String>)"(other: Text): void {
    this.text = textOf(other);
  }

  "<init>(<StringBuffer>)"(buffer: { text: string } | null): void {
    this.text = textOf(buffer);
  }

  "<init>([B)"(bytes: Int8Array | null): void {
    this.text = decodeSpan(bytes);
  }

  "<init>([B<String>)"(bytes: Int8Array | null, encoding: Text): void {
    this.text = decodeSpan(bytes, 0, undefined, encoding);
  }

  "<init>([BII)"(bytes: Int8Array | null, offset: number, count: number): void {
    this.text = decodeSpan(bytes, offset, count);
  }

  "<init>([BII<String>)"(bytes: Int8Array | null, offset: number, count: number, encoding: Text): void {
    this.text = decodeSpan(bytes, offset, count, encoding);
  }

  "<init>([C)"(chars: Uint16Array | null): void {
    this.text = charsToText(chars);
  }

  "<init>([CII)"(chars: Uint16Array | null, offset: number, count: number): void {
    this.text = charsToText(chars, offset, count);
  }

  "length()I"(): number {
    return this.text.length;
  }

  "charAt(I)C"(index: number): number {
    checkCharIndex(index, this.text.length);
    return this.text.charCodeAt(index);
  }

  "equals(<Object>)Z"(other: Reference | null): number {
    return other instanceof JavaString && other.text === this.text ? 1 : 0;
  }

  "hashCode()I"(): number {
    if (this.$hash === 0) {
      const { text } = this;
      spendOn(text.length);
      let hash = 0;
      for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
      this.$hash = hash;
    }
    return this.$hash;
  }

  "compareTo(<String>)I"(other: Text): number {
    const [a, b] = [this.text, textOf(other)];
    spendOn(Math.min(a.length, b.length));
    for (let i = 0; i < a.length && i < b.length; i++) if (a[i] !== b[i]) return a.charCodeAt(i) - b.charCodeAt(i);
    return a.length - b.length;
  }

  "equalsIgnoreCase(<String>)Z"(other: Text): number {
    const { length } = this.text;
    return other?.text.length === length ? this["regionMatches(ZI<String>II)Z"](1, 0, other, 0, length) : 0;
  }

  "regionMatches(ZI<String>II)Z"(anyCase: number, at: number, other: Text, from: number, count: number): number {
    const [a, b] = [this.text, textOf(other)];
    if (at < 0 || from < 0 || at + count > a.length || from + count > b.length) return 0;
    for (let i = 0; i < count; i++) {
      const [x, y] = [a.charCodeAt(at + i), b.charCodeAt(from + i)];
      if (x !== y && !(anyCase && fold(x) === fold(y))) return 0;
    }
    return 1;
  }

  "startsWith(<String>)Z"(prefix: Text): number {
    return +this.text.startsWith(textOf(prefix));
  }

  "startsWith(<String>I)Z"(prefix: Text, at: number): number {
    return +(at >= 0 && this.text.startsWith(textOf(prefix), at) && at <= this.text.length);
  }

  "endsWith(<String>)Z"(suffix: Text): number {
    return +this.text.endsWith(textOf(suffix));
  }

  "indexOf(I)I"(code: number): number {
    return this["indexOf(II)I"](code, 0);
  }

  "indexOf(II)I"(code: number, from: number): number {
    const character = sought(code);
    return character ? this.text.indexOf(character, from) : -1;
  }

  "indexOf(<String>)I"(other: Text): number {
    return this.text.indexOf(textOf(other));
  }

  "indexOf(<String>I)I"(other: Text, from: number): number {
    return this.text.indexOf(textOf(other), from);
  }

  "lastIndexOf(I)I"(code: number): number {
    return this["lastIndexOf(II)I"](code, this.text.length);
  }

  "lastIndexOf(II)I"(code: number, from: number): number {
    const character = sought(code);
    return character && from >= 0 ? this.text.lastIndexOf(character, from) : -1;
  }

  "substring(I)<String>"(begin: number): JavaString {
    return this["substring(II)<String>"](begin, this.text.length);
  }

  "substring(II)<String>"(begin: number, end: number): JavaString {
    checkSpan(begin, end, this.text.length);
    return this.$with(this.text.slice(begin, end));
  }

  "concat(<String>)<String>"(other: Text): JavaString {
    reserve(this.text.length + textOf(other).length);
    return this.$with(this.text + textOf(other));
  }

  "replace(CC)<String>"(from: number, to: number): JavaString {
    return this.$with(this.text.split(String.fromCharCode(from)).join(String.fromCharCode(to)));
  }

  "toLowerCase()<String>"(): JavaString {
    return this.$with(this.text.toLowerCase());
  }

  "toUpperCase()<String>"(): JavaString {
    return this.$with(this.text.toUpperCase());
  }

  "trim()<String>"(): JavaString {
    return this.$with(trim(this.text));
  }

  "intern()<String>"(): JavaString {
    return intern(this.text, this);
  }

  "toString()<String>"(): JavaString {
    return this;
  }

  "getBytes()[B"(): Int8Array {
    return encode(this.text, encodingNamed());
  }

  "getBytes(<String>)[B"(encoding: Text): Int8Array {
    return encode(this.text, encodingNamed(encoding));
  }

  "getChars(II[CI)"(begin: number, end: number, target: Uint16Array | null, at: number): void {
    copyChars(this.text, begin, end, target, at);
  }

  "toCharArray()[C"(): Uint16Array {
    const chars = newPrimitiveArray(Uint16Array, this.text.length);
    copyChars(this.text, 0, chars.length, chars, 0);
    return chars;
  }
}

export const STRING_STATICS = {
  ...overloads(
    (type) => `valueOf(${type})<String>`,
    (format) => (value: never, high: number) => new JavaString(format(value, high)),
    "C I J F D [C",
  ),
  "valueOf(Z)<String>": (value: never): JavaString => intern(FORMATTERS.Z(value, 0)),
  "valueOf(<Object>)<String>": (object: Reference | null): Text =>
    object ? ask(object, "toString()<String>") : intern("null"),
  "valueOf([CII)<String>": (chars: Uint16Array | null, offset: number, count: number): JavaString =>
    new JavaString(charsToText(chars, offset, count)),
};
