/** java.io.InputStreamReader: characters from bytes. */
import { unsigned } from "../../../formats/bytes.ts";
import { LATIN_1, withoutMark } from "../../../formats/text.ts";
import { checkArgument, checkBuffer } from "../../lang/check.ts";
import { nonNull } from "../../lang/client.ts";
import { copyChars } from "../../lang/text.ts";
import { decode, encodingNamed } from "../encodings.ts";
import type { InputStream } from "../input-stream.ts";
import { checkOpen } from "./character-stream.ts";
import { CHUNK, Reader } from "./reader.ts";

/** The most bytes that can be lacking from a character at the end of a chunk. */
const MAX_TAIL = 3;

/** Decodes a stream. Bytes that are not in the encoding become U+FFFD. It can `mark` if its stream can. */
export class InputStreamReader extends Reader {
  private $source: InputStream | null;
  private $encoding: string;
  /** Decoded text, of which `$at` characters have been read. */
  private $text = "";
  private $at = 0;
  /** What was decoded and not yet read at the mark, and how the bytes after that are decoded. */
  private $marked: [text: string, encoding: string];

  /** Reads `source`, in the phone's encoding unless one is named. Throws UnsupportedEncodingException. */
  constructor(source: InputStream | null, encoding?: string | null) {
    super(source);
    this.$source = nonNull(source);
    this.$encoding = encodingNamed(encoding);
    this.$marked = ["", this.$encoding];
  }

  override read(buffer?: Uint16Array | null, offset = 0, length?: number): number {
    if (buffer === undefined) return this.$fill(1) ? this.$text.charCodeAt(this.$at++) : -1;
    if (length === undefined) return super.read(buffer, offset);
    checkOpen(this.$source);
    checkBuffer(buffer as Uint16Array, offset, length);
    let done = 0;
    while (done < length && (done === 0 || this.ready()) && this.$fill(length - done)) {
      const count = Math.min(length - done, this.$text.length - this.$at);
      copyChars(this.$text, this.$at, this.$at + count, buffer, offset + done);
      this.$at += count;
      done += count;
    }
    return length > 0 && done === 0 ? -1 : done;
  }

  override ready(): boolean {
    return checkOpen(this.$source).available() > 0 || this.$at < this.$text.length;
  }

  override markSupported(): boolean {
    return this.$source?.markSupported() ?? false;
  }

  override mark(readLimit: number): void {
    const source = checkOpen(this.$source);
    if (!source.markSupported()) super.mark(readLimit);
    checkArgument(readLimit >= 0, "The limit is negative");
    source.mark(Math.min((readLimit + CHUNK) * (1 + MAX_TAIL), 0x7fffffff));
    this.$marked = [this.$text.slice(this.$at), this.$encoding];
  }

  override reset(): void {
    checkOpen(this.$source).reset();
    [this.$text, this.$encoding] = this.$marked;
    this.$at = 0;
  }

  /** Closes the stream that it reads. */
  close(): void {
    this.$source?.close();
    this.$source = null;
  }

  /** Whether there is text to read, after decoding more if need be. */
  private $fill(wanted: number): boolean {
    const source = checkOpen(this.$source);
    if (this.$at < this.$text.length) return true;
    // With a byte to a character, nothing is read ahead, and the game can go on to use the stream itself.
    const bytes = new Int8Array((this.$encoding === LATIN_1 ? Math.min(wanted, CHUNK) : CHUNK) + MAX_TAIL);
    let count = source.read(bytes, 0, bytes.length - MAX_TAIL);
    if (count <= 0) return false;
    let text: string;
    for (;;) {
      text = decode(bytes.subarray(0, count), this.$encoding);
      const isCut = !text || text.endsWith("\ufffd");
      // This read may have to wait, and the call is then made again, so nothing has been changed yet.
      const next = isCut && count < bytes.length ? source.read() : -1;
      if (next < 0) break;
      bytes[count++] = next;
    }
    // Only the first bytes can be a byte order mark.
    this.$encoding = withoutMark(this.$encoding, unsigned(bytes));
    this.$text = text;
    this.$at = 0;
    return this.$fill(wanted);
  }
}
