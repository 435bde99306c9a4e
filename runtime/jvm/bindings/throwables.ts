/** Describes every exception. Each states its Java name, and nearly all have the same two constructors. */

import { EOFException, UTFDataFormatException } from "../../java/io/exceptions.ts";
import { System } from "../../java/lang/system.ts";
import { IOException, JavaError, type Throwable, VirtualMachineError } from "../../java/lang/throwable.ts";
import * as core from "../../midp/parts/core.ts";
import { MediaException } from "../../midp/parts/media.ts";
import { UnsupportedEncodingException } from "../library/io/encodings.ts";
import type { JavaString } from "../library/lang/string.ts";
import * as machine from "../machine/errors.ts";
import { savedCallers } from "../machine/frames.ts";
import { initThrowable, nameStack } from "../machine/throwing.ts";
import type { ClassSpec, Packages } from "./spec.ts";

const InterruptedIOException = machine.throwableType("java.io.InterruptedIOException", IOException);
Object.assign(InterruptedIOException.prototype, { bytesTransferred: 0 });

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

function outOfRange(subject: string): ClassSpec {
  return withMethods({
    "<init>(I)"(this: Throwable, index: number): void {
      initThrowable(this, `${subject} index out of range: ${index}`);
    },
  });
}

const SPECIAL: Record<string, ClassSpec> = {
  Throwable: withMethods(
    {
      "printStackTrace()"(this: Throwable): void {
        nameStack(this, savedCallers());
        System.err.println(this.toString() + this.stack);
      },
    },
    { hooks: "getMessage()<String> toString()<String>" },
  ),
  VirtualMachineError: withMethods({}, { kind: "abstract" }),
  ArrayIndexOutOfBoundsException: outOfRange("Array"),
  StringIndexOutOfBoundsException: outOfRange("String"),
  InterruptedIOException: withMethods({}, { fields: "bytesTransferred:I" }),
};

export function throwablePackages(): Packages[] {
  const others = [EOFException, UTFDataFormatException, UnsupportedEncodingException, InterruptedIOException];
  const rest = [JavaError, VirtualMachineError, MediaException];
  const exported: unknown[] = [core, machine].flatMap((module) => Object.values(module));
  const types = exported.filter((type): type is machine.ThrowableType =>
    Boolean((type as machine.ThrowableType)._className),
  );
  return [...types, ...others, ...rest].map((type) => {
    const path = type._className.split(".");
    const name = path.pop() as string;
    return { [path.join("/")]: { [name]: { type, ...(SPECIAL[name] ?? withMethods({})) } } };
  });
}
