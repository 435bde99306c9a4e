/** PNG in every depth and colour type. Like a phone, it ignores checksums, gamma and a missing end. */
import { concat, u16be, u32be } from "../bytes.ts";
import { inflate } from "../inflate.ts";
import { fromCodes } from "../text.ts";
import { type Bitmap, checkSize, damaged, OPAQUE } from "./bitmap.ts";

const INDEXED = 3;
/** Samples in a pixel, by colour type: grey, RGB, indexed, grey and alpha, RGBA. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** The first column and row of each pass, and the steps between them. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface Chunks {
  header: Uint8Array;
  palette: Uint8Array;
  transparency: Uint8Array;
  data: Uint8Array;
}

/** Gives the ARGB of pixel `x` of the row that starts at `row`. */
type PixelReader = (row: number, x: number) => number;

export function decodePng(bytes: Uint8Array): Bitmap {
  const chunks = readChunks(bytes);
  const { header } = chunks;
  const width = u32be(header, 0);
  const height = u32be(header, 4);
  checkSize(width, height);
  const depth = header[8];
  const channels = CHANNELS[header[9]];
  const depths = channels > 1 ? [8, 16] : header[9] === INDEXED ? [1, 2, 4, 8] : [1, 2, 4, 8, 16];
  if (!channels || !depths.includes(depth)) damaged("its colour type is unknown");

  const passes = (header[12] ? ADAM7 : [[0, 0, 1, 1]]).map(([left, top, stepX, stepY]) => {
    const columns = Math.ceil((width - left) / stepX);
    const rows = columns && Math.ceil((height - top) / stepY);
    return { left, top, stepX, stepY, columns, rows, stride: Math.ceil((columns * channels * depth) / 8) + 1 };
  });
  const size = passes.reduce((sum, pass) => sum + pass.rows * pass.stride, 0);
  const ZLIB_HEADER = 2;
  const { data, produced } = inflate(chunks.data.subarray(ZLIB_HEADER), size);
  if (produced < size) damaged("its pixels are cut short or corrupt");

  const pixels = new Int32Array(width * height);
  const read = pixelReader(data, chunks, depth, channels);
  let row = 1;
  for (const { left, top, stepX, stepY, columns, rows, stride } of passes) {
    for (let y = 0; y < rows; y++, row += stride) {
      unfilter(data, row, stride - 1, y ? stride : 0, (channels * depth + 7) >> 3);
      let to = (top + y * stepY) * width + left;
      for (let x = 0; x < columns; x++, to += stepX) pixels[to] = read(row, x);
    }
  }
  return { width, height, pixels };
}

function readChunks(bytes: Uint8Array): Chunks {
  const none = bytes.subarray(0, 0);
  const chunks = { header: none, palette: none, transparency: none };
  const data: Uint8Array[] = [];
  for (let at = 8; at < bytes.length; at += u32be(bytes, at) + 12) {
    const type = fromCodes(bytes.subarray(at + 4, at + 8));
    const body = bytes.subarray(at + 8, at + 8 + u32be(bytes, at));
    // An image that lacks its end chunk may be followed by anything.
    if (type === "IEND" || !/^[a-z]{4}$/i.test(type)) break;
    if (type === "IHDR") chunks.header = body;
    if (type === "PLTE") chunks.palette = body;
    if (type === "tRNS") chunks.transparency = body;
    if (type === "IDAT" && body.length) data.push(body);
  }
  return { ...chunks, data: concat(data) };
}

/** Undoes a row's filter in place. `above` is the distance to the row above, or 0 for the first row of a pass. */
function unfilter(data: Uint8Array, row: number, length: number, above: number, step: number): void {
  const filter = data[row - 1];
  if (filter > 4) damaged("a row has an unknown filter");
  if (filter === 0) return;
  for (let i = row; i < row + length; i++) {
    const hasLeft = i - step >= row;
    const left = hasLeft ? data[i - step] : 0;
    const up = above && data[i - above];
    if (filter === 4) data[i] += paeth(left, up, hasLeft ? above && data[i - above - step] : 0);
    else data[i] += filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
  }
}

function paeth(left: number, up: number, corner: number): number {
  const toLeft = Math.abs(up - corner);
  const toUp = Math.abs(left - corner);
  const toCorner = Math.abs(left + up - 2 * corner);
  return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
}

function pixelReader(data: Uint8Array, chunks: Chunks, depth: number, channels: number): PixelReader {
  const { header, palette, transparency } = chunks;
  const max = (1 << depth) - 1;
  const sample = (row: number, i: number): number =>
    depth > 8 ? u16be(data, row + 2 * i) : (data[row + ((i * depth) >> 3)] >> (8 - depth - ((i * depth) & 7))) & max;

  if (header[9] === INDEXED) {
    if (palette.length === 0) damaged("it has no palette");
    const colours = new Int32Array(256).map((_, i) => ((transparency[i] ?? 255) << 24) | (u32be(palette, 3 * i) >>> 8));
    return (row, x) => colours[sample(row, x)];
  }

  const scale = 255 / max;
  const level = (value: number): number => (value * scale + 0.5) | 0;
  // Grey is read as three equal channels.
  const step = channels > 2 ? 1 : 0;
  const key = [0, 1, 2].map((i) => (transparency.length ? u16be(transparency, 2 * i * step) & max : -1));
  return (row, x) => {
    const first = x * channels;
    const red = sample(row, first);
    const green = sample(row, first + step);
    const blue = sample(row, first + 2 * step);
    const rgb = (level(red) << 16) | (level(green) << 8) | level(blue);
    if (channels % 2 === 0) return (level(sample(row, first + channels - 1)) << 24) | rgb;
    return red === key[0] && green === key[1] && blue === key[2] ? rgb : OPAQUE | rgb;
  };
}
