/** What the three classes that are made from files share. */

import { FormatError } from "../../formats/format-error.ts";
import { RuntimeException } from "../../java/lang/throwable.ts";
import { SLOW_STEP, work } from "../../raster/work.ts";
import { copyRange, readResource } from "../common/data.ts";

/** The bytes of a game's file of this name, or a copy of the array. */
export function bytesOf(source: string | Int8Array): Uint8Array {
  return typeof source === "string" ? readResource(source) : copyRange(source);
}

/** The API reports a damaged file with a RuntimeException. */
export function parse<Parsed>(read: (bytes: Uint8Array) => Parsed, bytes: Uint8Array): Parsed {
  work.done += bytes.length * SLOW_STEP;
  try {
    return read(bytes);
  } catch (error) {
    throw error instanceof FormatError ? new RuntimeException(error.message) : error;
  }
}
