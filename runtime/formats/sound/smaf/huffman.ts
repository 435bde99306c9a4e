/** Unpacks a compressed SMAF sequence: its length, a Huffman tree, and then the codes. */
import { u32be } from "../../bytes.ts";

type Tree = number | [zero: Tree, one: Tree];

/** A tree of 256 leaves has this many branches. */
const MAX_BRANCHES = 255;

export function unpackHuffman(bytes: Uint8Array): Uint8Array {
  let at = 32;
  let branches = 0;
  const bit = (): number => (bytes[at >> 3] >> (7 - (at++ & 7))) & 1;
  const readTree = (): Tree => {
    if (bit() && branches++ < MAX_BRANCHES) return [readTree(), readTree()];
    let value = 0;
    for (let i = 0; i < 8; i++) value = (value << 1) | bit();
    return value;
  };
  const root = readTree();
  const end = bytes.length * 8;
  const out = new Uint8Array(Math.min(u32be(bytes, 0), end));
  let length = 0;
  while (length < out.length && at < end) {
    let node = root;
    while (typeof node !== "number") node = node[bit()];
    out[length++] = node;
  }
  return out.subarray(0, length);
}
