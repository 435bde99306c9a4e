/** Scale2x, which doubles a picture and rounds the steps of its slopes without adding a colour. */
import type { ScreenSize } from "../../formats/screen-size.ts";

export interface Pixels extends ScreenSize {
  readonly pixels: Int32Array;
}

/**
 * Each pixel becomes four. One of those takes the colour of the two neighbours that meet at its corner, if they agree
 * and the slope between them is no part of a straight line. `spare` is written to if it has the right length.
 */
export function scale2x({ width, height, pixels }: Pixels, spare?: Int32Array): Pixels {
  const doubled = spare?.length === pixels.length * 4 ? spare : new Int32Array(pixels.length * 4);
  for (let y = 0, from = 0; y < height; y++) {
    const toAbove = y > 0 ? -width : 0;
    const toBelow = y < height - 1 ? width : 0;
    for (let x = 0, top = y * width * 4, bottom = top + width * 2; x < width; x++, from++) {
      const own = pixels[from];
      const above = pixels[from + toAbove];
      const below = pixels[from + toBelow];
      const left = x > 0 ? pixels[from - 1] : own;
      const right = x < width - 1 ? pixels[from + 1] : own;
      const sloped = above !== below && left !== right;
      doubled[top++] = sloped && left === above ? left : own;
      doubled[top++] = sloped && right === above ? right : own;
      doubled[bottom++] = sloped && left === below ? left : own;
      doubled[bottom++] = sloped && right === below ? right : own;
    }
  }
  return { width: width * 2, height: height * 2, pixels: doubled };
}
