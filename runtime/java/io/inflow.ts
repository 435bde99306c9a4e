/** A stream whose bytes arrive over time, as a connection's do. Whoever reads ahead of them waits. */
import { WaitQueue } from "../../kernel/fiber.ts";
import { Phone } from "../../kernel/phone.ts";
import { checkBuffer } from "../lang/check.ts";
import { IOException } from "../lang/throwable.ts";
import { InputStream } from "./input-stream.ts";
import { reading, Starved } from "./starving.ts";

export class Inflow extends InputStream {
  private $bytes = new Int8Array();
  /** The index of the next byte. */
  private $at = 0;
  private $ended = false;
  private $failure: string | null = null;
  private readonly $readers = new WaitQueue();

  /** @internal More bytes have come. */
  _arrive(bytes: Int8Array): void {
    const unread = this.$bytes.subarray(this.$at);
    this.$bytes = new Int8Array(unread.length + bytes.length);
    this.$bytes.set(unread);
    this.$bytes.set(bytes, unread.length);
    this.$at = 0;
    this.$readers.wakeAll();
  }

  /** @internal No more will come. After the last byte, a read gives -1, or throws an IOException with `failure`. */
  _end(failure: string | null = null): void {
    if (!this.$ended) this.$failure = failure;
    this.$ended = true;
    this.$readers.wakeAll();
  }

  override read(buffer?: Int8Array, offset?: number, length?: number): number {
    if (buffer === undefined) return this.$isReady() ? this.$bytes[this.$at++] & 255 : -1;
    if (length === undefined) return super.read(buffer, offset);
    checkBuffer(buffer, offset as number, length);
    if (length === 0) return 0;
    if (!this.$isReady()) return -1;
    const count = Math.min(length, this.available());
    buffer.set(this.$bytes.subarray(this.$at, this.$at + count), offset);
    this.$at += count;
    return count;
  }

  override available(): number {
    return this.$bytes.length - this.$at;
  }

  override close(): void {
    this.$at = this.$bytes.length;
    this.$ended = false;
    this._end("The stream is closed");
  }

  /** Whether there is a byte, or else the end. With neither, the call that is reading is undone, and waits. */
  private $isReady(): boolean {
    const at = this.$at;
    reading.undo ??= () => {
      this.$at = at;
    };
    if (at < this.$bytes.length) return true;
    if (this.$failure !== null) throw new IOException(this.$failure);
    if (this.$ended) return false;
    if (!reading.mayWait) throw new IOException("No data has come, and the caller cannot wait for it");
    throw new Starved(this.$readers.wait(Phone.current.running));
  }
}
