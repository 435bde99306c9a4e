/** Two frames beside each other, with a third panel that marks where they differ. */
import type { Bitmap } from "../../formats/image/bitmap.ts";

const GAP = 8;
const BACKGROUND = 0xff303030 | 0;
const MARK = 0xffff0000 | 0;

/** Both frames have one size. */
export function sideBySide(a: Bitmap, b: Bitmap): Bitmap {
  const marks = a.pixels.map((pixel, at) => (isSame(pixel, b.pixels[at]) ? faded(pixel) : MARK));
  const width = 3 * a.width + 2 * GAP;
  const pixels = new Int32Array(width * a.height).fill(BACKGROUND);
  for (const [panel, source] of [a.pixels, b.pixels, marks].entries()) {
    source.forEach((pixel, at) => {
      pixels[Math.floor(at / a.width) * width + panel * (a.width + GAP) + (at % a.width)] = pixel | 0xff000000;
    });
  }
  return { width, height: a.height, pixels };
}

/** As in "12 pixels, from (3, 4) to (6, 6)". */
export function describePixels(a: Bitmap, b: Bitmap): string {
  let [count, left, top, right, bottom] = [0, Infinity, Infinity, 0, 0];
  a.pixels.forEach((pixel, at) => {
    if (isSame(pixel, b.pixels[at])) return;
    const [x, y] = [at % a.width, Math.floor(at / a.width)];
    [count, left, top, right, bottom] = [count + 1, Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  });
  return count === 1
    ? `1 pixel, at (${left}, ${top})`
    : `${count} pixels, from (${left}, ${top}) to (${right}, ${bottom})`;
}

function isSame(a: number, b: number): boolean {
  return ((a ^ b) & 0xffffff) === 0;
}

/** A quarter of the colour over white. */
function faded(pixel: number): number {
  return ((pixel >> 2) & 0x3f3f3f) + 0xc0c0c0;
}
