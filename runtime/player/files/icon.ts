/** Makes a suite's icon fit the menu of games. */

import type { Bitmap } from "../../formats/image/bitmap.ts";
import { decodeImage } from "../../formats/image/decode.ts";
import { encodePng } from "../../formats/image/png-writer.ts";
import type { Suite } from "../../formats/suite.ts";

const ICON_SIZE = 24;

/** Each new pixel is the mean of those it covers, weighted by alpha so that hidden colours do not bleed in. */
export function shrink({ width, height, pixels }: Bitmap, size: number): Bitmap {
  const factor = Math.max(1, width / size, height / size);
  const across = Math.max(1, Math.round(width / factor));
  const down = Math.max(1, Math.round(height / factor));
  const sums = Array.from({ length: across * down }, () => ({ count: 0, alpha: 0, red: 0, green: 0, blue: 0 }));
  pixels.forEach((pixel, at) => {
    const row = Math.floor((Math.floor(at / width) * down) / height);
    const sum = sums[row * across + Math.floor(((at % width) * across) / width)];
    const alpha = pixel >>> 24;
    sum.count++;
    sum.alpha += alpha;
    sum.red += ((pixel >> 16) & 255) * alpha;
    sum.green += ((pixel >> 8) & 255) * alpha;
    sum.blue += (pixel & 255) * alpha;
  });
  const means = Int32Array.from(
    sums,
    ({ count, alpha, red, green, blue }) =>
      ((alpha / count) << 24) | ((red / alpha) << 16) | ((green / alpha) << 8) | (blue / alpha),
  );
  return { width: across, height: down, pixels: means };
}

/** Null if the suite has no icon or a damaged one, which is no reason to refuse the game. */
export function menuIcon(suite: Suite): Uint8Array | null {
  try {
    const bytes = suite.icon && suite.resource(suite.icon);
    return bytes ? encodePng(shrink(decodeImage(bytes), ICON_SIZE)) : null;
  } catch {
    return null;
  }
}
