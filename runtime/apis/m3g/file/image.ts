/** Makes an `Image2D` of an image file, in the format that suits the file. */

import { u32be } from "../../../formats/bytes.ts";
import { decodeImage, imageFormat } from "../../../formats/image/decode.ts";
import { swapRedAndBlue } from "../../../raster/rgba.ts";
import { SLOW_STEP, work } from "../../../raster/work.ts";
import { Image2D } from "../appearance/image-2d.ts";

/** Where a PNG has its first chunk and its colour type, and the bits of that type. */
const [FIRST_CHUNK, COLOUR_TYPE, HAS_COLOUR, HAS_ALPHA] = [8, 25, 2, 4];
const TRNS = 0x74524e53;
const IDAT = 0x49444154;

export function readImageFile(bytes: Uint8Array): Image2D {
  const { width, height, pixels } = decodeImage(bytes);
  const isPng = imageFormat(bytes) === "png";
  const hasAlpha = isPng ? pngHasAlpha(bytes) : pixels.some((pixel) => pixel >> 24 !== -1);
  const opaqueFormat = isPng && !(bytes[COLOUR_TYPE] & HAS_COLOUR) ? Image2D.LUMINANCE : Image2D.RGB;
  // Each format with alpha comes next after the one without.
  const image = new Image2D(opaqueFormat + +hasAlpha, width, height);
  image._convert(pixels.map(swapRedAndBlue));
  image._isMutable = false;
  work.done += pixels.length * SLOW_STEP;
  return image;
}

function pngHasAlpha(bytes: Uint8Array): boolean {
  for (let at = FIRST_CHUNK; at < bytes.length && u32be(bytes, at + 4) !== IDAT; at += 12 + u32be(bytes, at)) {
    if (u32be(bytes, at + 4) === TRNS) return true;
  }
  return (bytes[COLOUR_TYPE] & HAS_ALPHA) !== 0;
}
