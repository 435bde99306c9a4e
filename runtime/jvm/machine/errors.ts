/** The exceptions that only bytecode and java.* raise. They join the hierarchy that the API shares. */
import {
  Exception,
  IllegalArgumentException,
  JavaError,
  RuntimeException,
  type Throwable,
  VirtualMachineError,
} from "../../java/lang/throwable.ts";

export type ThrowableType = typeof Throwable;

export function throwableType(className: string, parent: ThrowableType): ThrowableType {
  return class extends parent {
    static override _className = className;
  };
}

const lang = (name: string, parent: ThrowableType): ThrowableType => throwableType(`java.lang.${name}`, parent);

export const ArrayStoreException = lang("ArrayStoreException", RuntimeException);
export const ClassCastException = lang("ClassCastException", RuntimeException);
export const ClassNotFoundException = lang("ClassNotFoundException", Exception);
export const IllegalAccessException = lang("IllegalAccessException", Exception);
export const IllegalMonitorStateException = lang("IllegalMonitorStateException", RuntimeException);
export const InstantiationException = lang("InstantiationException", Exception);
export const NegativeArraySizeException = lang("NegativeArraySizeException", RuntimeException);
export const NoClassDefFoundError = lang("NoClassDefFoundError", JavaError);
export const NumberFormatException = lang("NumberFormatException", IllegalArgumentException);
export const UnsupportedOperationException = lang("UnsupportedOperationException", RuntimeException);
export const EmptyStackException = throwableType("java.util.EmptyStackException", RuntimeException);
export const NoSuchElementException = throwableType("java.util.NoSuchElementException", RuntimeException);

// CLDC leaves the class of these errors open. They have the names that a full JVM gives them.
export const AbstractMethodError = lang("AbstractMethodError", JavaError);
export const ClassFormatError = lang("ClassFormatError", JavaError);
export const ExceptionInInitializerError = lang("ExceptionInInitializerError", JavaError);
export const IncompatibleClassChangeError = lang("IncompatibleClassChangeError", JavaError);
export const InstantiationError = lang("InstantiationError", JavaError);
export const NoSuchFieldError = lang("NoSuchFieldError", JavaError);
export const NoSuchMethodError = lang("NoSuchMethodError", JavaError);
export const StackOverflowError = lang("StackOverflowError", VirtualMachineError);
export const UnsatisfiedLinkError = lang("UnsatisfiedLinkError", JavaError);
export const VerifyError = lang("VerifyError", JavaError);
