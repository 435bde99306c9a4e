/** Images of any format, told apart by their bytes. PNG is built in; the other decoders register when their part loads. */
import { u16be, u32be } from "../bytes.ts";
import { FormatError } from "../format-error.ts";
import type { Bitmap } from "./bitmap.ts";
import { decodePng } from "./png.ts";

/** Each format but `png` is also the name of the part that decodes it. */
export type ImageFormat = "png" | "jpeg" | "gif" | "bmp";

const decoders: { [Format in ImageFormat]?: (bytes: Uint8Array) => Bitmap } = { png: decodePng };

/** The image is of a known format, whose part has not been loaded. */
export class MissingDecoderError extends FormatError {
  readonly part: ImageFormat;

  constructor(part: ImageFormat) {
    super(`The ${part} decoder is not loaded.`);
    this.part = part;
  }
}

export function registerDecoder(format: ImageFormat, decode: (bytes: Uint8Array) => Bitmap): void {
  decoders[format] = decode;
}

/** The format of an image that starts at `at`, or null. */
export function imageFormat(bytes: Uint8Array, at = 0): ImageFormat | null {
  const magic = u32be(bytes, at);
  if (magic === 0x89504e47) return "png";
  if (magic >>> 8 === 0xffd8ff) return "jpeg";
  if (magic === 0x47494638) return "gif";
  return u16be(bytes, at) === 0x424d ? "bmp" : null;
}

/** Decodes an image, or the first frame of one. Whatever follows it is ignored. Throws FormatError. */
export function decodeImage(bytes: Uint8Array): Bitmap {
  const format = imageFormat(bytes);
  if (!format) throw new FormatError("The data is not a PNG, JPEG, GIF or BMP image.");
  const decode = decoders[format];
  if (!decode) throw new MissingDecoderError(format);
  return decode(bytes);
}
