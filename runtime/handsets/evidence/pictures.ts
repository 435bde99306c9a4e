/** What a suite's images tell of its screen: their sizes, and whether any has colour. */
import { u16be, u16le, u32be } from "../../formats/bytes.ts";
import { imageFormat } from "../../formats/image/decode.ts";
import type { ScreenSize } from "../../formats/screen-size.ts";
import { type CountedSize, tally } from "./sizes.ts";

export interface PictureEvidence {
  /** Of its images, also those that lie inside other files. */
  readonly images: readonly CountedSize[];
  /** What look like sizes in files of the game's own format. Any of them may be chance. */
  readonly packed: readonly CountedSize[];
  /** Whether it has images, and all of them have one bit to a pixel. */
  readonly oneBit: boolean;
  /** The width of its icon, or 0. */
  readonly iconWidth: number;
}

const IHDR = 0x49484452;
const IDAT = 0x49444154;
const ZLIB_HEADERS = [0x7801, 0x785e, 0x789c, 0x78da];
/** A packed image's size lies within this many bytes of the start of its file, or before its compressed pixels. */
const HEADER_BYTES = 8;
/** The widths of the screens of the years when a suite had to be packed so tightly. */
const PACKED_WIDTHS = [96, 101, 120, 128, 132, 176];

export class PictureReader {
  readonly #images: ScreenSize[] = [];
  readonly #packed: ScreenSize[] = [];
  readonly #depths = new Set<number>();
  #iconWidth = 0;

  /** Takes in any file but a class.  */
  add(bytes: Uint8Array, isIcon: boolean): void {
    const format = imageFormat(bytes);
    const keep = (size: ScreenSize | null, depth: number): void => {
      if (isIcon) this.#iconWidth = size?.width ?? 0;
      else if (size) this.#images.push(size);
      this.#depths.add(depth);
    };
    if (format && format !== "png") keep(imageSize(bytes, format), 8);
    if (!format) this.#addPacked(bytes, 0);
    for (let at = 0; at < bytes.length; at++) {
      if (bytes[at] === 0x49 && u32be(bytes, at) === IHDR) {
        keep({ width: u32be(bytes, at + 4), height: u32be(bytes, at + 8) }, bytes[at + 12]);
        if (format) return;
      } else if (bytes[at] === 0x78 && !format && ZLIB_HEADERS.includes(u16be(bytes, at))) {
        if (u32be(bytes, at - 4) !== IDAT) this.#addPacked(bytes, at - HEADER_BYTES);
      }
    }
  }

  result(): PictureEvidence {
    const oneBit = this.#depths.size === 1 && this.#depths.has(1);
    return { images: tally(this.#images), packed: tally(this.#packed), oneBit, iconWidth: this.#iconWidth };
  }

  /** To save room, games stripped a PNG down to its size, in bytes or in 16-bit numbers, and its compressed pixels. */
  #addPacked(bytes: Uint8Array, start: number): void {
    for (let at = start; at < start + HEADER_BYTES; at++) {
      if (!PACKED_WIDTHS.includes(bytes[at])) continue;
      this.#packed.push({ width: bytes[at], height: bytes[at + 1] || bytes[at + 2] });
    }
  }
}

/** The size in an image's header. */
function imageSize(bytes: Uint8Array, format: string): ScreenSize | null {
  if (format === "gif") return { width: u16le(bytes, 6), height: u16le(bytes, 8) };
  if (format === "bmp") return { width: u16le(bytes, 18), height: u16le(bytes, 22) };
  for (let at = 2; bytes[at] === 0xff; at += 2 + u16be(bytes, at + 2)) {
    const isFrame = bytes[at + 1] >= 0xc0 && bytes[at + 1] <= 0xc2;
    if (isFrame) return { width: u16be(bytes, at + 7), height: u16be(bytes, at + 5) };
  }
  return null;
}
