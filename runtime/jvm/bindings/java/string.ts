/** java.lang.String. It wraps JavaScript's string, because two Java strings with the same text may be two objects. */
import { hashOfText } from "../../../java/lang/object-methods.ts";
import { Strings } from "../../../java/lang/strings.ts";
import { checkCharIndex } from "../../../java/lang/text.ts";
import { perPhone } from "../../../kernel/phone.ts";
import { cpu, spendOn } from "../../machine/cpu.ts";
import { HEADER_BYTES } from "../../machine/heap.ts";
import { nonNull, type Reference } from "../../machine/types.ts";

export class InternTable {
  readonly byText = new Map<string, JavaString>();
}

export const interned = perPhone(() => new InternTable());

export function intern(text: string, candidate?: JavaString): JavaString {
  const strings = interned().byText;
  if (!strings.has(text)) strings.set(text, candidate ?? new JavaString(text));
  return strings.get(text) as JavaString;
}

/** The result of an operation on a string. Java returns the same object when it changes nothing. */
export function stringLike(text: string, original: JavaString): JavaString {
  spendOn(text.length);
  return text.length === original.text.length && text === original.text ? original : new JavaString(text);
}

/** It has the methods that concern the wrapper, and the hottest. The others are those of `Strings`. */
export class JavaString {
  text: string;
  /** 0 until it has been worked out, which takes the phone's time. */
  _hash = 0;

  constructor(text = "") {
    this.text = text;
    // The wrapper, and the string inside it.
    cpu.allocated += 2 * HEADER_BYTES;
  }

  /** Every constructor. The source is a string, a StringBuffer or an array. */
  _init(source: string | object | null = "", ...rest: [offset: number, count: number]): void {
    if (source instanceof Int8Array) this.text = Strings.fromBytes(source, ...rest);
    else this.text = source instanceof Uint16Array ? Strings.fromChars(source, ...rest) : nonNull(source).toString();
  }

  _contents(): unknown[] {
    return [this.text];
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
    if (this._hash === 0) {
      spendOn(this.text.length);
      this._hash = hashOfText(this.text);
    }
    return this._hash;
  }

  "intern()<String>"(): JavaString {
    return intern(this.text, this);
  }

  "toString()<String>"(): JavaString {
    return this;
  }
}
