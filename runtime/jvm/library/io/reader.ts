/** java.io.Reader and InputStreamReader. */
import { LATIN_1, UTF_16 } from "../../../formats/text.ts";
import type { InputStream } from "../../../java/io/input-stream.ts";
import { checkArgument, checkBuffer } from "../../../java/lang/check.ts";
import { IOException } from "../../../java/lang/throwable.ts";
import { doubleToLong, longToDouble } from "../../machine/numbers.ts";
import { ask, nonNull, type Reference } from "../../machine/types.ts";
import type { JavaString } from "../lang/string.ts";
import { copyChars } from "../lang/text.ts";
import { decode, encodingNamed } from "./encodings.ts";

const CHUNK = 8192;
/** The most bytes that can be lacking from a character at the end of a chunk. */
const MAX_TAIL = 3;

/** What Reader and Writer share. */
export class CharacterStream {
  lock: Reference = this;

  "<init>()"(): void {}

  "<init>(<Object>)"(lock: Reference | null): void {
    this.lock = nonNull(lock);
  }
}

export function checkOpen<Stream>(stream: Stream | null): Stream {
  if (stream === null) throw new IOException("Stream closed");
  return stream;
}

export class Reader extends CharacterStream {
  "read()I"(): number {
    const one = new Uint16Array(1);
    return ask<number>(this, "read([CII)I", one, 0, 1) < 0 ? -1 : one[0];
  }

  "read([C)I"(chars: Uint16Array | null): number {
    return ask(this, "read([CII)I", chars, 0, nonNull(chars).length);
  }

  "skip(J)J"(low: number, high: number): number {
    const wanted = longToDouble(low, high);
    checkArgument(wanted >= 0, "skip value is negative");
    const scrap = new Uint16Array(Math.min(wanted, CHUNK));
    let skipped = 0;
    while (skipped < wanted) {
      const count = ask<number>(this, "read([CII)I", scrap, 0, Math.min(wanted - skipped, CHUNK));
      if (count <= 0) break;
      skipped += count;
    }
    return doubleToLong(skipped);
  }

  "ready()Z"(): number {
    return 0;
  }

  "markSupported()Z"(): number {
    return 0;
  }

  "mark(I)"(): void {
    throw new IOException("mark() not supported");
  }

  "reset()"(): void {
    throw new IOException("reset() not supported");
  }
}

export class InputStreamReader extends Reader {
  private $source: InputStream | null = null;
  private $encoding = LATIN_1;
  /** Decoded text, of which `$at` characters have been read. */
  private $text = "";
  private $at = 0;

  /** Whether there is text to read, after decoding more if need be. */
  private $fill(wanted: number): boolean {
    const source = checkOpen(this.$source);
    if (this.$at < this.$text.length) return true;
    // With a byte to a character, nothing is read ahead, and the game can go on to use the stream itself.
    const bytes = new Int8Array((this.$encoding === LATIN_1 ? Math.min(wanted, CHUNK) : CHUNK) + MAX_TAIL);
    let count = source.read(bytes, 0, bytes.length - MAX_TAIL);
    if (count <= 0) return false;
    for (;;) {
      this.$text = decode(bytes.subarray(0, count), this.$encoding);
      const isCut = !this.$text || this.$text.endsWith("\ufffd");
      const next = isCut && count < bytes.length ? source.read() : -1;
      if (next < 0) break;
      bytes[count++] = next;
    }
    // Only the first bytes can be a byte order mark.
    if (this.$encoding === UTF_16) this.$encoding = bytes[0] === -1 && bytes[1] === -2 ? "utf-16le" : "utf-16be";
    this.$at = 0;
    return this.$fill(wanted);
  }

  "<init>(<InputStream>)"(source: InputStream | null): void {
    this["<init>(<InputStream><String>)"](source);
  }

  "<init>(<InputStream><String>)"(source: InputStream | null, encoding?: JavaString | null): void {
    this.lock = this.$source = nonNull(source);
    this.$encoding = encodingNamed(encoding);
  }

  override "read()I"(): number {
    return this.$fill(1) ? this.$text.charCodeAt(this.$at++) : -1;
  }

  "read([CII)I"(chars: Uint16Array, offset: number, length: number): number {
    checkOpen(this.$source);
    checkBuffer(chars, offset, length);
    let done = 0;
    while (done < length && (done === 0 || this["ready()Z"]()) && this.$fill(length - done)) {
      const count = Math.min(length - done, this.$text.length - this.$at);
      copyChars(this.$text, this.$at, this.$at + count, chars, offset + done);
      this.$at += count;
      done += count;
    }
    return length > 0 && done === 0 ? -1 : done;
  }

  override "ready()Z"(): number {
    return +(checkOpen(this.$source).available() > 0 || this.$at < this.$text.length);
  }

  "close()"(): void {
    this.$source?.close();
    this.$source = null;
  }
}
