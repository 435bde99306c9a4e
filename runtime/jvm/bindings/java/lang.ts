/** Describes java.lang, but for its exceptions. Math, Float and Double are optional APIs. */

import { JavaBoolean } from "../../../java/lang/boolean.ts";
import { Character } from "../../../java/lang/character.ts";
import { Byte, Integer, Short } from "../../../java/lang/integer.ts";
import { Long } from "../../../java/lang/long.ts";
import type { Lockable } from "../../../java/lang/monitor.ts";
import { constructOn } from "../../../java/lang/object.ts";
import { Reference, WeakReference } from "../../../java/lang/reference.ts";
import { Thread } from "../../../java/lang/thread.ts";
import { block, cpu } from "../../machine/cpu.ts";
import { unlocked } from "../../machine/monitors.ts";
import type { ClassSpec, Packages } from "../spec.ts";
import { bindLibrary as bind } from "./bind-library.ts";
import { ClassObject } from "./class.ts";

import { JavaRoot } from "./object.ts";
import { intern, type JavaString } from "./string.ts";
import { RUNTIME, SYSTEM } from "./system.ts";
import { STRING, STRING_BUFFER } from "./text.ts";

export function box(type: ClassSpec["type"], methods: string, statics?: string, prototype: object = {}): ClassSpec {
  const shared = "equals(<Object>)Z hashCode()I toString()<String>";
  return { type, kind: "final", bind, methods: `${shared} ${methods}`, statics, extras: { prototype } };
}

const BOOLEAN = {
  "toString()<String>"(this: JavaBoolean): JavaString {
    return intern(this.toString());
  },
};

/** The halves go in and out as they are. */
const LONG = {
  "<init>(J)"(this: Long, low: number, high: number): void {
    this._low = low;
    this._high = high;
  },
  "longValue()J"(this: Long): number {
    cpu.high = this._high;
    return this._low;
  },
};

const THREAD = {
  // TypeScript's constructor would take a lone null for the Runnable.
  "<init>(<String>)"(this: Thread, name: JavaString | null): void {
    constructOn(this, Thread, [null, name?.text ?? null]);
  },
  "join()"(this: Thread & Lockable): void {
    block(unlocked(this, this.join()));
  },
};

export const JAVA_LANG: Packages = {
  "java/lang": {
    Object: { type: JavaRoot, blocking: "wait() wait(J) wait(JI)" },
    Class: { type: ClassObject, kind: "final", blocking: "newInstance()<Object>" },
    String: STRING,
    StringBuffer: STRING_BUFFER,
    Boolean: box(JavaBoolean, "<init>(Z) booleanValue()Z", "", BOOLEAN),
    Byte: box(Byte, "<init>(B) byteValue()B", "parseByte(<String>)B parseByte(<String>I)B"),
    Character: box(
      Character,
      "<init>(C) charValue()C",
      "digit(CI)I isDigit(C)Z isLowerCase(C)Z isUpperCase(C)Z toLowerCase(C)C toUpperCase(C)C",
    ),
    Short: box(Short, "<init>(S) shortValue()S", "parseShort(<String>)S parseShort(<String>I)S"),
    Integer: box(
      Integer,
      "<init>(I) byteValue()B doubleValue()D floatValue()F intValue()I longValue()J shortValue()S",
      `parseInt(<String>)I parseInt(<String>I)I toBinaryString(I)<String> toHexString(I)<String> toOctalString(I)<String>
      toString(I)<String> toString(II)<String> valueOf(<String>)<Integer> valueOf(<String>I)<Integer>`,
    ),
    Long: box(
      Long,
      "doubleValue()D floatValue()F",
      "parseLong(<String>)J parseLong(<String>I)J toString(J)<String> toString(JI)<String>",
      LONG,
    ),

    System: SYSTEM,
    Runtime: RUNTIME,
    Runnable: { kind: "interface", callbacks: "run()" },
    Thread: {
      type: Thread,
      implements: "Runnable",
      methods: `<init>() <init>(<Runnable>) <init>(<Runnable><String>)  getName()<String>
        getPriority()I interrupt() isAlive()Z setPriority(I) start() toString()<String>`,
      statics: "activeCount()I currentThread()<Thread> sleep(J) yield()",
      extras: { prototype: THREAD },
      callbacks: "run()",
      blocking: "join() run() sleep(J) yield()",
    },
  },
  "java/lang/ref": {
    Reference: { type: Reference, kind: "abstract", bind, methods: "clear() get()<Object>" },
    WeakReference: { type: WeakReference, bind, methods: "<init>(<Object>)" },
  },
};
