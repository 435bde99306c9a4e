/** Reads a texture from a BMP file, and marks the texels that have the first entry of its palette. */

import { u16le, u32le } from "../../../formats/bytes.ts";
import { FormatError } from "../../../formats/format-error.ts";
import type { Bitmap } from "../../../formats/image/bitmap.ts";
import { decodeBmp } from "../../../formats/image/bmp.ts";

const FILE_HEADER = 14;
const OS2_HEADER = 12;
const RGB = 0xffffff;

/** Marked texels keep their colour and have an alpha of 0. Every other one is opaque. */
export function readKeyedBmp(bytes: Uint8Array): Bitmap {
  if (String.fromCharCode(bytes[0], bytes[1]) !== "BM") throw new FormatError("The texture is not a BMP file.");
  const bitmap = decodeBmp(bytes);
  const { pixels } = bitmap;
  const headerSize = u32le(bytes, FILE_HEADER);
  let other = pixels;
  if (u16le(bytes, headerSize === OS2_HEADER ? 24 : 28) <= 8) {
    // Another entry may hold the same colour, so the key's texels are found as those that change when it does.
    const changed = Uint8Array.from(bytes);
    changed[FILE_HEADER + headerSize] ^= 1;
    other = decodeBmp(changed).pixels;
  }
  for (let i = 0; i < pixels.length; i++) pixels[i] = pixels[i] === other[i] ? pixels[i] | ~RGB : pixels[i] & RGB;
  return bitmap;
}
