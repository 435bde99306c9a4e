/** The exceptions that the machine raises. Those that only a damaged or mismatched class file leads to are its own. */
import { JavaError, type Throwable } from "../../java/lang/throwable.ts";

export * from "../../java/lang/exceptions.ts";

export type ThrowableType = typeof Throwable;

export function throwableType(className: string, parent: ThrowableType): ThrowableType {
  return class extends parent {
    static override _className = className;
  };
}

const error = (name: string): ThrowableType => throwableType(`java.lang.${name}`, JavaError);

// CLDC leaves the class of these errors open. They have the names that a full JVM gives them.
export const AbstractMethodError = error("AbstractMethodError");
export const ClassFormatError = error("ClassFormatError");
export const IncompatibleClassChangeError = error("IncompatibleClassChangeError");
export const InstantiationError = error("InstantiationError");
export const NoSuchFieldError = error("NoSuchFieldError");
export const NoSuchMethodError = error("NoSuchMethodError");
export const UnsatisfiedLinkError = error("UnsatisfiedLinkError");
export const VerifyError = error("VerifyError");
