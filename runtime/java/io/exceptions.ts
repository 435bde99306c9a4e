/** The exceptions of java.io's streams. */
import { IOException } from "../lang/throwable.ts";

/** A stream ended in the middle of a value. */
export class EOFException extends IOException {
  /** @internal */
  static override _className = "java.io.EOFException";
}

/** A string is not in Java's modified UTF-8, or is too long to be written in it. */
export class UTFDataFormatException extends IOException {
  /** @internal */
  static override _className = "java.io.UTFDataFormatException";
}

/** The phone does not know an encoding by that name. */
export class UnsupportedEncodingException extends IOException {
  /** @internal */
  static override _className = "java.io.UnsupportedEncodingException";
}

/** A read or a write was cut short. */
export class InterruptedIOException extends IOException {
  /** @internal */
  static override _className = "java.io.InterruptedIOException";
  /** How many bytes had been read or written. */
  declare bytesTransferred: number;
}
// The JVM skips the constructors of exceptions, and with them their fields.
InterruptedIOException.prototype.bytesTransferred = 0;
