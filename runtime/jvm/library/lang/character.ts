/** java.lang.Character and Boolean. */
import { Box } from "./box.ts";
import { intern, JavaString } from "./string.ts";
import { changeCase } from "./text.ts";

const MIN_RADIX = 2;
const MAX_RADIX = 36;

export function isRadix(radix: number): boolean {
  return radix >= MIN_RADIX && radix <= MAX_RADIX;
}

function has(property: RegExp, code: number): number {
  return +property.test(String.fromCharCode(code));
}

const DIGIT = /\p{Nd}/u;

export function digit(code: number, radix: number): number {
  let value = MAX_RADIX;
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

export class JavaCharacter extends Box {
  static readonly MIN_RADIX = MIN_RADIX;
  static readonly MAX_RADIX = MAX_RADIX;
  static readonly MIN_VALUE = 0;
  static readonly MAX_VALUE = 0xffff;
  static "digit(CI)I" = digit;
  static "isDigit(C)Z" = (code: number): number => (code < 0x80 ? +(code >= 0x30 && code <= 0x39) : has(DIGIT, code));
  static "isLowerCase(C)Z" = (code: number): number => has(/\p{Lowercase}/u, code);
  static "isUpperCase(C)Z" = (code: number): number => has(/\p{Uppercase}/u, code);
  static "toLowerCase(C)C" = (code: number): number => changeCase(code, false);
  static "toUpperCase(C)C" = (code: number): number => changeCase(code, true);

  override "toString()<String>"(): JavaString {
    return new JavaString(String.fromCharCode(this.value));
  }
}

export class JavaBoolean extends Box {
  static readonly TRUE = new JavaBoolean(1);
  static readonly FALSE = new JavaBoolean(0);

  override "hashCode()I"(): number {
    return this.value ? 1231 : 1237;
  }

  override "toString()<String>"(): JavaString {
    return intern(this.value ? "true" : "false");
  }
}
