/** The first frame of a GIF. */
import { concat, u16le, u32be } from "../bytes.ts";
import { type Bitmap, checkSize, damaged, OPAQUE } from "./bitmap.ts";

const EXTENSION = 0x21;
const GRAPHIC_CONTROL = 0xf9;
const IMAGE = 0x2c;
const HAS_PALETTE = 0x80;
const INTERLACED = 0x40;
const MAX_CODE_BITS = 12;
/** The first row of each pass, and the step between rows. */
const INTERLACE = [
  [0, 8],
  [4, 8],
  [2, 4],
  [1, 2],
];

export function decodeGif(bytes: Uint8Array): Bitmap {
  let at = 13;
  const palette = new Int32Array(256).fill(OPAQUE);
  const readPalette = (flags: number): void => {
    const count = flags & HAS_PALETTE ? 2 << (flags & 7) : 0;
    for (let i = 0; i < count; i++, at += 3) palette[i] = OPAQUE | (u32be(bytes, at) >>> 8);
  };
  const readBlocks = (): Uint8Array => {
    const blocks: Uint8Array[] = [];
    for (; bytes[at] > 0; at += bytes[at] + 1) blocks.push(bytes.subarray(at + 1, at + 1 + bytes[at]));
    at++;
    return concat(blocks);
  };

  readPalette(bytes[10]);
  let transparent = -1;
  while (bytes[at] !== IMAGE) {
    if (at >= bytes.length) damaged("it has no frame");
    // Some encoders leave stray bytes between blocks.
    if (bytes[at++] !== EXTENSION) continue;
    const label = bytes[at++];
    const body = readBlocks();
    if (label === GRAPHIC_CONTROL && body[0] & 1) transparent = body[3];
  }

  const [left, top, columns, rows] = [1, 3, 5, 7].map((offset) => u16le(bytes, at + offset));
  const flags = bytes[at + 9];
  // As in browsers, the picture grows to hold a frame that is larger than the header says.
  const width = Math.max(u16le(bytes, 6), left + columns);
  const height = Math.max(u16le(bytes, 8), top + rows);
  checkSize(width, height);
  at += 10;
  readPalette(flags);
  if (transparent >= 0) palette[transparent] &= ~OPAQUE;
  const symbolBits = bytes[at++];
  const indices = expand(readBlocks(), symbolBits, columns * rows);

  const pixels = new Int32Array(width * height);
  let from = 0;
  for (const [first, step] of flags & INTERLACED ? INTERLACE : [[0, 1]]) {
    for (let y = first; y < rows; y += step) {
      for (let x = 0; x < columns; x++) pixels[(top + y) * width + left + x] = palette[indices[from++]];
    }
  }
  return { width, height, pixels };
}

/** LZW. Every string in the dictionary has been written before, so an entry is a place in the output and a length. */
function expand(packed: Uint8Array, symbolBits: number, size: number): Uint8Array {
  if (!(symbolBits >= 1 && symbolBits <= 8)) damaged("its code size is invalid");
  const clear = 1 << symbolBits;
  const end = clear + 1;
  const output = new Uint8Array(size);
  const starts = new Int32Array(1 << MAX_CODE_BITS);
  const lengths = new Int32Array(1 << MAX_CODE_BITS);
  /** The newest entry. It is whole once the first symbol of the next string has been written after it. */
  let newest = end;
  let position = 0;
  for (let written = 0; written < size; ) {
    const bits = Math.min(32 - Math.clz32(newest), MAX_CODE_BITS);
    const byte = position >> 3;
    const code = ((u16le(packed, byte) | (packed[byte + 2] << 16)) >> (position & 7)) & ((1 << bits) - 1);
    position += bits;
    if (position > packed.length * 8 || code === end || code > newest) damaged("its pixels are cut short or corrupt");
    if (code === clear) {
      newest = end;
      continue;
    }
    const length = code < clear ? 1 : lengths[code];
    if (code < clear) output[written] = code;
    else for (let i = 0; i < length; i++) output[written + i] = output[starts[code] + i];
    if (newest < starts.length - 1) {
      starts[++newest] = written;
      lengths[newest] = length + 1;
    }
    written += length;
  }
  return output;
}
