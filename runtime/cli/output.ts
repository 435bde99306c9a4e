/** Writes the command line's files and streams. */
import { accessSync, constants, realpathSync, renameSync, statSync, writeFileSync, writeSync } from "node:fs";
import { dirname, extname } from "node:path";
import { FormatError } from "../formats/format-error.ts";

export const STDOUT = 1;
export const STDERR = 2;

const GAME_FILES = [".cart", ".html", ".jar", ".jad", ".java", ".mf", ".ts"];

/** Refuses a path before the work that would be lost on it. */
export function checkWritable(path: string): void {
  if (path === "") throw new FormatError("The name of a file to write is empty.");
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    accessSync(stats ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw unwritable(path, error);
  }
}

/** Refuses the name of another kind of file, which is a slip that would replace a game or its source. */
export function checkKind(path: string, extension: string): void {
  const given = extname(path).toLowerCase();
  if (given === extension || !GAME_FILES.includes(given)) return;
  throw new FormatError(`${path} is the wrong name for what this command writes. End it in ${extension}.`);
}

/** Replaces a file in one step, so that a failure leaves the old one whole. */
export function writeOutput(path: string, contents: string | Uint8Array): void {
  try {
    // A new file has nothing to lose, and a device such as /dev/stdout cannot be replaced.
    if (!statSync(path, { throwIfNoEntry: false })?.isFile() || path.startsWith("/dev/")) {
      writeFileSync(path, contents);
      return;
    }
    const target = realpathSync(path);
    writeFileSync(`${target}.${process.pid}.tmp`, contents);
    renameSync(`${target}.${process.pid}.tmp`, target);
  } catch (error) {
    throw unwritable(path, error);
  }
}

/** Writes a line now. A run never returns to the event loop, where a stream would hold its lines back. */
export function writeLine(descriptor: number, text: string): void {
  const bytes = Buffer.from(`${text}\n`);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (error) {
      // A full pipe is waited for. A closed one, as after `| head`, takes nothing more.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export function kilobytes(bytes: number): string {
  return `${(bytes / 1024).toFixed(1)} KiB`;
}

function unwritable(path: string, error: unknown): FormatError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  const causes: Record<string, string> = {
    ENOENT: `there is no folder ${dirname(path)}`,
    ENOTDIR: `${dirname(path)} is not a folder`,
    EISDIR: "it is a folder",
    EACCES: "permission is denied",
    ENOSPC: "the disk is full",
  };
  return new FormatError(`${path} cannot be written: ${causes[code] ?? message}.`);
}
