/** java.io.PrintStream. It extends the API's OutputStream, so it is written as the API's classes are. */

import { OutputStream } from "../../../java/io/output-stream.ts";
import { checkBuffer } from "../../../java/lang/check.ts";
import type { Printer } from "../../../java/lang/system.ts";
import { IOException } from "../../../java/lang/throwable.ts";
import { ask, nonNull } from "../../machine/types.ts";
import { overloads } from "../lang/text.ts";
import { decode, encode, encodingNamed } from "./encodings.ts";

export class PrintStream extends OutputStream {
  private $out: OutputStream | null;
  /** Text for the log is not encoded, so that none of it is lost. */
  private $log: Printer | null = null;
  private $failed = false;

  constructor(out: OutputStream | null) {
    super();
    this.$out = nonNull(out);
  }

  static toLog(log: Printer): PrintStream {
    const stream = new PrintStream(new LogStream(log));
    stream.$log = log;
    return stream;
  }

  /** A PrintStream never throws IOException: it remembers it. */
  private $attempt(action: (out: OutputStream) => void): void {
    try {
      if (this.$out) action(this.$out);
      else this.$failed = true;
    } catch (error) {
      if (!(error instanceof IOException)) throw error;
      this.$failed = true;
    }
  }

  printText(text: string): void {
    if (this.$log) this.$log.print(text);
    else {
      const bytes = encode(text, encodingNamed());
      this.write(bytes, 0, bytes.length);
    }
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
    if (this.$out) this.$attempt((out) => out.close());
    this.$out = null;
  }

  "checkError()Z"(): number {
    if (this.$out) this.flush();
    return +this.$failed;
  }

  "setError()"(): void {
    this.$failed = true;
  }

  "println()"(): void {
    this.printText("\n");
  }
}

class LogStream extends OutputStream {
  private readonly $log: Printer;

  constructor(log: Printer) {
    super();
    this.$log = log;
  }

  override write(data: number | Int8Array, offset = 0, length = 1): void {
    const bytes = typeof data === "number" ? Int8Array.of(data) : data;
    checkBuffer(bytes, offset, length);
    this.$log.print(decode(bytes.subarray(offset, offset + length), encodingNamed()));
  }
}

Object.assign(
  PrintStream.prototype,
  overloads(
    (type) => `print(${type})`,
    (format) =>
      function (this: PrintStream, value: never, high: number): void {
        this.printText(format(value, high));
      },
  ),
  overloads(
    (type) => `println(${type})`,
    (_, type) =>
      function (this: PrintStream, value: never, high: number): void {
        ask(this, `print(${type})`, value, high);
        this.printText("\n");
      },
  ),
);
