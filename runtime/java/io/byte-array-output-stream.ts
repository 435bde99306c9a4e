/** java.io.ByteArrayOutputStream: collects bytes in an array that grows. */
import { unsigned } from "../../formats/bytes.ts";
import { decodeText } from "../../formats/text.ts";
import { Phone } from "../../kernel/phone.ts";
import { checkArgument, checkBuffer } from "../lang/check.ts";
import { client, MAX_BYTES } from "../lang/client.ts";
import { OutputStream } from "./output-stream.ts";

/** Collects bytes, usually for a record. */
export class ByteArrayOutputStream extends OutputStream {
  /** The bytes, with room to spare. */
  protected buf = new Int8Array();
  /** The number of bytes written. */
  protected count = 0;

  /** Starts with room for `size` bytes. */
  constructor(size = 32) {
    super();
    checkArgument(size >= 0, "The size is negative");
    this.$reserve(size);
  }

  override write(data: number | Int8Array, offset = 0, length?: number): void {
    if (typeof data === "number") {
      this.$reserve(1);
      this.buf[this.count++] = data;
    } else if (length === undefined) {
      super.write(data, offset);
    } else {
      checkBuffer(data, offset, length);
      this.$reserve(length);
      this.buf.set(data.subarray(offset, offset + length), this.count);
      this.count += length;
    }
  }

  /** Forgets what was written. */
  reset(): void {
    this.count = 0;
  }

  /** The number of bytes written. */
  size(): number {
    return this.count;
  }

  /** A copy of what was written. */
  toByteArray(): Int8Array {
    return this.buf.slice(0, this.count);
  }

  /** What was written, as text in the phone's default encoding. */
  override toString(): string {
    return decodeText(unsigned(this.buf.subarray(0, this.count)), Phone.current.setup.encoding);
  }

  private $reserve(more: number): void {
    const size = this.count + more;
    if (size <= this.buf.length) return;
    const room = Math.max(size, Math.min(this.buf.length * 2, MAX_BYTES));
    client().reserve(room);
    const larger = new Int8Array(room);
    larger.set(this.buf);
    this.buf = larger;
  }
}
