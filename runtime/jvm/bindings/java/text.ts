/** Describes String and StringBuffer. */
import { StringBuffer } from "../../../java/lang/string-buffer.ts";
import { Strings } from "../../../java/lang/strings.ts";
import { charsToText } from "../../../java/lang/text.ts";
import { ask, type Reference } from "../../machine/types.ts";
import type { ClassSpec } from "../spec.ts";
import { bindLibrary } from "./bind-library.ts";
import { overloads } from "./overloads.ts";
import { intern, JavaString } from "./string.ts";

export const STRING: ClassSpec = {
  type: JavaString,
  kind: "final",
  bind: (method, spec) => bindLibrary(method, spec, Strings),
  methods: `<init>() <init>(<String>) <init>(<StringBuffer>) <init>([B) <init>([B<String>) <init>([BII)
    <init>([BII<String>) <init>([C) <init>([CII) compareTo(<String>)I concat(<String>)<String> endsWith(<String>)Z
    equalsIgnoreCase(<String>)Z getBytes()[B getBytes(<String>)[B getChars(II[CI) indexOf(I)I indexOf(II)I
    indexOf(<String>)I indexOf(<String>I)I lastIndexOf(I)I lastIndexOf(II)I regionMatches(ZI<String>II)Z
    replace(CC)<String> startsWith(<String>)Z startsWith(<String>I)Z substring(I)<String> substring(II)<String>
    toCharArray()[C toLowerCase()<String> toUpperCase()<String> trim()<String>`,
  extras: {
    ...overloads(
      "valueOf(*)<String>",
      (format) => (value: never, high: number) => new JavaString(format(value, high)),
      "C I J F D [C",
    ),
    "valueOf(Z)<String>": (value: number): JavaString => intern(value ? "true" : "false"),
    "valueOf(<Object>)<String>": (object: Reference | null): JavaString | null =>
      object ? ask(object, "toString()<String>") : intern("null"),
    "valueOf([CII)<String>": (chars: Uint16Array | null, offset: number, count: number): JavaString =>
      new JavaString(charsToText(chars, offset, count)),
  },
};

const BUFFER_EXTRAS = {
  "<init>()"(): void {},
  ...overloads(
    "append(*)<StringBuffer>",
    (format) =>
      function (this: StringBuffer, value: never, high: number): StringBuffer {
        return this._add(format(value, high));
      },
    "Z J F D [C <Object>",
  ),
  // The commonest overloads are written out, so that each is a function that the engine can specialise.
  "append(<String>)<StringBuffer>"(this: StringBuffer, string: JavaString | null): StringBuffer {
    return this._add(string ? string.text : "null");
  },
  "append(I)<StringBuffer>"(this: StringBuffer, value: number): StringBuffer {
    return this._add(`${value}`);
  },
  "append(C)<StringBuffer>"(this: StringBuffer, code: number): StringBuffer {
    return this._add(String.fromCharCode(code));
  },
  ...overloads(
    "insert(I*)<StringBuffer>",
    (format) =>
      function (this: StringBuffer, at: number, value: never, high: number): StringBuffer {
        return this.insert(at, format(value, high));
      },
  ),
};

export const STRING_BUFFER: ClassSpec = {
  type: StringBuffer,
  kind: "final",
  bind: bindLibrary,
  methods: `<init>(I) <init>(<String>) append([CII)<StringBuffer> capacity()I charAt(I)C delete(II)<StringBuffer>
    deleteCharAt(I)<StringBuffer> ensureCapacity(I) getChars(II[CI) length()I reverse()<StringBuffer> setCharAt(IC)
    setLength(I) toString()<String>`,
  extras: { prototype: BUFFER_EXTRAS },
};
