/** One scan of a JPEG, sequential or progressive, decoded into its frame's coefficients (ITU T.81, annexes F and G). */
import { damaged } from "../bitmap.ts";
import type { BitReader, HuffmanTable } from "./bits.ts";
import type { Component, Frame } from "./frame.ts";

const AC_CLASS = 0x10;

/** A component as this scan codes it. */
interface Member {
  readonly component: Component;
  readonly dcTable: HuffmanTable | undefined;
  readonly acTable: HuffmanTable | undefined;
  /** Each block's DC coefficient is coded as a change from the one before. */
  dc: number;
}

export class Scan {
  readonly #frame: Frame;
  readonly #reader: BitReader;
  readonly #members: Member[] = [];
  /** The band of coefficients, inclusive. */
  readonly #first: number = 0;
  readonly #last: number = 63;
  /** Whether the scan adds one more bit to coefficients that an earlier one began. */
  readonly #refines: boolean = false;
  /** The value of the lowest bit that it carries. */
  readonly #unit: number = 1;
  /** Blocks still to come that have nothing new in the band. */
  #emptyBlocks = 0;

  /** `tables` are keyed by the class and id byte that defined them. */
  constructor(frame: Frame, header: Uint8Array, tables: ReadonlyMap<number, HuffmanTable>, reader: BitReader) {
    this.#frame = frame;
    this.#reader = reader;
    const count = header[0];
    if (!(count > 0 && count <= frame.components.length)) damaged("a scan has the wrong number of components");
    const unused = [...frame.components];
    for (let i = 0; i < count; i++) {
      const index = unused.findIndex(({ id }) => id === header[1 + 2 * i]);
      if (index < 0) damaged("a scan names no component");
      const ids = header[2 + 2 * i];
      const [component] = unused.splice(index, 1);
      this.#members.push({
        component,
        dcTable: tables.get(ids >> 4),
        acTable: tables.get(AC_CLASS | (ids & 15)),
        dc: 0,
      });
    }
    if (frame.progressive) {
      const [first, last, bits] = header.subarray(1 + 2 * count);
      if (!(first <= last && last < 64)) damaged("a scan has an invalid band");
      this.#first = first;
      this.#last = last;
      this.#refines = bits >> 4 !== 0;
      this.#unit = 1 << (bits & 15);
    }
  }

  /** Decodes every block. `restartInterval` is in coding units, or 0 for none. */
  decode(restartInterval: number): void {
    // A component that has a scan to itself is coded block by block, without the padding.
    const alone = this.#members.length === 1 ? this.#members[0].component : null;
    const columns = alone ? Math.ceil(alone.width / 8) : this.#frame.columns;
    const rows = alone ? Math.ceil(alone.height / 8) : this.#frame.rows;
    for (let unit = 0; unit < columns * rows; unit++) {
      if (unit > 0 && unit % restartInterval === 0) this.#restart();
      const column = unit % columns;
      const row = (unit - column) / columns;
      for (const member of this.#members) {
        const across = alone ? 1 : member.component.across;
        const down = alone ? 1 : member.component.down;
        for (let y = row * down; y < (row + 1) * down; y++) {
          for (let x = column * across; x < (column + 1) * across; x++) {
            this.#block(member, 64 * (y * member.component.stride + x));
          }
        }
      }
    }
  }

  #restart(): void {
    this.#reader.restart();
    this.#emptyBlocks = 0;
    for (const member of this.#members) member.dc = 0;
  }

  #block(member: Member, at: number): void {
    const reader = this.#reader;
    const { coefficients } = member.component;
    if (this.#first === 0 && this.#refines) {
      coefficients[at] |= reader.bit() * this.#unit;
    } else if (this.#first === 0) {
      member.dc += reader.signed(reader.symbol(member.dcTable) & 15);
      coefficients[at] = member.dc * this.#unit;
    }
    if (this.#last === 0) return;
    const from = at + Math.max(1, this.#first);
    if (this.#refines) this.#refineBand(coefficients, from, at + this.#last, member.acTable);
    else this.#readBand(coefficients, from, at + this.#last, member.acTable);
    if (this.#emptyBlocks > 0) this.#emptyBlocks--;
  }

  /** Each symbol is a run of zeros and the size of the value after it. No size ends the block, or is 16 zeros. */
  #readBand(coefficients: Int16Array, from: number, to: number, table: HuffmanTable | undefined): void {
    for (let at = from; at <= to && this.#emptyBlocks === 0; at++) {
      const symbol = this.#reader.symbol(table);
      if (this.#endsBlock(symbol)) return;
      at += symbol >> 4;
      const value = this.#reader.signed(symbol & 15);
      if (at <= to) coefficients[at] = value * this.#unit;
    }
  }

  /** A run counts only zeros. Each other coefficient that it passes gets a bit of correction. */
  #refineBand(coefficients: Int16Array, from: number, to: number, table: HuffmanTable | undefined): void {
    const reader = this.#reader;
    const unit = this.#unit;
    for (let at = from; at <= to; at++) {
      let zeros = 64;
      let value = 0;
      if (this.#emptyBlocks === 0) {
        const symbol = reader.symbol(table);
        if (!this.#endsBlock(symbol)) zeros = symbol >> 4;
        if (symbol & 15) value = reader.bit() ? unit : -unit;
      }
      for (; at <= to; at++) {
        const old = coefficients[at];
        if (old !== 0) {
          if (reader.bit() && !(old & unit)) coefficients[at] += old > 0 ? unit : -unit;
        } else if (zeros-- === 0) {
          coefficients[at] = value;
          break;
        }
      }
    }
  }

  #endsBlock(symbol: number): boolean {
    const run = symbol >> 4;
    if (symbol & 15 || run === 15) return false;
    this.#emptyBlocks = this.#frame.progressive ? (1 << run) + this.#reader.bits(run) : 1;
    return true;
  }
}
