/** Describes exceptions. Each states its Java name, and nearly all have the same two constructors. */

import * as io from "../../java/io/exceptions.ts";
import { System } from "../../java/lang/system.ts";
import type { Throwable } from "../../java/lang/throwable.ts";
import * as lang from "../../java/lang/throwable.ts";
import * as machine from "../machine/errors.ts";
import { savedCallers } from "../machine/frames.ts";
import { initThrowable, nameStack } from "../machine/throwing.ts";
import type { JavaString } from "./java/string.ts";
import type { ClassSpec } from "./spec.ts";

const CONSTRUCTORS = {
  "<init>()"(this: Throwable): void {
    initThrowable(this, null);
  },
  "<init>(<String>)"(this: Throwable, message: JavaString | null): void {
    initThrowable(this, message?.text ?? null);
  },
};

function withMethods(methods: object, spec: ClassSpec = {}): ClassSpec {
  return { ...spec, extras: { prototype: { ...CONSTRUCTORS, ...methods } } };
}

function outOfRange(prefix: string): ClassSpec {
  return withMethods({
    "<init>(I)"(this: Throwable, index: number): void {
      initThrowable(this, prefix + index);
    },
  });
}

const SPECIAL: Record<string, ClassSpec> = {
  "java.lang.Throwable": withMethods(
    {
      "printStackTrace()"(this: Throwable): void {
        nameStack(this, savedCallers());
        System.err.println(this.toString() + this.stack);
      },
    },
    { hooks: "getMessage()<String> toString()<String>" },
  ),
  "java.lang.VirtualMachineError": withMethods({}, { kind: "abstract" }),
  "java.lang.ArrayIndexOutOfBoundsException": outOfRange(""),
  "java.lang.StringIndexOutOfBoundsException": outOfRange("String index out of range: "),
  "java.io.InterruptedIOException": withMethods({}, { fields: "bytesTransferred:I" }),
};

export function throwableSpec(type: machine.ThrowableType): ClassSpec {
  return { type, ...(SPECIAL[type._className] ?? withMethods({})) };
}

/** The exceptions of `java.*`. */
export const JAVA_EXCEPTIONS = [lang, io, machine]
  .flatMap((module): unknown[] => Object.values(module))
  .filter((type): type is machine.ThrowableType => Boolean((type as machine.ThrowableType)._className));
