/** Compresses a state's sections. A block that snapshots share is compressed once. */
import { deflateSync } from "fflate";
import { concat, u32le } from "../formats/bytes.ts";
import { inflate } from "../formats/inflate.ts";
import { expect } from "./graph.ts";

/** More than a game's whole heap. */
const MAX_SECTION_BYTES = 256 << 20;

const packedBlocks = new WeakMap<Uint8Array, Uint8Array>();

/** The size, and then the bytes deflated. */
export function pack(bytes: Uint8Array): Uint8Array {
  const { length } = bytes;
  return concat([
    Uint8Array.of(length, length >> 8, length >> 16, length >> 24),
    deflateSync(bytes, { level: 1, mem: 4 }),
  ]);
}

export function unpack(section: Uint8Array): Uint8Array {
  const size = u32le(section, 0);
  expect(size >= 0 && size <= MAX_SECTION_BYTES, "it is too large");
  const { data, produced } = inflate(section.subarray(4), size);
  expect(produced === size, "a section is cut short");
  return data;
}

export function isPacked(block: Uint8Array): boolean {
  return packedBlocks.has(block);
}

export function packBlock(block: Uint8Array): Uint8Array {
  if (!packedBlocks.has(block)) packedBlocks.set(block, pack(block));
  return packedBlocks.get(block) as Uint8Array;
}

export function unpackBlock(section: Uint8Array): Uint8Array {
  const block = unpack(section);
  packedBlocks.set(block, section);
  return block;
}
