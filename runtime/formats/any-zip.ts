/** ZIP archives as people have them: in ZIP64, behind a password, or with a flipped bit. It is for adding a game. */
import { u16le, u32le } from "./bytes.ts";
import { crc32 } from "./crc32.ts";
import { FormatError } from "./format-error.ts";
import { inflate } from "./inflate.ts";
import { MAX_FILE_BYTES, OversizeError, openZip, type Zip } from "./zip.ts";
import { withoutZip64 } from "./zip64.ts";

const ENCRYPTED = 1;
/** A flipped bit can make an entry unpack to somewhat more than it should. A bomb makes far more, or does it often. */
const OVERRUN_BYTES = 1 << 20;
const MAX_OVERRUNS = 8;

/** `altered` is an entry that unpacks, to bytes other than those that were packed. */
export type Fault = "locked" | "unreadable" | "altered";

export interface AnyZip extends Zip {
  /** The archive in a form that `openZip` reads. */
  readonly bytes: Uint8Array;
  /** The size that an entry says it unpacks to. */
  sizeOf(name: string): number;
  /** What is wrong with an entry, if anything. Throws FormatError if the archive is a bomb. */
  faultOf(name: string): Fault | null;
}

/** `entry` throws a FormatError that names the password if there is one. `maxBytes` can be raised for a collection. */
export function openAnyZip(original: Uint8Array, fileName: string, maxBytes = MAX_FILE_BYTES): AnyZip {
  const bytes = original.length > maxBytes ? original : withoutZip64(original);
  const zip = openZip(bytes, fileName, maxBytes);
  const recordOf = (name: string): number => zip.directory.get(name) as number;
  const sizeOf = (name: string): number => u32le(bytes, recordOf(name) + 24);
  const isFlagged = (name: string): boolean => zip.directory.has(name) && (bytes[recordOf(name) + 8] & ENCRYPTED) > 0;
  const overruns = new Set<string>();

  const isBomb = (name: string): boolean => {
    const header = u32le(bytes, recordOf(name) + 42) + zip.shift;
    const from = header + 30 + u16le(bytes, header + 26) + u16le(bytes, header + 28);
    const packed = bytes.subarray(from, from + u32le(bytes, recordOf(name) + 20));
    const most = 2 * sizeOf(name) + OVERRUN_BYTES;
    return overruns.add(name).size > MAX_OVERRUNS || inflate(packed, most).produced > most;
  };

  const faultOf = (name: string): Fault | null => {
    // Phones ignored the flag, so an entry that has it is only locked if it cannot be read as it is.
    try {
      if (crc32(zip.entry(name) as Uint8Array) === u32le(bytes, recordOf(name) + 16)) return null;
      return isFlagged(name) ? "locked" : "altered";
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      if (isFlagged(name)) return "locked";
      if (error instanceof OversizeError && isBomb(name)) throw error;
      return "unreadable";
    }
  };

  const entry = (name: string): Uint8Array | null => {
    if (isFlagged(name) && faultOf(name)) throw needsPassword(fileName);
    return zip.entry(name);
  };
  return { ...zip, bytes, sizeOf, faultOf, entry };
}

export function needsPassword(fileName: string): FormatError {
  return new FormatError(`${fileName} is locked with a password. Unzip it with the password, and open what is inside.`);
}
