/** Splits the body of a SMAF file, or of one of its tracks, into chunks. */
import { u32be } from "../../bytes.ts";

export interface Chunk {
  /** Four characters. For a track or a wave, the last is its number and not a letter. */
  readonly tag: string;
  readonly body: Uint8Array;
}

/** A file has a few dozen at most, and zeros would read as a chunk every eight bytes. */
const MAX_CHUNKS = 256;

/** The chunks from `start` on. One whose length is too great runs to the end. */
export function readChunks(bytes: Uint8Array, start: number): Chunk[] {
  const chunks: Chunk[] = [];
  for (let at = start; at + 8 <= bytes.length && chunks.length < MAX_CHUNKS; ) {
    const tag = String.fromCharCode(...bytes.subarray(at, at + 4));
    const body = bytes.subarray(at + 8, at + 8 + u32be(bytes, at + 4));
    chunks.push({ tag, body });
    at += 8 + body.length;
  }
  return chunks;
}

/** The body of the first chunk with this tag, which is empty if there is none. */
export function bodyOf(chunks: readonly Chunk[], tag: string): Uint8Array {
  return chunks.find((chunk) => chunk.tag === tag)?.body ?? new Uint8Array();
}
