/** Clears the visible part of the viewport. */

import { FARTHEST } from "../../../raster/3d/target.ts";
import { OPAQUE } from "../../../raster/blend.ts";
import { swapRedAndBlue } from "../../../raster/rgba.ts";
import { work } from "../../../raster/work.ts";
import { Background } from "../scene/background.ts";
import { target } from "./view.ts";

const USUAL = new Background();
/** The image's column for each of the target's. */
let columns = new Int32Array(0);

export function clear(given: Background | null): void {
  const background = given ?? USUAL;
  const { pixels, depths, width, clip, viewport } = target;
  const { left, top, right, bottom } = clip;
  const { _image: image, _crop: crop, _clearsColour: clearsColour } = background;
  const colour = swapRedAndBlue(background._colour) | (target.opaque ? OPAQUE : 0);
  const showsImage = clearsColour && image && crop[2] > 0 && crop[3] > 0;
  if (showsImage) {
    if (columns.length < width) columns = new Int32Array(width);
    const room = viewport.right - viewport.left;
    for (let x = left; x < right; x++) {
      columns[x] = texelOf(crop[0] + ((x + 0.5 - viewport.left) * crop[2]) / room, image._width, background._modeX);
    }
  }
  for (let y = top; y < bottom; y++) {
    const row = y * width;
    if (background._clearsDepth) depths?.fill(FARTHEST, row + left, row + right);
    const down = ((y + 0.5 - viewport.top) * crop[3]) / (viewport.bottom - viewport.top);
    const from = showsImage ? texelOf(crop[1] + down, image._height, background._modeY) * image._width : -1;
    if (image && from >= 0) {
      const texels = image._texels;
      for (let x = left; x < right; x++) pixels[row + x] = columns[x] < 0 ? colour : texels[from + columns[x]];
    } else if (clearsColour) pixels.fill(colour, row + left, row + right);
  }
  work.done += (right - left) * (bottom - top) * (showsImage ? 2 : 1);
}

/** The column or row of the image at a coordinate, or -1 in the border. */
function texelOf(coordinate: number, size: number, mode: number): number {
  const whole = Math.floor(coordinate);
  if (mode === Background.REPEAT) return ((whole % size) + size) % size;
  return whole >= 0 && whole < size ? whole : -1;
}
