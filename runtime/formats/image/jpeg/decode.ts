/** JPEG, baseline and progressive: its segments, and its colours. */
import { u16be, u32be } from "../../bytes.ts";
import { FormatError } from "../../format-error.ts";
import { type Bitmap, damaged, OPAQUE } from "../bitmap.ts";
import { BitReader, type HuffmanTable } from "./bits.ts";
import { type Frame, readFrame } from "./frame.ts";
import { componentSamples } from "./samples.ts";
import { Scan } from "./scan.ts";

const BASELINE_FRAME = 0xc0;
const PROGRESSIVE_FRAME = 0xc2;
const HUFFMAN_TABLES = 0xc4;
const LAST_FRAME_TYPE = 0xcf;
const FIRST_RESTART = 0xd0;
const START_OF_IMAGE = 0xd8;
const END_OF_IMAGE = 0xd9;
const START_OF_SCAN = 0xda;
const QUANTISERS = 0xdb;
const RESTART_INTERVAL = 0xdd;
const ADOBE = 0xee;
/** "Adob", which opens that segment. */
const ADOBE_TAG = 0x41646f62;
/** Encoders write about ten. A scan of a few bytes can cost a pass over the whole image. */
const MAX_SCANS = 64;

export function decodeJpeg(bytes: Uint8Array): Bitmap {
  const huffman = new Map<number, HuffmanTable>();
  const quantisers = new Map<number, Uint16Array>();
  let frame: Frame | null = null;
  let restartInterval = 0;
  let adobeTransform: number | null = null;
  let scans = 0;

  for (let at = 2; at < bytes.length - 1; ) {
    const marker = bytes[at + 1];
    const isBare = marker < BASELINE_FRAME || marker === 0xff || (marker >= FIRST_RESTART && marker < START_OF_IMAGE);
    if (bytes[at] !== 0xff || isBare) {
      at++;
      continue;
    }
    if (marker === END_OF_IMAGE || marker === START_OF_IMAGE) break;
    const end = at + 2 + Math.max(2, u16be(bytes, at + 2));
    const body = bytes.subarray(at + 4, end);
    at = end;

    if (marker === HUFFMAN_TABLES) readHuffmanTables(body, huffman);
    else if (marker === QUANTISERS) readQuantisers(body, quantisers);
    else if (marker === RESTART_INTERVAL) restartInterval = u16be(body, 0);
    else if (marker === ADOBE && u32be(body, 0) === ADOBE_TAG) adobeTransform = body[11];
    else if (marker <= PROGRESSIVE_FRAME) frame ??= readFrame(body, marker === PROGRESSIVE_FRAME);
    else if (marker <= LAST_FRAME_TYPE) throw new FormatError("The JPEG is lossless or arithmetic, as no phone's was.");
    else if (marker === START_OF_SCAN) {
      if (!frame || ++scans > MAX_SCANS) damaged("its scans are out of order");
      const reader = new BitReader(bytes, at);
      new Scan(frame, body, huffman, reader).decode(restartInterval);
      at = reader.at;
    }
  }
  if (!frame || scans === 0) damaged("it has no pixels");
  return toBitmap(frame, quantisers, adobeTransform);
}

function readHuffmanTables(body: Uint8Array, tables: Map<number, HuffmanTable>): void {
  for (let at = 0; at < body.length; ) {
    const end = body.subarray(at + 1, at + 17).reduce((sum, count) => sum + count, at + 17);
    if (end > body.length) damaged("a Huffman table is cut short");
    tables.set(body[at], body.subarray(at + 1, end));
    at = end;
  }
}

function readQuantisers(body: Uint8Array, quantisers: Map<number, Uint16Array>): void {
  for (let at = 0; at < body.length; ) {
    const isWide = body[at] >> 4 !== 0;
    const table = new Uint16Array(64).map((_, i) => (isWide ? u16be(body, at + 1 + 2 * i) : body[at + 1 + i]));
    quantisers.set(body[at] & 15, table);
    at += isWide ? 129 : 65;
  }
}

function toBitmap(frame: Frame, quantisers: Map<number, Uint16Array>, adobeTransform: number | null): Bitmap {
  const { width, height, components } = frame;
  const [first, second = first, third = first, black] = components.map((component) =>
    componentSamples(frame, component, quantisers.get(component.quantiser) ?? damaged("a quantiser is missing")),
  );
  const names = String.fromCharCode(...components.map(({ id }) => id));
  const isLuma = names.length > 1 && (adobeTransform === null ? !black && names !== "RGB" : adobeTransform > 0);

  const pixels = new Int32Array(width * height);
  const rgb = new Uint8ClampedArray(3);
  for (let i = 0; i < pixels.length; i++) {
    const blue = second[i] - 128;
    const red = third[i] - 128;
    rgb[0] = isLuma ? first[i] + 1.402 * red : first[i];
    rgb[1] = isLuma ? first[i] - 0.344136 * blue - 0.714136 * red : second[i];
    rgb[2] = isLuma ? first[i] + 1.772 * blue : third[i];
    // Adobe stores inks inverted, and inverts them once more on the way to luma and chroma.
    if (black) for (let c = 0; c < 3; c++) rgb[c] = ((isLuma ? 255 - rgb[c] : rgb[c]) * black[i]) / 255;
    pixels[i] = OPAQUE | (rgb[0] << 16) | (rgb[1] << 8) | rgb[2];
  }
  return { width, height, pixels };
}
