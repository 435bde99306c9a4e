/** java.io.DataInputStream: Java's numbers and strings from bytes. */
import { checkBuffer, notNull } from "../lang/check.ts";
import { EOFException, UTFDataFormatException } from "./exceptions.ts";
import { InputStream } from "./input-stream.ts";

const scratch = new DataView(new ArrayBuffer(8));

/** java.io.DataInput: the methods of a DataInputStream that read values. */
export interface DataInput extends Omit<DataInputStream, keyof InputStream> {}

/** Reads what a `DataOutputStream` wrote, high byte first. A value that the stream ends in throws `EOFException`. */
export class DataInputStream extends InputStream {
  /** The stream that is read. */
  protected in: InputStream;

  /** Reads from `source`. Like Java's, it takes the null of a missing resource, and throws at the first read. */
  constructor(source: InputStream | null) {
    super();
    this.in = source as InputStream;
  }

  private get $source(): InputStream {
    return notNull(this.in, "The stream");
  }

  override read(buffer?: Int8Array, offset = 0, length?: number): number {
    if (buffer === undefined) return this.$source.read();
    return this.$source.read(buffer, offset, length ?? notNull(buffer, "buffer").length - offset);
  }

  /** Fills all or part of a buffer. */
  readFully(buffer: Int8Array, offset = 0, length = notNull(buffer, "buffer").length - offset): void {
    checkBuffer(buffer, offset, length);
    for (let done = 0; done < length; ) {
      const count = this.read(buffer, offset + done, length - done);
      if (count < 0) throw new EOFException();
      done += count;
    }
  }

  /** Passes over up to `count` bytes, and gives the number passed. */
  skipBytes(count: number): number {
    let done = 0;
    for (let skipped = 1; done < count && skipped > 0; done += skipped) skipped = this.skip(count - done);
    return done;
  }

  /** One byte: true unless it is 0. */
  readBoolean(): boolean {
    return this.readUnsignedByte() !== 0;
  }

  /** One byte, from -128 to 127. */
  readByte(): number {
    return (this.readUnsignedByte() << 24) >> 24;
  }

  /** One byte, from 0 to 255. */
  readUnsignedByte(): number {
    const byte = this.read();
    if (byte < 0) throw new EOFException();
    return byte;
  }

  /** Two bytes, from -32768 to 32767. */
  readShort(): number {
    return (this.readUnsignedShort() << 16) >> 16;
  }

  /** Two bytes, from 0 to 65535. */
  readUnsignedShort(): number {
    return (this.readUnsignedByte() << 8) | this.readUnsignedByte();
  }

  /** Two bytes, as a character's code. */
  readChar(): number {
    return this.readUnsignedShort();
  }

  /** Four bytes, signed. */
  readInt(): number {
    return (this.readUnsignedShort() << 16) | this.readUnsignedShort();
  }

  /** Eight bytes, signed. Exact up to 2^53; `readBigLong` gives every bit. */
  readLong(): number {
    return this.readInt() * 2 ** 32 + (this.readInt() >>> 0);
  }

  /** Eight bytes, signed, as a bigint. */
  readBigLong(): bigint {
    return (BigInt(this.readInt()) << 32n) + BigInt(this.readInt() >>> 0);
  }

  /** Four bytes of IEEE 754. */
  readFloat(): number {
    scratch.setInt32(0, this.readInt());
    return scratch.getFloat32(0);
  }

  /** Eight bytes of IEEE 754. */
  readDouble(): number {
    const high = this.readInt();
    scratch.setInt32(4, this.readInt());
    scratch.setInt32(0, high);
    return scratch.getFloat64(0);
  }

  /** A string as `writeUTF` writes it. */
  readUTF(): string {
    return DataInputStream.readUTF(this);
  }

  /** A string as `writeUTF` writes it: a two-byte length, and then Java's modified UTF-8. */
  static readUTF(source: Pick<DataInput, "readUnsignedShort" | "readFully">): string {
    const bytes = new Int8Array(notNull(source, "source").readUnsignedShort());
    source.readFully(bytes, 0, bytes.length);
    let text = "";
    for (let at = 0; at < bytes.length; ) {
      let code = bytes[at++];
      if (code < 0) {
        // The leading ones count the bytes of the character.
        const size = Math.clz32(~(code << 24));
        if (size !== 2 && size !== 3) throw new UTFDataFormatException();
        code &= 0x7f >> size;
        for (let i = 1; i < size; i++) {
          if ((bytes[at] & 0xc0) !== 0x80) throw new UTFDataFormatException();
          code = (code << 6) | (bytes[at++] & 0x3f);
        }
      }
      text += String.fromCharCode(code);
    }
    return text;
  }

  override skip(count: number): number {
    return this.$source.skip(count);
  }

  override available(): number {
    return this.$source.available();
  }

  override close(): void {
    this.$source.close();
  }

  override mark(readLimit: number): void {
    this.$source.mark(readLimit);
  }

  override reset(): void {
    this.$source.reset();
  }

  override markSupported(): boolean {
    return this.$source.markSupported();
  }
}
