/** One file that the player has brought: reading it, and saying why it was refused. */
import { FormatError } from "../../formats/format-error.ts";
import { MAX_FILE_BYTES } from "../../formats/zip.ts";

/** A file that has been found and not yet read. */
export interface Source {
  /** With the folders and archives that it is in. */
  readonly name: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export interface Refusal {
  readonly name: string;
  readonly cause: string;
}

const MB = 1024 * 1024;
/** A collection or a backup is held in memory while it is added. */
export const MAX_COLLECTION_BYTES = 1024 * MB;

/** What to tell the player of an error that a file has caused. */
export function refusal(name: string, error: unknown): Refusal {
  const { name: kind, message } = error as Error;
  const cause = kind === "QuotaExceededError" ? "this browser's storage is full." : message;
  return { name, cause: error instanceof FormatError ? message : `${name} could not be added: ${cause}` };
}

/** Reads a file, unless it is too large to be a game, a JAD or saves. */
export function readSource(source: Source, limit = MAX_FILE_BYTES): Promise<Uint8Array> {
  if (source.size > limit) throw new FormatError(`${source.name} is too large: it is over ${limit / MB} MB.`);
  return source.read();
}

export function sourceOf(file: File, name = file.webkitRelativePath || file.name): Source {
  const unreadable = (): never => {
    throw new FormatError(`${name} cannot be read. If it is a folder, choose the files inside it.`);
  };
  return { name, size: file.size, read: () => file.arrayBuffer().then((bytes) => new Uint8Array(bytes), unreadable) };
}
