/** Reads the big-endian numbers of a class file, and refuses to read past its end. */
import { FormatError } from "../../formats/format-error.ts";

export class ByteReader {
  readonly bytes: Uint8Array;
  at: number;

  constructor(bytes: Uint8Array, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  /** Moves on by `length` bytes, and returns where they start. */
  skip(length: number): number {
    if (length < 0 || this.at + length > this.bytes.length) throw new FormatError("it is cut short");
    this.at += length;
    return this.at - length;
  }

  take(length: number): Uint8Array {
    return this.bytes.subarray(this.skip(length), this.at);
  }

  u1(): number {
    return this.bytes[this.skip(1)];
  }

  u2(): number {
    return (this.u1() << 8) | this.u1();
  }

  s1(): number {
    return (this.u1() << 24) >> 24;
  }

  s2(): number {
    return (this.u2() << 16) >> 16;
  }

  s4(): number {
    return (this.u2() << 16) | this.u2();
  }

  /** Reads `count` items. The list grows as they are read, so a false count takes no memory. */
  list<Item>(read: (index: number) => Item, count = this.u2()): Item[] {
    const items: Item[] = [];
    while (items.length < count) items.push(read(items.length));
    return items;
  }
}
