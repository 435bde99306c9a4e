/** java.io.PrintStream, and the two that lead to the phone's log. */
import { perPhone } from "../../kernel/phone.ts";
import { checkBuffer } from "../lang/check.ts";
import { nonNull } from "../lang/client.ts";
import { type Channel, printToLog } from "../lang/system.ts";
import { format } from "../lang/text.ts";
import { IOException } from "../lang/throwable.ts";
import { decode, encode, encodingNamed } from "./encodings.ts";
import { OutputStream } from "./output-stream.ts";

/** @internal */
export const standardStreams = perPhone(() => ({
  out: new PrintStream(new LogStream("out")),
  err: new PrintStream(new LogStream("note")),
}));

/** Writes values as text, in the phone's encoding. It never throws IOException, but remembers one for `checkError`. */
export class PrintStream extends OutputStream {
  private $out: OutputStream | null;
  /** Text for the log is not encoded, so that none of it is lost. */
  private readonly $channel: Channel | null;
  private $failed = false;

  /** Writes to `sink`. */
  constructor(sink: OutputStream | null) {
    super();
    this.$out = nonNull(sink);
    this.$channel = sink instanceof LogStream ? sink._channel : null;
  }

  /** `System.out`, for code that needs it as a stream. */
  static get out(): PrintStream {
    return standardStreams().out;
  }

  /** `System.err`, for code that needs it as a stream. */
  static get err(): PrintStream {
    return standardStreams().err;
  }

  /** @internal */
  _printText(text: string): void {
    if (this.$channel) printToLog(this.$channel, text);
    else {
      const bytes = encode(text, encodingNamed());
      this.write(bytes, 0, bytes.length);
    }
  }

  /** Writes what `Strings.valueOf` makes of a value. */
  print(value: unknown): void {
    this._printText(format(value));
  }

  /** Writes a value, if there is one, and ends the line. */
  println(value?: unknown): void {
    if (value !== undefined) this.print(value);
    this._printText("\n");
  }

  override write(data: number | Int8Array, offset = 0, length?: number): void {
    if (typeof data === "number") this.$attempt((out) => out.write(data));
    else if (length === undefined) super.write(data, offset);
    else this.$attempt((out) => out.write(data, offset, length));
  }

  override flush(): void {
    this.$attempt((out) => out.flush());
  }

  override close(): void {
    if (!this.$out) return;
    this.flush();
    this.$attempt((out) => out.close());
    this.$out = null;
  }

  /** Flushes, and tells whether any write has failed. */
  checkError(): boolean {
    if (this.$out) this.flush();
    return this.$failed;
  }

  /** Makes `checkError` true. */
  protected setError(): void {
    this.$failed = true;
  }

  private $attempt(action: (out: OutputStream) => void): void {
    try {
      if (this.$out) action(this.$out);
      else this.$failed = true;
    } catch (error) {
      if (!(error instanceof IOException)) throw error;
      this.$failed = true;
    }
  }
}

/** @internal */
export class LogStream extends OutputStream {
  readonly _channel: Channel;

  constructor(channel: Channel) {
    super();
    this._channel = channel;
  }

  override write(data: number | Int8Array, offset = 0, length = 1): void {
    const bytes = typeof data === "number" ? Int8Array.of(data) : data;
    checkBuffer(bytes, offset, length);
    printToLog(this._channel, decode(bytes.subarray(offset, offset + length), encodingNamed()));
  }
}
