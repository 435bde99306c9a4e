/**
 * LZ77 over 32-bit words. It is far quicker than deflate on pixels, and packs them less well.
 * The output is words too: a head with the count of literals in its upper half and of repeated words in its lower, the
 * literals, and then, if any are repeated, how far back they start.
 */
import { expect } from "./graph.ts";

const HASH_BITS = 12;
const MAX_COUNT = 0xffff;
/** A shorter repeat would not pay for its two words. */
const MIN_REPEAT = 3;

/** Where each three words were last seen. */
const lastSeen = new Int32Array(1 << HASH_BITS);

export function packWords(words: Int32Array): Int32Array {
  const { length } = words;
  const out = new Int32Array(length + 2 * Math.ceil(length / MAX_COUNT) + 2);
  let size = 0;
  let start = 0;
  const emit = (end: number, repeated: number, distance: number): void => {
    out[size++] = ((end - start) << 16) | repeated;
    while (start < end) out[size++] = words[start++];
    if (repeated > 0) out[size++] = distance;
    start += repeated;
  };
  lastSeen.fill(0);
  for (let at = 0; at < length - MIN_REPEAT; ) {
    const hash =
      Math.imul(words[at] ^ Math.imul(words[at + 1] ^ (words[at + 2] << 1), 0x85ebca6b), 0x9e3779b1) >>>
      (32 - HASH_BITS);
    const from = lastSeen[hash];
    const most = from < at ? Math.min(length - at, MAX_COUNT) : 0;
    lastSeen[hash] = at;
    let count = 0;
    while (count < most && words[from + count] === words[at + count]) count++;
    if (count >= MIN_REPEAT) {
      emit(at, count, at - from);
      at += count;
    } else if (++at - start >= MAX_COUNT - MIN_REPEAT) emit(at, 0, 0);
  }
  emit(length, 0, 0);
  return out.subarray(0, size);
}

export function unpackWords(packed: Int32Array, length: number): Int32Array {
  const words = new Int32Array(length);
  let at = 0;
  for (let next = 0; next < packed.length; ) {
    const head = packed[next++];
    const repeated = head & MAX_COUNT;
    const end = at + (head >>> 16);
    expect(end + repeated <= length, "a section is too long");
    while (at < end) words[at++] = packed[next++];
    const distance = repeated > 0 ? packed[next++] : 0;
    for (; at < end + repeated; at++) words[at] = words[at - distance];
  }
  expect(at === length, "a section is cut short");
  return words;
}
