/**
 * Plain ZIP archives, read through their directory. Entries are inflated when they are asked for. Every game's first
 * load has this file, so what is rare is in `any-zip.ts` and `tidy.ts`.
 */
import { u16le, u32le } from "./bytes.ts";
import { FormatError } from "./format-error.ts";
import { inflate } from "./inflate.ts";
import { guessText } from "./text.ts";

const MB = 1024 * 1024;
/** The largest file that is opened. A host can refuse a larger one before it reads it. */
export const MAX_FILE_BYTES = 32 * MB;
/** How many times the largest size of a file its entries may add up to. */
const MAX_GROWTH = 4;

const LOCAL_HEADER = 0x04034b50;
export const DIRECTORY_ENTRY = 0x02014b50;
export const DIRECTORY_END = 0x06054b50;
const STORED = 0;
const DEFLATED = 8;

export interface Archive {
  /** The paths of the files, with forward slashes. Folders are left out. */
  readonly entries: readonly string[];
  /** The file of exactly this path, or null. Do not write to it. Throws FormatError if it is damaged. */
  entry(name: string): Uint8Array | null;
}

export interface Zip extends Archive {
  /** Where each file's record is in the archive's bytes. */
  readonly directory: ReadonlyMap<string, number>;
  /** How many bytes have been put in front of the archive. */
  readonly shift: number;
}

/** An entry that holds more than the directory says: how a ZIP bomb gets past a check of the sizes. */
export class OversizeError extends FormatError {}

/** Opens an archive. `fileName` is for messages. */
export function openZip(bytes: Uint8Array, fileName: string, maxBytes = MAX_FILE_BYTES): Zip {
  const refuse = (problem: string, Kind = FormatError): never => {
    throw new Kind(`${fileName} ${problem}.`);
  };
  const damaged = (why: string, Kind = FormatError): never => refuse(`is damaged: ${why}. Download it again`, Kind);
  if (bytes.length === 0) refuse("is empty. Download it again");
  if (bytes.length > maxBytes) refuse(`is too large: it is over ${maxBytes / MB} MB`);

  const end = findEnd(bytes);
  // Offsets are counted from the start of the archive, which something may have been put in front of.
  const stated = u32le(bytes, end + 16);
  const start = u32le(bytes, stated) === DIRECTORY_ENTRY ? stated : end - u32le(bytes, end + 12);
  // If what is in front is itself an archive, it has been cut short, and this end belongs to a file stored inside it.
  const opensAsZip = u16le(bytes, 0) === (LOCAL_HEADER & 0xffff);
  if (end < 0 || (opensAsZip && start > stated)) {
    refuse(
      opensAsZip
        ? "is cut short: the archive has no directory. Download it again"
        : "is not a MIDlet suite: it is not a ZIP archive. Choose a .jar or .cart file",
    );
  }

  const directory = new Map<string, number>();
  let unpacked = 0;
  let at = start;
  while (u32le(bytes, at) === DIRECTORY_ENTRY) {
    const nameEnd = at + 46 + u16le(bytes, at + 28);
    const name = normalisePath(guessText(bytes.subarray(at + 46, nameEnd)));
    const isFolder = bytes[nameEnd - 1] === 0x2f || bytes[nameEnd - 1] === 0x5c;
    if (!isFolder && !directory.has(name)) directory.set(name, at);
    unpacked += Math.max(u32le(bytes, at + 20), u32le(bytes, at + 24));
    at = nameEnd + u16le(bytes, at + 30) + u16le(bytes, at + 32);
  }
  // The ZIP64 records, which an archive of this size has no need of, may stand between the entries and the end.
  if (at > end || u16le(bytes, at) !== (DIRECTORY_END & 0xffff)) damaged("its directory cannot be read");
  if (unpacked > maxBytes * MAX_GROWTH) refuse(`is too large: it unpacks to over ${(maxBytes * MAX_GROWTH) / MB} MB`);

  const entry = (name: string): Uint8Array | null => {
    const at = directory.get(name);
    if (at === undefined) return null;
    const method = u16le(bytes, at + 10);
    const size = u32le(bytes, at + 24);
    const header = u32le(bytes, at + 42) + start - stated;
    if (u32le(bytes, header) !== LOCAL_HEADER) damaged(`${name} is not where the directory says`);
    if (method !== STORED && method !== DEFLATED) refuse(`packs ${name} in a way that no phone reads. Use plain ZIP`);
    const from = header + 30 + u16le(bytes, header + 26) + u16le(bytes, header + 28);
    const packed = bytes.subarray(from, from + u32le(bytes, at + 20));
    if (method === STORED) return packed;
    const { data, produced } = inflate(packed, size);
    if (produced > size) damaged(`${name} unpacks to more than the directory says`, OversizeError);
    if (produced < size) damaged(`${name} cannot be unpacked`);
    return data;
  };
  return { entries: [...directory.keys()], entry, directory, shift: start - stated };
}

/** A path without backslashes, `.`, `..`, doubled slashes or a leading slash. */
export function normalisePath(path: string): string {
  const steps: string[] = [];
  for (const step of path.split(/[/\\]/)) {
    if (step === "..") steps.pop();
    else if (step && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** The last end record whose directory fits before it, or -1. A comment or padding of any length may follow it. */
function findEnd(bytes: Uint8Array): number {
  let at = bytes.length - 22;
  while (at >= 0 && !(bytes[at] === 0x50 && u32le(bytes, at) === DIRECTORY_END && u32le(bytes, at + 12) <= at)) at--;
  return at;
}
