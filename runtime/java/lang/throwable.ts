/** The one `Throwable` hierarchy that TypeScript games, the API and Java bytecode all throw and catch. */
import { Phone } from "../../kernel/phone.ts";

/** The root of Java's exceptions. It is also a JavaScript `Error`, with a stack. */
export class Throwable extends Error {
  /** @internal The class's full name in Java. Every subclass in the runtime states its own. */
  static _className = "java.lang.Throwable";
  /** A game's own exception may give its name in Java here. Otherwise it goes by the name of the class that it extends. */
  declare static javaName?: string;
  /** @internal Java's message, which may be null. It is the only state, so the JVM can skip this constructor. */
  _detail: string | null;

  /** An exception with a message, or with none. */
  constructor(message: string | null = null) {
    super(message ?? "");
    this._detail = message;
  }

  override get name(): string {
    const type = this.constructor as typeof Throwable;
    return type.javaName ?? type._className;
  }

  /** The message, or null if there is none. */
  getMessage(): string | null {
    return this._detail;
  }

  /** Writes the exception and where it was thrown to the log. */
  printStackTrace(): void {
    Phone.current.log("note", this.stack ?? this.toString());
  }

  /** The class's name, and the message if there is one. */
  override toString(): string {
    const message = this.getMessage();
    return message === null ? this.name : `${this.name}: ${message}`;
  }
}

/** The root of the exceptions that a game is expected to catch. */
export class Exception extends Throwable {
  /** @internal */
  static override _className = "java.lang.Exception";
}

/** A mistake in a program. */
export class RuntimeException extends Exception {
  /** @internal */
  static override _className = "java.lang.RuntimeException";
}

/** An integer was divided by zero. */
export class ArithmeticException extends RuntimeException {
  /** @internal */
  static override _className = "java.lang.ArithmeticException";
}

/** An argument is outside what the method accepts. */
export class IllegalArgumentException extends RuntimeException {
  /** @internal */
  static override _className = "java.lang.IllegalArgumentException";
}

/** The object cannot do that now. */
export class IllegalStateException extends RuntimeException {
  /** @internal */
  static override _className = "java.lang.IllegalStateException";
}

/** A thread was started twice. */
export class IllegalThreadStateException extends IllegalArgumentException {
  /** @internal */
  static override _className = "java.lang.IllegalThreadStateException";
}

/** An index is outside a list. */
export class IndexOutOfBoundsException extends RuntimeException {
  /** @internal */
  static override _className = "java.lang.IndexOutOfBoundsException";
}

/** An index or a range is outside an array. */
export class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {
  /** @internal */
  static override _className = "java.lang.ArrayIndexOutOfBoundsException";
}

/** An index or a range is outside a string. */
export class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {
  /** @internal */
  static override _className = "java.lang.StringIndexOutOfBoundsException";
}

/** An argument is null where an object is needed. */
export class NullPointerException extends RuntimeException {
  /** @internal */
  static override _className = "java.lang.NullPointerException";
}

/** The phone does not allow that. */
export class SecurityException extends RuntimeException {
  /** @internal */
  static override _className = "java.lang.SecurityException";
}

/** Another thread interrupted a sleep or a wait. */
export class InterruptedException extends Exception {
  /** @internal */
  static override _className = "java.lang.InterruptedException";
}

/** Data could not be read or written. */
export class IOException extends Exception {
  /** @internal */
  static override _className = "java.io.IOException";
}

/** Java's `Error`: a failure that a game is not expected to recover from. */
export class JavaError extends Throwable {
  /** @internal */
  static override _className = "java.lang.Error";
}

/** The virtual machine has run out of something. */
export class VirtualMachineError extends JavaError {
  /** @internal */
  static override _className = "java.lang.VirtualMachineError";
}

/** An array or an image is too large for the phone. */
export class OutOfMemoryError extends VirtualMachineError {
  /** @internal */
  static override _className = "java.lang.OutOfMemoryError";
}
