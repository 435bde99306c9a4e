/** The exceptions of javax.microedition.io.file. */
import { RuntimeException } from "../../java/lang/throwable.ts";

/** The connection has been closed. */
export class ConnectionClosedException extends RuntimeException {
  /** @internal */
  static override _className = "javax.microedition.io.file.ConnectionClosedException";
}

/** The connection was opened only for reading, or only for writing. */
export class IllegalModeException extends RuntimeException {
  /** @internal */
  static override _className = "javax.microedition.io.file.IllegalModeException";
}
