/** Compresses a state's sections. Each starts with its size and its method, as two words. */
import { deflateSync } from "fflate";
import { concat, u32le } from "../formats/bytes.ts";
import { inflate } from "../formats/inflate.ts";
import { isUnchanging } from "./blocks.ts";
import { expect } from "./graph.ts";
import { packWords, unpackWords } from "./word-packing.ts";

const STORED = 0;
const DEFLATED = 1;
const WORDS = 2;
const HEAD_BYTES = 8;
/** More than a game's whole heap. */
const MAX_SECTION_BYTES = 256 << 20;

/** Snapshots share the blocks that have not changed, so each is compressed once. */
const packedBlocks = new WeakMap<Uint8Array, Uint8Array>();

/** `quick` is for a state that is written every few seconds, and soon replaced. */
export function pack(bytes: Uint8Array, quick: boolean): Uint8Array {
  return section(bytes, quick ? STORED : DEFLATED);
}

export function isPacked(block: Uint8Array): boolean {
  return packedBlocks.has(block);
}

/** An image that never changes is in every later state, so it is always worth deflating. */
export function packBlock(block: Uint8Array, quick = false): Uint8Array {
  const method = !quick || isUnchanging(block) ? DEFLATED : block.length % 4 === 0 ? WORDS : STORED;
  const known = packedBlocks.get(block);
  if (known && (quick || u32le(known, 4) === DEFLATED)) return known;
  packedBlocks.set(block, section(block, method));
  return packedBlocks.get(block) as Uint8Array;
}

export function unpack(packed: Uint8Array): Uint8Array {
  const size = u32le(packed, 0);
  const method = u32le(packed, 4);
  const body = packed.subarray(HEAD_BYTES);
  expect(size >= 0 && size <= MAX_SECTION_BYTES, "it is too large");
  if (method === WORDS) return new Uint8Array(unpackWords(new Int32Array(body.slice().buffer), size >> 2).buffer);
  expect(method === STORED || method === DEFLATED, "a section is packed in an unknown way");
  const { data, produced } = method === STORED ? { data: body.slice(), produced: body.length } : inflate(body, size);
  expect(produced === size, "a section is cut short");
  return data;
}

export function unpackBlock(packed: Uint8Array): Uint8Array {
  const block = unpack(packed);
  packedBlocks.set(block, packed);
  return block;
}

function section(bytes: Uint8Array, method: number): Uint8Array {
  const head = new Uint8Array(Int32Array.of(bytes.length, method).buffer);
  if (method !== WORDS) return concat([head, method === STORED ? bytes : deflateSync(bytes, { level: 1 })]);
  const words = packWords(new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2));
  return concat([head, new Uint8Array(words.buffer, 0, words.byteLength)]);
}
