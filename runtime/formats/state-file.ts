/**
 * The wrapper of a save state: a mark, a version, a checksum and some sections of bytes. The first section is JSON that
 * says what the state is of. docs/states.md has the whole format.
 */
import { concat, u32le } from "./bytes.ts";
import { FormatError } from "./format-error.ts";
import { fromCodes } from "./text.ts";

export const STATE_VERSION = 1;

const MARK = "Candybar state\n\0";
const VERSION_AT = 16;
const CHECKSUM_AT = 20;
const SECTIONS_AT = 24;

export function isState(bytes: Uint8Array): boolean {
  return fromCodes(bytes.subarray(0, MARK.length)) === MARK;
}

/** Each section has its length before it. */
export function writeSections(sections: readonly Uint8Array[]): Uint8Array {
  const mark = Uint8Array.from(MARK, (character) => character.charCodeAt(0));
  const file = concat([
    mark,
    word(STATE_VERSION),
    word(0),
    ...sections.flatMap((section) => [word(section.length), section]),
  ]);
  file.set(word(checksum(file)), CHECKSUM_AT);
  return file;
}

/** Throws a FormatError that names the cause. */
export function readSections(file: Uint8Array, fileName: string): Uint8Array[] {
  if (!isState(file)) throw new FormatError(`${fileName} is ${file.length > 0 ? "not a Candybar state" : "empty"}.`);
  const version = u32le(file, VERSION_AT);
  const sections: Uint8Array[] = [];
  let at = SECTIONS_AT;
  while (at < file.length) {
    const end = at + 4 + u32le(file, at);
    sections.push(file.subarray(at + 4, end));
    at = Math.max(end, at + 4);
  }
  if (version > STATE_VERSION)
    throw new FormatError(`${fileName} is a state of version ${version}, and needs a newer Candybar.`);
  if (at !== file.length) throw new FormatError(`${fileName} is cut short or damaged. Save it again.`);
  if (version !== STATE_VERSION || u32le(file, CHECKSUM_AT) !== checksum(file)) {
    throw new FormatError(`${fileName} is damaged: its checksum is wrong. Save it again.`);
  }
  return sections;
}

function word(value: number): Uint8Array {
  return Uint8Array.of(value, value >> 8, value >> 16, value >> 24);
}

/** FNV-1a of the sections, four bytes at a time, with the upper half of the hash folded in at each step. */
function checksum(file: Uint8Array): number {
  let hash = 0x811c9dc5;
  const view = new DataView(file.buffer, file.byteOffset);
  const whole = file.length - 4;
  for (let at = SECTIONS_AT; at < file.length; at += 4) {
    hash = Math.imul(hash ^ (hash >>> 16) ^ (at <= whole ? view.getInt32(at, true) : u32le(file, at)), 0x01000193);
  }
  return hash >>> 0;
}
