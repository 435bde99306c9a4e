/** java.io.ByteArrayInputStream: reads from an array. */
import { checkBuffer, notNull } from "../lang/check.ts";
import { InputStream } from "./input-stream.ts";

/** A stream over an array, such as a record. The array is not copied. */
export class ByteArrayInputStream extends InputStream {
  /** The bytes. */
  protected buf: Int8Array;
  /** The index of the next byte. */
  protected pos: number;
  /** The index after the last byte. */
  protected count: number;
  /** @internal Where `reset` returns to. Java calls this field `mark`. */
  protected markedPos: number;

  /** Reads all of `bytes`, or `length` of them from `offset`. */
  constructor(bytes: Int8Array, offset = 0, length = Infinity) {
    super();
    this.buf = notNull(bytes, "bytes");
    this.pos = this.markedPos = offset;
    this.count = Math.min(offset + length, bytes.length);
  }

  override read(buffer?: Int8Array, offset?: number, length?: number): number {
    if (buffer === undefined) return this.pos < this.count ? this.buf[this.pos++] & 255 : -1;
    if (length === undefined) return super.read(buffer, offset);
    checkBuffer(buffer, offset as number, length);
    if (this.pos >= this.count) return -1;
    const count = Math.min(length, this.count - this.pos);
    buffer.set(this.buf.subarray(this.pos, this.pos + count), offset);
    this.pos += count;
    return count;
  }

  override skip(count: number): number {
    const skipped = Math.max(0, Math.min(count, this.count - this.pos));
    this.pos += skipped;
    return skipped;
  }

  override available(): number {
    return this.count - this.pos;
  }

  override mark(_readLimit: number): void {
    this.markedPos = this.pos;
  }

  override reset(): void {
    this.pos = this.markedPos;
  }

  override markSupported(): boolean {
    return true;
  }
}
