/** Takes one submesh through transformation, lighting, texturing and fog, and hands its triangles to the renderer. */

import { begin, project, reserve, triangle } from "../../../raster/3d/renderer.ts";
import { Cull, type TextureUnit } from "../../../raster/3d/style.ts";
import { ALPHA, FOG, RED, S0, STRIDE, X } from "../../../raster/3d/vertex.ts";
import { swapRedAndBlue } from "../../../raster/rgba.ts";
import { work } from "../../../raster/work.ts";
import type { Appearance } from "../appearance/appearance.ts";
import { PolygonMode } from "../appearance/polygon-mode.ts";
import { Texture2D } from "../appearance/texture-2d.ts";
import { TEXTURE_UNITS } from "../checks.ts";
import { checkSubmesh, gather, SPAN } from "../geometry/attributes.ts";
import type { IndexBuffer } from "../geometry/index-buffer.ts";
import { COLOURS, NORMALS, POSITIONS, TEXTURE_COORDINATES, type VertexBuffer } from "../geometry/vertex-buffer.ts";
import { type Matrix, multiply, newMatrix, rowTimes } from "../maths/matrix.ts";
import { clamp } from "../maths/scalar.ts";
import type { Mesh } from "../scene/mesh.ts";
import { NODE_WORK } from "../scene/paths.ts";
import { chooseLights, light, surface } from "./lighting.ts";
import { fogLine, style, target, useAppearance, view } from "./view.ts";

const toClip = newMatrix();
const textureMatrix = newMatrix();

/** `mesh` is null in immediate mode. `surface.alphaFactor` must have been set. */
export function drawSubmesh(
  buffer: VertexBuffer,
  submesh: IndexBuffer,
  appearance: Appearance,
  modelView: Matrix,
  scope: number,
  mesh: Mesh | null,
): void {
  const positions = checkSubmesh(buffer, submesh);
  multiply(toClip, view.projection, modelView);
  work.done += 4 * NODE_WORK;
  if ((mesh?._isRigid() ?? true) && isOutOfSight(positions._box(), buffer._scaleAndBias)) return;

  const material = appearance._material;
  const polygons = appearance._polygons();
  let roles =
    (1 << POSITIONS) | (material ? 1 << NORMALS : 0) | (material?._tracksVertices === false ? 0 : 1 << COLOURS);
  for (let unit = 0; unit < TEXTURE_UNITS; unit++) {
    if (appearance._textures[unit]) roles |= 1 << (TEXTURE_COORDINATES + unit);
  }
  const from = mesh ? mesh._gather(submesh, roles) : gather(buffer, submesh, roles, null);
  const count = submesh._vertices.length;
  const out = reserve(count);
  useAppearance(appearance);
  placeVertices(out, from, count, modelView);
  for (let unit = 0; unit < TEXTURE_UNITS; unit++) {
    const texture = appearance._textures[unit];
    useTexture(style.units[unit], texture);
    if (texture) mapTexture(out, from, count, unit, texture._composite(textureMatrix));
  }
  const isUniform = !material && !buffer._arrays[COLOURS];
  style.smooth = polygons._shading === PolygonMode.SHADE_SMOOTH && !isUniform;
  style.cull = polygons._culledTurn();
  begin(target, style);
  project(0, count);
  if (!material) {
    copyColours(out, from, count);
    drawTriangles(submesh._corners);
    return;
  }

  chooseLights(scope);
  surface.hasLocalCamera = polygons._hasLocalCamera;
  const culled = style.cull;
  // With two-sided lighting the backs are drawn first, and then the fronts, each with their own colours.
  for (let side = polygons._isTwoSided ? -1 : 1; side <= 1; side += 2) {
    if (polygons._isTwoSided) style.cull = side * polygons._backTurn();
    if (culled !== Cull.NONE && culled !== style.cull) continue;
    surface.side = side;
    light(out, from, count, modelView, material);
    drawTriangles(submesh._corners);
  }
}

/** Whether all eight corners of the positions' box are beyond one side of the view. */
function isOutOfSight(box: Int16Array, scaleAndBias: Float32Array): boolean {
  let beyond = 63;
  for (let corner = 0; corner < 8 && beyond; corner++) {
    const x = box[corner & 1 ? 3 : 0] * scaleAndBias[0] + scaleAndBias[1];
    const y = box[corner & 2 ? 4 : 1] * scaleAndBias[0] + scaleAndBias[2];
    const z = box[corner & 4 ? 5 : 2] * scaleAndBias[0] + scaleAndBias[3];
    const w = rowTimes(toClip, 3, x, y, z, 1);
    for (let axis = 0; axis < 3; axis++) {
      const value = rowTimes(toClip, axis, x, y, z, 1);
      if (value >= -w) beyond &= ~(1 << axis);
      if (value <= w) beyond &= ~(8 << axis);
    }
  }
  return beyond !== 0;
}

function placeVertices(out: Float64Array, from: Float64Array, count: number, modelView: Matrix): void {
  const m = toClip;
  const { base, slope } = fogLine;
  const isFoggy = style.fog !== 0;
  for (let i = 0, at = 0, to = 0; i < count; i++, at += SPAN, to += STRIDE) {
    const x = from[at];
    const y = from[at + 1];
    const z = from[at + 2];
    out[to + X] = m[0] * x + m[1] * y + m[2] * z + m[3];
    out[to + X + 1] = m[4] * x + m[5] * y + m[6] * z + m[7];
    out[to + X + 2] = m[8] * x + m[9] * y + m[10] * z + m[11];
    out[to + X + 3] = m[12] * x + m[13] * y + m[14] * z + m[15];
    if (isFoggy)
      out[to + FOG] = base + (slope * rowTimes(modelView, 2, x, y, z, 1)) / rowTimes(modelView, 3, x, y, z, 1);
  }
}

function useTexture(unit: TextureUnit, texture: Texture2D | null): void {
  unit.texture = texture ? texture._image._texture() : null;
  if (!texture) return;
  unit.combine = texture._blending - Texture2D.FUNC_ADD;
  unit.colour = swapRedAndBlue(texture._colour);
  unit.clampS = texture._wrapS === Texture2D.WRAP_CLAMP;
  unit.clampT = texture._wrapT === Texture2D.WRAP_CLAMP;
  unit.linear = texture._imageFilter === Texture2D.FILTER_LINEAR;
  unit.mipmap = texture._levelFilter - Texture2D.FILTER_BASE_LEVEL;
}

function mapTexture(out: Float64Array, from: Float64Array, count: number, unit: number, m: Matrix): void {
  for (let i = 0, at = 4 * (TEXTURE_COORDINATES + unit), to = S0 + 2 * unit; i < count; i++, at += SPAN, to += STRIDE) {
    const s = from[at];
    const t = from[at + 1];
    const r = from[at + 2];
    const scale = 1 / (m[12] * s + m[13] * t + m[14] * r + m[15]);
    out[to] = (m[0] * s + m[1] * t + m[2] * r + m[3]) * scale;
    out[to + 1] = (m[4] * s + m[5] * t + m[6] * r + m[7]) * scale;
  }
}

function copyColours(out: Float64Array, from: Float64Array, count: number): void {
  for (let i = 0, at = 4 * COLOURS, to = 0; i < count; i++, at += SPAN, to += STRIDE) {
    for (let k = 0; k < 4; k++) out[to + RED + k] = clamp(from[at + k], 0, 255);
    out[to + ALPHA] *= surface.alphaFactor;
  }
}

function drawTriangles(corners: Uint16Array): void {
  for (let i = 0; i < corners.length; i += 3) triangle(corners[i], corners[i + 1], corners[i + 2]);
}
