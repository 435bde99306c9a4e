/** Draws a sprite, as a textured rectangle at one depth. */

import { begin, place, reserve, triangle } from "../../../raster/3d/renderer.ts";
import { Combine, Cull, Mipmap } from "../../../raster/3d/style.ts";
import { ALPHA, FOG, RED, S0, STRIDE, W, X, Z } from "../../../raster/3d/vertex.ts";
import type { Appearance } from "../appearance/appearance.ts";
import type { Matrix } from "../maths/matrix.ts";
import type { Sprite3D } from "../scene/sprite-3d.ts";
import { findFrame, frame } from "../scene/sprite-frame.ts";
import { surface } from "./lighting.ts";
import { fogLine, style, target, useAppearance, view } from "./view.ts";

/** `surface.alphaFactor` must have been set. */
export function drawSprite(sprite: Sprite3D, appearance: Appearance, modelView: Matrix): void {
  if (!findFrame(modelView, view.projection) || frame.z > 1) return;
  const out = reserve(4);
  if (!spread(out, sprite, 0) || !spread(out, sprite, 1)) return;
  useAppearance(appearance);
  for (let at = 0; at < 4 * STRIDE; at += STRIDE) {
    out[at + Z] = target.near + ((frame.z + 1) * (target.far - target.near)) / 2;
    out[at + W] = 1;
    out.fill(255, at + RED, at + ALPHA);
    out[at + ALPHA] = 255 * surface.alphaFactor;
    out[at + FOG] = fogLine.base + fogLine.slope * frame.cameraZ;
  }
  const unit = style.units[0];
  unit.texture = sprite._image._texture();
  unit.combine = Combine.MODULATE;
  unit.clampS = unit.clampT = true;
  unit.linear = false;
  unit.mipmap = Mipmap.NONE;
  style.units[1].texture = null;
  style.smooth = false;
  style.cull = Cull.NONE;
  begin(target, style);
  place(0, 4);
  triangle(0, 1, 2);
  triangle(1, 2, 3);
}

/** Sets the corners' places and texture coordinates across (0) or down (1). Gives false if the crop misses the image. */
function spread(
  out: Float64Array,
  { _crop: crop, _image: image, _isScaled: isScaled }: Sprite3D,
  axis: number,
): boolean {
  const { viewport } = target;
  const room = axis ? viewport.bottom - viewport.top : viewport.right - viewport.left;
  const middle = axis ? viewport.top + ((1 - frame.y) * room) / 2 : viewport.left + ((1 + frame.x) * room) / 2;
  const side = axis ? image._height : image._width;
  const texels = Math.abs(crop[2 + axis]);
  const pixels = isScaled ? ((axis ? frame.height : frame.width) * room) / 2 : texels;
  // An unscaled sprite starts on a pixel's edge, so that none of its own is lost or doubled.
  const start = isScaled ? middle - pixels / 2 : Math.round(middle - pixels / 2);
  const first = Math.max(0, crop[axis]);
  const end = Math.min(side, crop[axis] + texels);
  for (let corner = 0; corner < 4; corner++) {
    const texel = corner & (1 << axis) ? end : first;
    const share = (texel - crop[axis]) / texels;
    out[corner * STRIDE + X + axis] = start + pixels * (crop[2 + axis] < 0 ? 1 - share : share);
    out[corner * STRIDE + S0 + axis] = texel / side;
  }
  return first < end;
}
