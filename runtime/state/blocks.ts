/** Copies typed arrays for snapshots. An array that has not changed since the last one shares its copy. */

/** From this size on, it pays to look for a twin: a buffer and the screen that it was flushed to are alike. */
const TWIN_BYTES = 4096;

const lastCopies = new WeakMap<ArrayBufferView, Uint8Array>();
const unchanging = new WeakSet<ArrayBufferView>();

/** Promises that nothing will write to an array again, so that it is never compared. */
export function markUnchanging(array: ArrayBufferView): void {
  unchanging.add(array);
}

export function isUnchanging(block: Uint8Array): boolean {
  return unchanging.has(block);
}

/** Says that a restored array was filled from a block. */
export function markCopied(array: ArrayBufferView, block: Uint8Array): void {
  lastCopies.set(array, block);
}

/** The blocks of one snapshot. */
export class Blocks {
  readonly list: Uint8Array[] = [];
  readonly #indexes = new Map<Uint8Array, number>();
  readonly #large: Uint8Array[] = [];

  /** The index of a block with the array's contents. */
  add(array: ArrayBufferView): number {
    let block = lastCopies.get(array);
    if (!block || !unchanging.has(array)) {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      if (!block || !areEqual(block, bytes)) block = this.#copy(bytes, unchanging.has(array));
      lastCopies.set(array, block);
      if (unchanging.has(array)) unchanging.add(block);
    }
    if (!this.#indexes.has(block)) this.#indexes.set(block, this.list.push(block) - 1);
    return this.#indexes.get(block) as number;
  }

  #copy(bytes: Uint8Array, mayShare: boolean): Uint8Array {
    if (mayShare && bytes.byteOffset === 0) return bytes;
    if (bytes.length < TWIN_BYTES) return bytes.slice();
    const block = this.#large.find((other) => areEqual(other, bytes)) ?? bytes.slice();
    this.#large.push(block);
    return block;
  }
}

/** Below this, making two more views costs more than they save. */
const WORDWISE_BYTES = 256;

function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  let at = 0;
  if (a.length >= WORDWISE_BYTES && (a.byteOffset | b.byteOffset) % 4 === 0) {
    const count = a.length >> 2;
    const [x, y] = [a, b].map(({ buffer, byteOffset }) => new Int32Array(buffer, byteOffset, count));
    for (let i = 0; i < count; i++) if (x[i] !== y[i]) return false;
    at = count * 4;
  }
  while (at < a.length && a[at] === b[at]) at++;
  return at === a.length;
}
