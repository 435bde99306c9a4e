/** Reads a stream to its end, for the classes that take a whole file from one. */

import { concat, unsigned } from "../../formats/bytes.ts";
import { work } from "../../raster/work.ts";
import type { InputStream } from "./input-stream.ts";

const PIECE_BYTES = 4096;

export function readAll(stream: InputStream): Uint8Array {
  const pieces: Uint8Array[] = [];
  for (;;) {
    const piece = new Int8Array(PIECE_BYTES);
    const count = stream.read(piece, 0, PIECE_BYTES);
    if (!(count > 0)) return concat(pieces);
    work.done += count;
    pieces.push(unsigned(piece).slice(0, count));
  }
}
