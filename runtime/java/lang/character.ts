/** java.lang.Character. It knows all of Unicode, as Java SE does, where CLDC needs only Latin-1. */
import { Box } from "./box.ts";
import { changeCase } from "./text.ts";

const DIGIT = /\p{Nd}/u;

/** A character as an object, and the tests of one. A character is its code. */
export class Character extends Box {
  /** The smallest base in which numbers are read and written. */
  static readonly MIN_RADIX = 2;
  /** The largest such base. */
  static readonly MAX_RADIX = 36;
  /** The lowest code. */
  static readonly MIN_VALUE = 0;
  /** The highest code. */
  static readonly MAX_VALUE = 0xffff;

  /** Wraps a code. */
  constructor(code = 0) {
    super();
    this._value = code & 0xffff;
  }

  /** What a character is worth as a digit in a base, or -1. */
  static digit(code: number, radix: number): number {
    let value = Character.MAX_RADIX;
    const letter = (code | 0x20) - 0x61;
    if (code >= 0x30 && code <= 0x39) value = code - 0x30;
    else if (letter >= 0 && letter < 26) value = letter + 10;
    else if (has(DIGIT, code)) {
      // Each script's digits are a run of ten.
      for (value = 0; has(DIGIT, code - value - 1); ) value++;
      value %= 10;
    }
    return isRadix(radix) && value < radix ? value : -1;
  }

  /** Whether it is a decimal digit. */
  static isDigit(code: number): boolean {
    return code < 0x80 ? code >= 0x30 && code <= 0x39 : has(DIGIT, code);
  }

  /** Whether it is a small letter. */
  static isLowerCase(code: number): boolean {
    // CLDC lists Latin-1's small letters, and leaves out the ordinal signs and the micro sign.
    return has(/(?![\xaa\xb5\xba])\p{Lowercase}/u, code);
  }

  /** Whether it is a capital. */
  static isUpperCase(code: number): boolean {
    return has(/\p{Uppercase}/u, code);
  }

  /** The small letter for a capital. Any other character stays as it is. */
  static toLowerCase(code: number): number {
    return changeCase(code, false);
  }

  /** The capital for a small letter. Any other character stays as it is. */
  static toUpperCase(code: number): number {
    return changeCase(code, true);
  }

  /** The code. */
  charValue(): number {
    return this._value;
  }

  override toString(): string {
    return String.fromCharCode(this._value);
  }
}

/** @internal */
export function isRadix(radix: number): boolean {
  return radix >= Character.MIN_RADIX && radix <= Character.MAX_RADIX;
}

function has(property: RegExp, code: number): boolean {
  return property.test(String.fromCharCode(code));
}
