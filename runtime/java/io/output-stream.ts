/** java.io.OutputStream: the root of the streams that are written. */
import { checkBuffer, notNull } from "../lang/check.ts";
import { JavaObject } from "../lang/object.ts";
import { IOException } from "../lang/throwable.ts";

/** A sink for bytes. A subclass overrides `write`, takes a number itself, and may leave arrays to `super`. */
export abstract class OutputStream extends JavaObject {
  /** Writes the low eight bits of a number, or all or part of an array. */
  write(data: number | Int8Array, offset = 0, length?: number): void {
    if (typeof data === "number") throw new IOException("The stream does not override write(byte)");
    if (length === undefined) {
      this.write(data, offset, notNull(data, "data").length - offset);
    } else {
      checkBuffer(data, offset, length);
      for (let i = 0; i < length; i++) this.write(data[offset + i]);
    }
  }

  /** Hands on whatever is held back. */
  flush(): void {}

  /** Ends the writing. */
  close(): void {}
}
