/** The bits of a JPEG scan, and the Huffman codes in them. */
import { damaged } from "../bitmap.ts";

/** As the file has it: how many codes there are of each length from 1 to 16, and then their symbols. */
export type HuffmanTable = Uint8Array;

export class BitReader {
  /** The next byte to be read. */
  at: number;
  readonly #bytes: Uint8Array;
  #byte = 0;
  #left = 0;

  constructor(bytes: Uint8Array, at: number) {
    this.#bytes = bytes;
    this.at = at;
  }

  bit(): number {
    if (this.#left === 0) {
      this.#byte = this.#bytes[this.at++];
      this.#left = 8;
      // In a scan, 0xFF is followed by a zero. Anything else makes it a marker, where the scan ends.
      if (this.#byte === undefined || (this.#byte === 0xff && this.#bytes[this.at++] !== 0)) {
        damaged("its pixels are cut short");
      }
    }
    return (this.#byte >> --this.#left) & 1;
  }

  bits(count: number): number {
    let value = 0;
    for (let i = 0; i < count; i++) value = (value << 1) | this.bit();
    return value;
  }

  /** A coefficient of `size` bits. The lower half of the range stands for negative values. */
  signed(size: number): number {
    const value = this.bits(size);
    return size > 0 && value < 1 << (size - 1) ? value + 1 - (1 << size) : value;
  }

  symbol(table: HuffmanTable | undefined): number {
    if (!table) return damaged("a Huffman table is missing");
    // `code` counts from the first code of its length, and `first` is where that length's symbols start.
    for (let length = 0, code = 0, first = 16; length < 16; length++) {
      code = (code << 1) | this.bit();
      if (code < table[length]) return table[first + code];
      code -= table[length];
      first += table[length];
    }
    return damaged("its pixels are corrupt");
  }

  /** Drops the rest of the byte, and passes the restart marker that follows. */
  restart(): void {
    const bytes = this.#bytes;
    this.#left = 0;
    while (this.at < bytes.length && !(bytes[this.at] === 0xff && bytes[this.at + 1] >> 3 === 0xd0 >> 3)) this.at++;
    this.at += 2;
  }
}
