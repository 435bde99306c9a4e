/** java.io.OutputStreamWriter: characters as bytes. */
import { withoutMark } from "../../../formats/text.ts";
import { checkBuffer } from "../../lang/check.ts";
import { nonNull } from "../../lang/client.ts";
import { charsToText } from "../../lang/text.ts";
import { encode, encodingNamed } from "../encodings.ts";
import type { OutputStream } from "../output-stream.ts";
import { checkOpen } from "./character-stream.ts";
import { Writer } from "./writer.ts";

/** Encodes text for a stream. A character that the encoding lacks becomes "?". */
export class OutputStreamWriter extends Writer {
  private $sink: OutputStream | null;
  private $encoding: string;
  /** The first half of a surrogate pair, which waits for the second. */
  private $held = "";

  /** Writes to `sink`, in the phone's encoding unless one is named. Throws UnsupportedEncodingException. */
  constructor(sink: OutputStream | null, encoding?: string | null) {
    super(sink);
    this.$sink = nonNull(sink);
    this.$encoding = encodingNamed(encoding);
  }

  override write(data: number | string | Uint16Array | null, offset = 0, length?: number): void {
    if (!(data instanceof Uint16Array) || length === undefined) {
      super.write(data, offset, length);
      return;
    }
    checkOpen(this.$sink);
    checkBuffer(data, offset, length);
    const text = this.$held + charsToText(data, offset, length);
    this.$held = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
    this.$send(text.slice(0, text.length - this.$held.length));
  }

  /** Flushes the stream that it writes to. */
  flush(): void {
    checkOpen(this.$sink).flush();
  }

  /** Writes what it still holds, and flushes and closes the stream. */
  close(): void {
    const sink = this.$sink;
    if (!sink) return;
    try {
      if (this.$held) this.$send(this.$held);
      sink.flush();
    } finally {
      this.$sink = null;
      sink.close();
    }
  }

  private $send(text: string): void {
    const bytes = encode(text, this.$encoding);
    checkOpen(this.$sink).write(bytes, 0, bytes.length);
    // Only the first bytes have a byte order mark.
    if (text) this.$encoding = withoutMark(this.$encoding);
  }
}
