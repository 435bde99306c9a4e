/** The streams of a file. They know it by its id, so they follow it if another connection renames it. */
import type { Card } from "../../formats/card/card.ts";
import { InputStream } from "../../java/io/input-stream.ts";
import { OutputStream } from "../../java/io/output-stream.ts";
import { checkBuffer, notNull } from "../../java/lang/check.ts";
import { client } from "../../java/lang/client.ts";
import { IOException } from "../../java/lang/throwable.ts";
import { drive, fileWithId } from "./drive/drive.ts";

const CLOSED = "The stream is closed";
const ONE_BYTE = new Int8Array(1);

export class FileInput extends InputStream {
  /** @internal */
  _isOpen = true;
  private readonly $file: number;
  private $position = 0;
  private $mark = 0;

  constructor(file: number) {
    super();
    this.$file = file;
  }

  override read(buffer?: Int8Array, offset = 0, length?: number): number {
    const card = this.$card();
    const file = fileWithId(card, this.$file);
    if (buffer === undefined) return this.$position < file.size ? card.byteAt(file, this.$position++) : -1;
    const wanted = length ?? notNull(buffer, "buffer").length - offset;
    checkBuffer(buffer, offset, wanted);
    const count = card.read(file, this.$position, buffer.subarray(offset, offset + wanted));
    client().spend(count);
    this.$position += count;
    return count === 0 && wanted > 0 ? -1 : count;
  }

  override skip(count: number): number {
    const skipped = Math.max(0, Math.min(count, this.available()));
    this.$position += skipped;
    return skipped;
  }

  override available(): number {
    return Math.max(0, fileWithId(this.$card(), this.$file).size - this.$position);
  }

  override markSupported(): boolean {
    return true;
  }

  override mark(_readLimit: number): void {
    this.$mark = this.$position;
  }

  override reset(): void {
    if (!this._isOpen) throw new IOException(CLOSED);
    this.$position = this.$mark;
  }

  override close(): void {
    this._isOpen = false;
  }

  private $card(): Card {
    if (!this._isOpen) throw new IOException(CLOSED);
    return drive().cardToRead(this.$file);
  }
}

export class FileOutput extends OutputStream {
  /** @internal */
  _isOpen = true;
  private readonly $file: number;
  private $position: number;

  constructor(file: number, position: number) {
    super();
    this.$file = file;
    this.$position = position;
  }

  /** Throws IOException if the card has no room for all of it, and then writes none. */
  override write(data: number | Int8Array, offset = 0, length?: number): void {
    if (!this._isOpen) throw new IOException(CLOSED);
    let bytes: Int8Array = ONE_BYTE;
    if (typeof data === "number") ONE_BYTE[0] = data;
    else {
      const count = length ?? notNull(data, "data").length - offset;
      checkBuffer(data, offset, count);
      client().spend(count);
      bytes = data.subarray(offset, offset + count);
    }
    this.$position = drive().write(this.$file, this.$position, bytes);
  }

  override flush(): void {
    if (!this._isOpen) throw new IOException(CLOSED);
    drive().flush();
  }

  override close(): void {
    this._isOpen = false;
    drive().flush();
  }
}
