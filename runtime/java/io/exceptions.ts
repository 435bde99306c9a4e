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
