/** Reads the numbers of a figure or an action table. Bits and bytes both come least significant first. */

import { FormatError } from "../../../formats/format-error.ts";
import { ONE } from "../fixed.ts";

export interface Reader {
  /** The version of the format, from the file's header. */
  readonly version: number;
  /** An unsigned number of so many bits. */
  bits(count: number): number;
  signed(count: number): number;
  /** Moves on to the start of a byte. */
  align(): void;
  /** Three rows of four 16-bit numbers, with the first three columns divided by 4096. */
  matrix(): Float64Array;
  /** Refuses the file unless `valid`. */
  check(valid: boolean, problem: string): void;
  /** Refuses a count of things that the rest of the file cannot hold, before any memory is taken for them. */
  expect(bits: number): void;
}

const OLDEST = 2;
const NEWEST = 5;

/** Reads the header: two letters and a version. `noun` names the kind of file in messages. */
export function openFile(bytes: Uint8Array, letters: string, noun: string): Reader {
  let at = 16;
  const check = (valid: boolean, problem: string): void => {
    if (!valid) throw new FormatError(`The ${noun} cannot be read: ${problem}.`);
  };
  const expect = (count: number): void => check(at + count <= bytes.length * 8, "it is cut short");
  const bits = (count: number): number => {
    check(count <= 24, "a field is too wide");
    expect(count);
    const i = at >> 3;
    const word = (bytes[i] | (bytes[i + 1] << 8) | (bytes[i + 2] << 16) | (bytes[i + 3] << 24)) >>> (at & 7);
    at += count;
    return word & ((1 << count) - 1);
  };
  const signed = (count: number): number => (bits(count) << (32 - count)) >> (32 - count);
  const align = (): void => {
    at = (at + 7) & ~7;
  };
  const matrix = (): Float64Array => new Float64Array(12).map((_, i) => signed(16) / (i % 4 < 3 ? ONE : 1));

  check(String.fromCharCode(bytes[0], bytes[1]) === letters, `it does not start with "${letters}"`);
  const version = bits(16);
  check(version >= OLDEST && version <= NEWEST, `version ${version} is unknown`);
  return { version, bits, signed, align, matrix, check, expect };
}
