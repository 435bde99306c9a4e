/** The exceptions of java.lang and java.util that MIDP itself never throws, and so the core leaves out. */
import { Exception, IllegalArgumentException, JavaError, RuntimeException, VirtualMachineError } from "./throwable.ts";

/** An object was put in an array of another class. */
export class ArrayStoreException extends RuntimeException {
  /** @internal */
  static override _className = "java.lang.ArrayStoreException";
}

/** An object was cast to a class that it does not belong to. */
export class ClassCastException extends RuntimeException {
  /** @internal */
  static override _className = "java.lang.ClassCastException";
}

/** `Class.forName` found no such class. */
export class ClassNotFoundException extends Exception {
  /** @internal */
  static override _className = "java.lang.ClassNotFoundException";
}

/** `Class.newInstance` may not call the constructor. */
export class IllegalAccessException extends Exception {
  /** @internal */
  static override _className = "java.lang.IllegalAccessException";
}

/** A thread used `wait` or `notify` without the object's lock. */
export class IllegalMonitorStateException extends RuntimeException {
  /** @internal */
  static override _className = "java.lang.IllegalMonitorStateException";
}

/** `Class.newInstance` found no constructor to call. */
export class InstantiationException extends Exception {
  /** @internal */
  static override _className = "java.lang.InstantiationException";
}

/** The length of a new array is negative. */
export class NegativeArraySizeException extends RuntimeException {
  /** @internal */
  static override _className = "java.lang.NegativeArraySizeException";
}

/** A string is not a number of the kind that was asked for. */
export class NumberFormatException extends IllegalArgumentException {
  /** @internal */
  static override _className = "java.lang.NumberFormatException";
}

/** The object never does that. */
export class UnsupportedOperationException extends RuntimeException {
  /** @internal */
  static override _className = "java.lang.UnsupportedOperationException";
}

/** A Stack has nothing to give. */
export class EmptyStackException extends RuntimeException {
  /** @internal */
  static override _className = "java.util.EmptyStackException";
}

/** A Vector is empty, or an Enumeration has come to its end. */
export class NoSuchElementException extends RuntimeException {
  /** @internal */
  static override _className = "java.util.NoSuchElementException";
}

/** A class is absent, or could not be initialised. */
export class NoClassDefFoundError extends JavaError {
  /** @internal */
  static override _className = "java.lang.NoClassDefFoundError";
}

/** The static initialiser of a class threw an exception. */
export class ExceptionInInitializerError extends JavaError {
  /** @internal */
  static override _className = "java.lang.ExceptionInInitializerError";
}

/** Calls are nested too deeply. */
export class StackOverflowError extends VirtualMachineError {
  /** @internal */
  static override _className = "java.lang.StackOverflowError";
}
