import fc from "fast-check";
import { expect, test } from "vitest";
import { IndexOutOfBoundsException, NullPointerException } from "../../../runtime/java/lang/throwable.ts";
import {
  ByteArrayInputStream,
  ByteArrayOutputStream,
  DataInputStream,
  DataOutputStream,
  EOFException,
  getResourceAsStream,
  InputStream,
  OutputStream,
  UTFDataFormatException,
} from "../../../runtime/parts/io.ts";
import { onPhone } from "../../support/phone.ts";

const reading = (hex) => new DataInputStream(new ByteArrayInputStream(Int8Array.from(Buffer.from(hex, "hex"))));

function written(write) {
  const bytes = new ByteArrayOutputStream(0);
  write(new DataOutputStream(bytes));
  return Buffer.from(bytes.toByteArray()).toString("hex");
}

test.each([
  ["Boolean", true, "01"],
  ["Byte", -2, "fe"],
  ["Short", -259, "fefd"],
  ["Char", 0xfefd, "fefd"],
  ["Int", -(2 ** 31) + 258, "80000102"],
  ["Long", 1117627200000, "0000010437c5b200"],
  ["Long", -2, "fffffffffffffffe"],
  ["Float", -1.5, "bfc00000"],
  ["Float", Number.NaN, "7fc00000"],
  ["Double", 0.1, "3fb999999999999a"],
  ["UTF", "A\0é中😀", "000e41c080c3a9e4b8adeda0bdedb880"],
])("a %s of %j has Java's bytes", (type, value, hex) => {
  expect(written((out) => out[`write${type}`](value))).toBe(hex);
  expect(reading(hex)[`read${type}`]()).toBe(value);
  expect(() => reading(hex.slice(0, -2))[`read${type}`]()).toThrow(EOFException);
});

test("any string and any safe long survive", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.maxSafeInteger(), (text, long) => {
      const source = reading(written((out) => [out.writeUTF(text), out.writeLong(long)]));
      expect([source.readUTF(), source.readLong(), source.read()]).toEqual([text, long, -1]);
    }),
  );
});

test("malformed and overlong strings throw UTFDataFormatException", () => {
  for (const hex of ["000180", "0001c3", "0002c341", "0004f09f9880"]) {
    expect(() => reading(hex).readUTF()).toThrow(UTFDataFormatException);
  }
  expect(() => written((out) => out.writeUTF("é".repeat(32768)))).toThrow(UTFDataFormatException);
});

test("an array stream keeps to its range, and returns to its mark", () => {
  const source = new ByteArrayInputStream(Int8Array.of(1, -2, 3, 4, 5), 1, 3);
  const buffer = new Int8Array(4);
  expect([source.read(), source.available()]).toEqual([254, 2]);
  source.mark(0);
  expect([source.skip(9), source.read(buffer)]).toEqual([2, -1]);
  source.reset();
  expect([source.read(buffer, 1, 3), ...buffer]).toEqual([2, 0, 3, 4, 0]);
  expect(() => source.read(buffer, 2, 3)).toThrow(IndexOutOfBoundsException);
  expect(() => source.read(null)).toThrow(NullPointerException);
});

test("a subclass that handles single bytes gets the rest", () => {
  class Counter extends InputStream {
    next = 0;
    read(...args) {
      if (args.length) return super.read(...args);
      return this.next < 6 ? this.next++ : -1;
    }
  }
  const seen = [];
  class Sink extends OutputStream {
    write(data, ...range) {
      if (typeof data === "number") seen.push(data);
      else super.write(data, ...range);
    }
  }
  const source = new DataInputStream(new Counter());
  const buffer = new Int8Array(3);
  expect([source.skipBytes(1), source.readShort(), source.read(buffer)]).toEqual([1, 0x102, 3]);
  new DataOutputStream(new Sink()).write(buffer);
  expect(seen).toEqual([3, 4, 5]);
});

test("one read of a resource fills the buffer, and a missing one is null", () => {
  const read = () => [getResourceAsStream("/level").read(new Int8Array(50_000)), getResourceAsStream("/other")];
  expect(onPhone(read, { files: { level: new Uint8Array(60_000) } })).toEqual([50_000, null]);
});

test("collected bytes become text in the default encoding", () => {
  const bytes = new ByteArrayOutputStream();
  bytes.write(0xe9);
  expect(onPhone(() => bytes.toString())).toBe("é");
  expect(onPhone(() => bytes.toString(), { encoding: "windows-1251" })).toBe("й");
});
