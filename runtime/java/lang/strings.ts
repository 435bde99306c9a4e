/** The methods of java.lang.String, as functions of JavaScript's strings. */
import { decode, encode, encodingNamed } from "../io/encodings.ts";
import { client, throwNull } from "./client.ts";
import { hashOfText } from "./object-methods.ts";
import { changeCase, charsToText, checkCharIndex, checkSpan, copyChars, format, span } from "./text.ts";

/**
 * Java's `text.substring(1)` is `Strings.substring(text, 1)`. Unlike JavaScript's methods, these throw
 * StringIndexOutOfBoundsException for a bad index and NullPointerException for null. A character is its code.
 */
export class Strings {
  /** `new String(bytes)`, in the phone's encoding unless one is named. Throws UnsupportedEncodingException. */
  static fromBytes(bytes: Int8Array | null, encoding?: string | null): string;
  /** The same for a part of the array. */
  static fromBytes(bytes: Int8Array | null, offset: number, count: number, encoding?: string | null): string;
  static fromBytes(
    bytes: Int8Array | null,
    offset?: number | string | null,
    count?: number,
    encoding?: string | null,
  ): string {
    if (typeof offset !== "number") return decode(span(bytes), encodingNamed(offset));
    return decode(span(bytes, offset, count), encodingNamed(encoding));
  }

  /** `new String(chars)`, for all or part of the array. */
  static fromChars(chars: Uint16Array | null, offset?: number, count?: number): string {
    return charsToText(chars, offset, count);
  }

  /** Java's text of an object, a whole number, a boolean or a `char[]`, and "null" for null. */
  static valueOf(value: unknown): string {
    return format(value);
  }

  /** The code of a character. */
  static charAt(text: string | null, index: number): number {
    const whole = text ?? throwNull();
    checkCharIndex(index, whole.length);
    return whole.charCodeAt(index);
  }

  /** Java's hash code, which decides the order of a Hashtable. */
  static hashCode(text: string | null): number {
    return hashOfText(text ?? throwNull());
  }

  /** The difference between the first characters that differ, or else between the lengths. */
  static compareTo(text: string | null, other: string | null): number {
    const a = text ?? throwNull();
    const b = other ?? throwNull();
    client().spend(Math.min(a.length, b.length));
    for (let i = 0; i < a.length && i < b.length; i++) if (a[i] !== b[i]) return a.charCodeAt(i) - b.charCodeAt(i);
    return a.length - b.length;
  }

  /** Whether `other` is a string with the same characters. */
  static equals(text: string | null, other: unknown): boolean {
    return (text ?? throwNull()) === other;
  }

  /** Whether the strings differ in case alone. False if `other` is null. */
  static equalsIgnoreCase(text: string | null, other: string | null): boolean {
    const { length } = text ?? throwNull();
    return other?.length === length && Strings.regionMatches(text, true, 0, other, 0, length);
  }

  /** Whether the `count` characters at `at` are those of `other` at `from`. False if either string is too short. */
  static regionMatches(
    text: string | null,
    ignoreCase: boolean,
    at: number,
    other: string | null,
    from: number,
    count: number,
  ): boolean {
    const a = text ?? throwNull();
    const b = other ?? throwNull();
    if (at < 0 || from < 0 || at + count > a.length || from + count > b.length) return false;
    for (let i = 0; i < count; i++) {
      const x = a.charCodeAt(at + i);
      const y = b.charCodeAt(from + i);
      if (x !== y && !(ignoreCase && fold(x) === fold(y))) return false;
    }
    return true;
  }

  /** Whether `prefix` stands at the start, or at `at`. False if that is outside the string. */
  static startsWith(text: string | null, prefix: string | null, at = 0): boolean {
    const whole = text ?? throwNull();
    return at >= 0 && whole.startsWith(prefix ?? throwNull(), at) && at <= whole.length;
  }

  /** Whether `suffix` stands at the end. */
  static endsWith(text: string | null, suffix: string | null): boolean {
    return (text ?? throwNull()).endsWith(suffix ?? throwNull());
  }

  /** The first index of a character or a string, from `from` on, or -1. */
  static indexOf(text: string | null, sought: number | string | null, from = 0): number {
    const whole = text ?? throwNull();
    if (typeof sought === "number") return isChar(sought) ? whole.indexOf(String.fromCharCode(sought), from) : -1;
    const index = whole.indexOf(sought ?? throwNull(), from);
    return index < from ? -1 : index;
  }

  /** The last index of a character, up to `from`, or -1. */
  static lastIndexOf(text: string | null, code: number, from = Infinity): number {
    const whole = text ?? throwNull();
    return isChar(code) && from >= 0 ? whole.lastIndexOf(String.fromCharCode(code), from) : -1;
  }

  /** The characters from `begin` up to `end`. */
  static substring(text: string | null, begin: number, end?: number): string {
    const whole = text ?? throwNull();
    checkSpan(begin, end ?? whole.length, whole.length);
    return whole.slice(begin, end);
  }

  /** One string after the other. Unlike `+`, it refuses null. */
  static concat(text: string | null, other: string | null): string {
    const a = text ?? throwNull();
    const b = other ?? throwNull();
    client().reserve(a.length + b.length);
    return a + b;
  }

  /** The string with one character in every place of another. */
  static replace(text: string | null, from: number, to: number): string {
    return (text ?? throwNull()).split(String.fromCharCode(from)).join(String.fromCharCode(to));
  }

  /** The string in small letters. */
  static toLowerCase(text: string | null): string {
    return inCase(text ?? throwNull(), false);
  }

  /** The string in capitals. Its length never changes, so "ß" stays as it is. */
  static toUpperCase(text: string | null): string {
    return inCase(text ?? throwNull(), true);
  }

  /** The string without the spaces and control characters at its ends. JavaScript's `trim` has another list. */
  static trim(text: string | null): string {
    const whole = text ?? throwNull();
    let start = 0;
    let end = whole.length;
    while (start < end && whole[start] <= " ") start++;
    while (start < end && whole[end - 1] <= " ") end--;
    return whole.slice(start, end);
  }

  /** The string in the phone's encoding unless one is named. Throws UnsupportedEncodingException. */
  static getBytes(text: string | null, encoding?: string | null): Int8Array {
    return encode(text ?? throwNull(), encodingNamed(encoding));
  }

  /** Copies the characters from `begin` up to `end` into an array. */
  static getChars(text: string | null, begin: number, end: number, target: Uint16Array | null, at: number): void {
    copyChars(text ?? throwNull(), begin, end, target, at);
  }

  /** The characters in a new array. */
  static toCharArray(text: string | null): Uint16Array {
    const chars = client().newChars((text ?? throwNull()).length);
    Strings.getChars(text, 0, chars.length, chars, 0);
    return chars;
  }
}

function fold(code: number): number {
  return changeCase(changeCase(code, true), false);
}

/** CLDC changes each character by itself, where JavaScript looks at its neighbours and may make two of one. */
function inCase(text: string, toUpper: boolean): string {
  if (!/[\x80-\uffff]/.test(text)) return toUpper ? text.toUpperCase() : text.toLowerCase();
  return text.replace(/./g, (character) => String.fromCharCode(changeCase(character.charCodeAt(0), toUpper)));
}

function isChar(code: number): boolean {
  return code >= 0 && code <= 0xffff;
}
