/** com.motorola.game.PaletteImage. */
import { signed, u32be } from "../../formats/bytes.ts";
import { imageFormat } from "../../formats/image/decode.ts";
import { ByteArrayInputStream } from "../../java/io/byte-array-input-stream.ts";
import { checkArgument, checkIndex, checkRange } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { IOException } from "../../java/lang/throwable.ts";
import { Image } from "../../midp/lcdui/image.ts";
import { copyRange, readResource } from "../common/data.ts";
import { BLACK, imageFrom, TRANSPARENT } from "../common/pixels.ts";

/** Where a PNG states its colour type, and the type that has a palette. */
const COLOUR_TYPE = 25;
const INDEXED = 3;
const PLTE = 0x504c5445;
const MAX_COLOURS = 256;

/** A PNG with a palette whose colours can be changed. They are 0xRRGGBB. */
export class PaletteImage extends JavaObject {
  private readonly $width: number;
  private readonly $indices: Uint8Array;
  private readonly $palette: Int32Array;
  private $transparent = -1;

  /** From a file of the game. Throws IOException unless it is a PNG with a palette. */
  constructor(name: string);
  /** The same, from part of an array. */
  constructor(data: Int8Array, offset: number, length: number);
  constructor(source: string | Int8Array, offset?: number, length?: number) {
    super();
    const png = typeof source === "string" ? new Uint8Array(readResource(source)) : copyRange(source, offset, length);
    const entries = findPalette(png);
    const size = Math.min(MAX_COLOURS, Math.floor(entries.length / 3));
    this.$palette = new Int32Array(size).map((_, index) => u32be(entries, 3 * index) >>> 8);
    // With each colour's blue set to its own index, the usual decoder gives the indices.
    for (let index = 0; index < size; index++) entries[3 * index + 2] = index;
    const { width, pixels } = Image.createImage(new ByteArrayInputStream(signed(png)))._surface;
    this.$width = width;
    this.$indices = new Uint8Array(pixels);
  }

  /** A new immutable image in the present colours. */
  getImage(): Image {
    return imageFrom(this.$width, this.$indices.length / this.$width, (x, y) => {
      const index = this.$indices[y * this.$width + x];
      return index === this.$transparent ? TRANSPARENT : BLACK | this.$palette[index];
    });
  }

  /** The number of colours. */
  getPaletteSize(): number {
    return this.$palette.length;
  }

  /** A copy of the colours. */
  getPalette(): Int32Array {
    return this.$palette.slice();
  }

  /** Replaces every colour from the start of an array. */
  setPalette(colours: Int32Array): void {
    checkRange(colours, 0, this.$palette.length);
    const taken = colours.subarray(0, this.$palette.length);
    checkArgument(!taken.some((colour) => colour & BLACK), "A colour is 0 to 0xFFFFFF");
    this.$palette.set(taken);
  }

  /** One colour. */
  getPaletteEntry(index: number): number {
    checkIndex(index, this.$palette.length);
    return this.$palette[index];
  }

  /** Replaces one colour. Its top byte is ignored. */
  setPaletteEntry(index: number, colour: number): void {
    checkIndex(index, this.$palette.length);
    this.$palette[index] = colour & ~BLACK;
  }

  /** The index that is not drawn. At first it is -1 for none, whatever the file says. */
  getTransparentIndex(): number {
    return this.$transparent;
  }

  /** Chooses the index that is not drawn, or -1. */
  setTransparentIndex(index: number): void {
    if (index !== -1) checkIndex(index, this.$palette.length);
    this.$transparent = index;
  }
}

/** The body of the palette's chunk, in the same memory. */
function findPalette(png: Uint8Array): Uint8Array {
  if (imageFormat(png) === "png" && png[COLOUR_TYPE] === INDEXED) {
    for (let at = 8; at < png.length; at += u32be(png, at) + 12)
      if (u32be(png, at + 4) === PLTE) return png.subarray(at + 8, at + 8 + u32be(png, at));
  }
  throw new IOException("The data is not a PNG with a palette");
}
