/** java.io.Reader: the root of the streams from which characters are read. */
import { checkArgument } from "../../lang/check.ts";
import { nonNull } from "../../lang/client.ts";
import { IOException } from "../../lang/throwable.ts";
import { CharacterStream } from "./character-stream.ts";

/** @internal The most that is read at once. */
export const CHUNK = 8192;

/** A source of characters. A subclass overrides `read`, answers when it has three arguments, and may leave the rest to `super`. */
export abstract class Reader extends CharacterStream {
  /** The code of the next character, or -1 at the end. */
  read(): number;
  /** Reads into all or part of a buffer. Gives the number of characters read, or -1 at the end. */
  read(buffer: Uint16Array | null, offset?: number, length?: number): number;
  read(buffer?: Uint16Array | null, offset = 0, length?: number): number {
    if (length !== undefined) throw new IOException("The reader does not override read(buffer, offset, length)");
    if (buffer !== undefined) return this.read(buffer, offset, nonNull(buffer).length - offset);
    const one = new Uint16Array(1);
    return this.read(one, 0, 1) < 0 ? -1 : one[0];
  }

  /** Passes over up to `count` characters, and gives the number passed. */
  skip(count: number): number {
    checkArgument(count >= 0, "skip value is negative");
    const scrap = new Uint16Array(Math.min(count, CHUNK));
    let skipped = 0;
    while (skipped < count) {
      const read = this.read(scrap, 0, Math.min(count - skipped, CHUNK));
      if (read <= 0) break;
      skipped += read;
    }
    return skipped;
  }

  /** Whether a character is known to be there to read. */
  ready(): boolean {
    return false;
  }

  /** Whether `mark` and `reset` work. */
  markSupported(): boolean {
    return false;
  }

  /** Remembers the position for `reset`, for the next `readLimit` characters at least. */
  mark(_readLimit: number): void {
    throw new IOException("mark() not supported");
  }

  /** Returns to the mark. */
  reset(): void {
    throw new IOException("reset() not supported");
  }
}
