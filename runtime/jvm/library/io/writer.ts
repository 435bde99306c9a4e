/** java.io.Writer and OutputStreamWriter. */
import { UTF_16 } from "../../../formats/text.ts";
import type { OutputStream } from "../../../java/io/output-stream.ts";
import { checkBuffer } from "../../../java/lang/check.ts";
import { ask, nonNull } from "../../machine/types.ts";
import { type JavaString, textOf } from "../lang/string.ts";
import { charsToText } from "../lang/text.ts";
import { encode, encodingNamed } from "./encodings.ts";
import { CharacterStream, checkOpen } from "./reader.ts";

export class Writer extends CharacterStream {
  "write(I)"(code: number): void {
    ask(this, "write([CII)", Uint16Array.of(code), 0, 1);
  }

  "write([C)"(chars: Uint16Array | null): void {
    ask(this, "write([CII)", chars, 0, nonNull(chars).length);
  }

  "write(<String>)"(string: JavaString | null): void {
    ask(this, "write(<String>II)", string, 0, textOf(string).length);
  }

  "write(<String>II)"(string: JavaString | null, offset: number, length: number): void {
    const chars = nonNull(string)
      ["substring(II)<String>"](offset, offset + length)
      ["toCharArray()[C"]();
    ask(this, "write([CII)", chars, 0, length);
  }
}

export class OutputStreamWriter extends Writer {
  private $sink: OutputStream | null = null;
  private $encoding = "";
  /** The first half of a surrogate pair, which waits for the second. */
  private $held = "";

  private $send(text: string): void {
    const bytes = encode(text, this.$encoding);
    checkOpen(this.$sink).write(bytes, 0, bytes.length);
    // Only the first bytes have a byte order mark.
    if (text && this.$encoding === UTF_16) this.$encoding = "utf-16be";
  }

  "<init>(<OutputStream>)"(sink: OutputStream | null): void {
    this["<init>(<OutputStream><String>)"](sink);
  }

  "<init>(<OutputStream><String>)"(sink: OutputStream | null, encoding?: JavaString | null): void {
    this.lock = this.$sink = nonNull(sink);
    this.$encoding = encodingNamed(encoding);
  }

  "write([CII)"(chars: Uint16Array | null, offset: number, length: number): void {
    checkOpen(this.$sink);
    checkBuffer(nonNull(chars), offset, length);
    const text = this.$held + charsToText(chars, offset, length);
    this.$held = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
    this.$send(text.slice(0, text.length - this.$held.length));
  }

  "flush()"(): void {
    checkOpen(this.$sink).flush();
  }

  "close()"(): void {
    if (this.$sink && this.$held) this.$send(this.$held);
    this.$sink?.close();
    this.$sink = null;
  }
}
