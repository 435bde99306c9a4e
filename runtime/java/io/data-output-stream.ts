/** java.io.DataOutputStream: Java's numbers and strings as bytes. */
import { notNull } from "../lang/check.ts";
import { UTFDataFormatException } from "./exceptions.ts";
import { OutputStream } from "./output-stream.ts";

const scratch = new DataView(new ArrayBuffer(8));

/** java.io.DataOutput: the methods of a DataOutputStream that write. */
export interface DataOutput extends Omit<DataOutputStream, "flush" | "close"> {}

/** Writes values for a `DataInputStream` to read, high byte first. */
export class DataOutputStream extends OutputStream {
  /** The stream that is written. */
  protected out: OutputStream;

  /** Writes to `sink`. */
  constructor(sink: OutputStream) {
    super();
    this.out = sink;
  }

  private get $sink(): OutputStream {
    return notNull(this.out, "The stream");
  }

  override write(data: number | Int8Array, offset = 0, length?: number): void {
    if (typeof data === "number") this.$sink.write(data);
    else if (length === undefined) super.write(data, offset);
    else this.$sink.write(data, offset, length);
  }

  /** One byte: 1 or 0. */
  writeBoolean(value: boolean): void {
    this.write(value ? 1 : 0);
  }

  /** The low eight bits. */
  writeByte(value: number): void {
    this.write(value);
  }

  /** The low sixteen bits. */
  writeShort(value: number): void {
    this.write((value >> 8) & 255);
    this.write(value & 255);
  }

  /** A character's code, in two bytes. */
  writeChar(code: number): void {
    this.writeShort(code);
  }

  /** Four bytes. */
  writeInt(value: number): void {
    this.writeShort(value >> 16);
    this.writeShort(value);
  }

  /** Eight bytes. A value above 2^53 must be a bigint, such as `0x89504e470d0a1a0an`, or it has lost bits already. */
  writeLong(value: number | bigint): void {
    const bits = typeof value === "bigint" ? value : BigInt(Number.isFinite(value) ? Math.trunc(value) : 0);
    for (const half of [bits >> 32n, bits]) this.writeInt(Number(BigInt.asIntN(32, half)));
  }

  /** Four bytes of IEEE 754. */
  writeFloat(value: number): void {
    scratch.setFloat32(0, value);
    // Java has one NaN, while the bits of JavaScript's depend on the processor.
    this.writeInt(Number.isNaN(value) ? 0x7fc00000 : scratch.getInt32(0));
  }

  /** Eight bytes of IEEE 754. */
  writeDouble(value: number): void {
    scratch.setFloat64(0, value);
    const halves = Number.isNaN(value) ? [0x7ff80000, 0] : [scratch.getInt32(0), scratch.getInt32(4)];
    for (const half of halves) this.writeInt(half);
  }

  /** Two bytes for each character, and no length. */
  writeChars(text: string): void {
    for (let i = 0; i < notNull(text, "text").length; i++) this.writeShort(text.charCodeAt(i));
  }

  /** A two-byte length, and then Java's modified UTF-8. Over 65535 bytes throws `UTFDataFormatException`. */
  writeUTF(text: string): void {
    const bytes: number[] = [];
    for (let i = 0; i < notNull(text, "text").length; i++) {
      const code = text.charCodeAt(i);
      if (code > 0x7ff) bytes.push(0xe0 | (code >> 12), 0x80 | ((code >> 6) & 0x3f), 0x80 | (code & 0x3f));
      else if (code > 0x7f || code === 0) bytes.push(0xc0 | (code >> 6), 0x80 | (code & 0x3f));
      else bytes.push(code);
    }
    if (bytes.length > 0xffff) throw new UTFDataFormatException("The string is too long");
    this.write(Int8Array.from([bytes.length >> 8, bytes.length, ...bytes]), 0, bytes.length + 2);
  }

  override flush(): void {
    this.$sink.flush();
  }

  override close(): void {
    try {
      this.flush();
    } finally {
      this.$sink.close();
    }
  }
}
