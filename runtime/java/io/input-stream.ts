/** java.io.InputStream: the root of the streams that are read. */
import { checkBuffer, notNull } from "../lang/check.ts";
import { JavaObject } from "../lang/object.ts";
import { IOException } from "../lang/throwable.ts";

/** A source of bytes. A subclass overrides `read`, gives one byte when it has no arguments, and may leave the rest to `super`. */
export abstract class InputStream extends JavaObject {
  /** The next byte, from 0 to 255, or -1 at the end. */
  read(): number;
  /** Reads into all or part of a buffer. Gives the number of bytes read, or -1 at the end. */
  read(buffer: Int8Array, offset?: number, length?: number): number;
  read(buffer?: Int8Array, offset?: number, length?: number): number {
    if (buffer === undefined) throw new IOException("The stream does not override read()");
    if (length === undefined) return this.read(buffer, offset ?? 0, notNull(buffer, "buffer").length - (offset ?? 0));
    checkBuffer(buffer, offset as number, length);
    let count = 0;
    try {
      for (; count < length; count++) {
        const byte = this.read();
        if (byte < 0) return count || -1;
        buffer[(offset as number) + count] = byte;
      }
    } catch (error) {
      // After the first byte, a failure counts as the end, so that what was read is not lost.
      if (count === 0 || !(error instanceof IOException)) throw error;
    }
    return count;
  }

  /** Passes over up to `count` bytes, and gives the number passed. */
  skip(count: number): number {
    let skipped = 0;
    while (skipped < count && this.read() >= 0) skipped++;
    return skipped;
  }

  /** The number of bytes that are known to be left. For a resource or an array, that is all of them. */
  available(): number {
    return 0;
  }

  /** Ends the reading. */
  close(): void {}

  /** Remembers the position for `reset`, if `markSupported`. */
  mark(_readLimit: number): void {}

  /** Returns to the mark. */
  reset(): void {
    throw new IOException("mark/reset not supported");
  }

  /** Whether `mark` and `reset` work. */
  markSupported(): boolean {
    return false;
  }
}
