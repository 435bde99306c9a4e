/** Describes java.io's byte streams. Its readers and writers are an optional API. */
import { PrintStream } from "../../../java/io/print-stream.ts";
import {
  ByteArrayInputStream,
  ByteArrayOutputStream,
  DataInputStream,
  DataOutputStream,
  InputStream,
  OutputStream,
} from "../../../parts/io.ts";
import { cpu } from "../../machine/cpu.ts";
import { ask, nonNull, type Reference } from "../../machine/types.ts";
import type { Packages } from "../spec.ts";
import { overloads } from "./overloads.ts";
import { JavaString } from "./string.ts";

const READS = `readBoolean()Z readByte()B readChar()C readDouble()D readFloat()F readFully([B) readFully([BII) readInt()I
  readShort()S readUTF()<String> readUnsignedByte()I readUnsignedShort()I skipBytes(I)I`;
const WRITES = `writeBoolean(Z) writeByte(I) writeChar(I) writeChars(<String>) writeDouble(D) writeFloat(F) writeInt(I)
  writeShort(I) writeUTF(<String>)`;
const WRITE_BYTES = "write(I) write([B) write([BII)";

/** Where a `long` must be exact, or the source may be any class of a game's. */
const DATA_INPUT = {
  "readUTF(<DataInput>)<String>"(source: Reference | null): JavaString {
    const text = DataInputStream.readUTF({
      readUnsignedShort: () => ask(nonNull(source), "readUnsignedShort()I"),
      readFully: (bytes) => ask(nonNull(source), "readFully([BII)", bytes, 0, bytes.length),
    });
    return new JavaString(text);
  },
  prototype: {
    "readLong()J"(this: DataInputStream): number {
      const high = this.readInt();
      const low = this.readInt();
      cpu.high = high;
      return low;
    },
  },
};

const DATA_OUTPUT = {
  prototype: {
    "writeLong(J)"(this: DataOutputStream, low: number, high: number): void {
      this.writeInt(high);
      this.writeInt(low);
    },
  },
};

const PRINT = {
  ...overloads(
    "print(*)",
    (format) =>
      function (this: PrintStream, value: never, high: number): void {
        this._printText(format(value, high));
      },
  ),
  ...overloads(
    "println(*)",
    (_, type) =>
      function (this: PrintStream, value: never, high: number): void {
        ask(this, `print(${type})`, value, high);
        this.println();
      },
  ),
};

export const JAVA_IO: Packages = {
  "java/io": {
    InputStream: {
      type: InputStream,
      kind: "abstract",
      methods: "<init>()",
      hooks: "available()I close() mark(I) markSupported()Z read()I read([B)I read([BII)I reset() skip(J)J",
      reads: "read()I read([B)I read([BII)I skip(J)J",
    },
    OutputStream: {
      type: OutputStream,
      kind: "abstract",
      methods: "<init>()",
      hooks: `close() flush() ${WRITE_BYTES}`,
      // A connection may make a writer wait, in the way that it makes a reader.
      reads: `flush() ${WRITE_BYTES}`,
    },
    ByteArrayInputStream: {
      type: ByteArrayInputStream,
      methods: "<init>([B) <init>([BII)",
      fields: "buf:[B count:I pos:I mark:I:markedPos",
    },
    ByteArrayOutputStream: {
      type: ByteArrayOutputStream,
      methods: "<init>() <init>(I) reset() size()I toByteArray()[B toString()<String>",
      fields: "buf:[B count:I",
    },
    DataInput: { kind: "interface", abstracts: `${READS} readLong()J` },
    DataOutput: { kind: "interface", abstracts: `${WRITES} ${WRITE_BYTES} writeLong(J)` },
    DataInputStream: {
      type: DataInputStream,
      implements: "DataInput",
      methods: `<init>(<InputStream>) ${READS}`,
      fields: "in:<InputStream>",
      reads: `${READS} readLong()J readUTF(<DataInput>)<String>`,
      extras: DATA_INPUT,
    },
    DataOutputStream: {
      type: DataOutputStream,
      implements: "DataOutput",
      methods: `<init>(<OutputStream>) ${WRITES}`,
      fields: "out:<OutputStream>",
      reads: `${WRITES} writeLong(J)`,
      extras: DATA_OUTPUT,
    },
    PrintStream: {
      type: PrintStream,
      methods: "<init>(<OutputStream>) checkError()Z println() setError()",
      extras: { prototype: PRINT },
    },
  },
};
