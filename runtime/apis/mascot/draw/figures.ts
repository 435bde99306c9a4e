/** Queues the polygons of a figure. */

import { VERTEX_WORK } from "../../../raster/3d/renderer.ts";
import { work } from "../../../raster/work.ts";
import type { Figure } from "../figure.ts";
import type { Model } from "../formats/mbac.ts";
import { MATRIX, multiply } from "../pose.ts";
import { Material } from "./codes.ts";
import { CORNER, copyCorner, TEXEL_X, TEXEL_Y } from "./corner.ts";
import { addPolygon, corners } from "./polygons.ts";
import type { Look, Queue } from "./queue.ts";
import { allowedMaterials, locate, scene, shade } from "./scene.ts";

/** The corners of a triangle and of a quad in order round the edge, starting on the quad's diagonal. */
const ROUND_THE_EDGE = [
  [0, 1, 2],
  [2, 0, 1, 3],
];

const boneToEye = new Float64Array(MATRIX);
const look: Look = { material: 0, colour: 0, texture: null };
/** Every vertex of the figure, as a corner. */
let placed = new Float64Array(0);

export function addFigure(queue: Queue, figure: Figure): void {
  const { _model: model, _textures: textures, _pattern: shown } = figure;
  if (!model) return;
  const allowed = allowedMaterials(model.normals !== null);
  placeVertices(model, figure._pose, (allowed & (Material.LIT | Material.SHINY)) !== 0);
  queue.texture = figure.getTexture() ?? textures[0] ?? queue.texture;

  for (const { material, corners: vertices, texels, colour, texture, pattern } of model.polygons) {
    work.done++;
    if (pattern & ~shown) continue;
    look.material = material & allowed;
    look.colour = colour;
    look.texture = texels && ((model.textureCount > 1 && textures[texture]) || queue.texture);
    if (texels && !look.texture) continue;
    const order = ROUND_THE_EDGE[vertices.length - 3];
    for (let i = 0; i < order.length; i++) {
      copyCorner(corners, i * CORNER, placed, vertices[order[i]] * CORNER);
      if (!texels) continue;
      corners[i * CORNER + TEXEL_X] = texels[order[i] * 2];
      corners[i * CORNER + TEXEL_Y] = texels[order[i] * 2 + 1];
    }
    addPolygon(queue, order.length, look);
  }
}

function placeVertices({ vertices, normals, bones }: Model, pose: Float64Array, isShaded: boolean): void {
  const count = vertices.length / 3;
  if (placed.length < count * CORNER) placed = new Float64Array(count * CORNER);
  for (let bone = 0, vertex = 0; bone < bones.length; bone++) {
    multiply(boneToEye, 0, scene.view, 0, pose, bone * MATRIX);
    for (const end = vertex + bones[bone].size; vertex < end; vertex++) {
      locate(placed, vertex * CORNER, boneToEye, vertices, vertex * 3);
      if (normals && isShaded) shade(placed, vertex * CORNER, boneToEye, normals, vertex * 3);
    }
  }
  work.done += (count + bones.length) * VERTEX_WORK;
}
