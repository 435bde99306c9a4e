/** Describes java.lang, but for its exceptions. */
import type { Lockable } from "../../../java/lang/monitor.ts";
import { System } from "../../../java/lang/system.ts";
import { Thread } from "../../../java/lang/thread.ts";
import type { ClassSpec, Packages } from "../../bindings/spec.ts";
import { block } from "../../machine/cpu.ts";
import { unlocked } from "../../machine/monitors.ts";
import { boxMethods } from "./box.ts";
import { JavaBoolean, JavaCharacter } from "./character.ts";
import { ClassObject } from "./class.ts";
import { DOUBLE_CONSTANTS, FLOAT_CONSTANTS, JavaDouble, JavaFloat } from "./floating.ts";
import { MATH } from "./math.ts";
import { JavaRoot } from "./object.ts";
import { JavaString, STRING_STATICS } from "./string.ts";
import { StringBuffer } from "./string-buffer.ts";
import { JavaReference, Runtime, SYSTEM, WeakReference } from "./system.ts";
import { JavaByte, JavaInteger, JavaLong, JavaShort } from "./whole-numbers.ts";

const kind = "final";
const box = (type: ClassSpec["type"], descriptor: string, name: string): ClassSpec => ({
  type,
  kind,
  extras: boxMethods(descriptor, name),
});

const THREAD = {
  "join()"(this: Thread & Lockable): void {
    block(unlocked(this, this.join()));
  },
};

export const JAVA_LANG: Packages = {
  "java/lang": {
    Object: { type: JavaRoot, blocking: "wait() wait(J) wait(JI)" },
    Class: { type: ClassObject, kind, blocking: "newInstance()<Object>" },
    String: { type: JavaString, kind, extras: STRING_STATICS },
    StringBuffer: { type: StringBuffer, kind },
    Boolean: box(JavaBoolean, "Z", "boolean"),
    Byte: box(JavaByte, "B", "byte"),
    Character: box(JavaCharacter, "C", "char"),
    Short: box(JavaShort, "S", "short"),
    Integer: box(JavaInteger, "I", "int"),
    Long: { type: JavaLong, kind },
    Float: { type: JavaFloat, kind, constants: FLOAT_CONSTANTS },
    Double: { type: JavaDouble, kind, constants: DOUBLE_CONSTANTS },
    Math: { kind, extras: MATH, constants: MATH },
    System: { type: System, kind, extras: SYSTEM, constants: SYSTEM },
    Runtime: { type: Runtime },
    Runnable: { kind: "interface", callbacks: "run()" },
    Thread: {
      type: Thread,
      implements: "Runnable",
      methods: `<init>() <init>(<Runnable>) <init>(<Runnable><String>) <init>(<String>) getName()<String>
        getPriority()I interrupt() isAlive()Z setPriority(I) start() toString()<String>`,
      statics: "activeCount()I currentThread()<Thread> sleep(J) yield()",
      extras: { prototype: THREAD },
      callbacks: "run()",
      blocking: "join() run() sleep(J) yield()",
    },
  },
  "java/lang/ref": {
    Reference: { type: JavaReference, kind: "abstract" },
    WeakReference: { type: WeakReference },
  },
};
