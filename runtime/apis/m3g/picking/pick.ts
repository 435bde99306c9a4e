/** Finds the first mesh or sprite of a group that is on a ray. A ray is an origin and then a direction. */

import { checkArgument, checkState } from "../../../java/lang/check.ts";
import { work } from "../../../raster/work.ts";
import { invert, type Matrix, multiply, newMatrix, rowTimes } from "../maths/matrix.ts";
import type { Camera } from "../scene/camera.ts";
import { Mesh } from "../scene/mesh.ts";
import type { Node } from "../scene/node.ts";
import { NODE_WORK, transformBetween } from "../scene/paths.ts";
import { Sprite3D } from "../scene/sprite-3d.ts";
import { findFrame, frame } from "../scene/sprite-frame.ts";
import { Transform } from "../transform.ts";
import { pickMesh } from "./pick-mesh.ts";
import { RayIntersection } from "./ray-intersection.ts";

type SpritePicker = (sprite: Sprite3D, toGroup: Matrix, best: RayIntersection) => void;

export function pickAlongRay(
  group: Node,
  scope: number,
  ray: readonly number[],
  hit: RayIntersection | null,
  pickSprite?: SpritePicker,
): boolean {
  checkArgument(ray[3] !== 0 || ray[4] !== 0 || ray[5] !== 0, "the ray has no direction");
  const best = new RayIntersection();
  best._distance = Infinity;
  const reached: [Node, Matrix][] = group._picking ? [[group, newMatrix()]] : [];
  for (const [node, toGroup] of reached) {
    if (node._scope & scope) {
      if (node instanceof Mesh) pickMesh(node, toGroup, ray, best);
      else if (node instanceof Sprite3D && node._isScaled) pickSprite?.(node, toGroup, best);
    }
    for (const child of node._children) {
      if (!child._picking) continue;
      const own = child._composite(newMatrix());
      reached.push([child, multiply(own, toGroup, own)]);
    }
    work.done += NODE_WORK;
  }
  best._ray.set(ray);
  if (hit && best._node) Object.assign(hit, best);
  return best._node !== null;
}

export function pickThroughCamera(
  group: Node,
  scope: number,
  x: number,
  y: number,
  camera: Camera,
  hit: RayIntersection | null,
): boolean {
  const toGroup = newMatrix();
  checkState(transformBetween(toGroup, camera, group), "the camera is in another scene graph");
  const projection = new Transform();
  camera.getProjection(projection);
  const unprojection = invert(newMatrix(), projection._matrix);
  const [deviceX, deviceY] = [2 * x - 1, 1 - 2 * y];
  const [near, far] = [-1, 1].map((z) => {
    const row = (index: number): number => rowTimes(unprojection, index, deviceX, deviceY, z, 1);
    return [row(0) / row(3), row(1) / row(3), row(2) / row(3)];
  });
  const ray = [
    ...near.map((_, row) => rowTimes(toGroup, row, near[0], near[1], near[2], 1)),
    ...near.map((_, row) => rowTimes(toGroup, row, far[0] - near[0], far[1] - near[1], far[2] - near[2], 0)),
  ];
  return pickAlongRay(group, scope, ray, hit, (sprite, spriteToGroup, best) => {
    const modelView = invert(newMatrix(), toGroup);
    if (!findFrame(multiply(modelView, modelView, spriteToGroup), projection._matrix)) return;
    const s = 0.5 + (deviceX - frame.x) / frame.width;
    const t = 0.5 - (deviceY - frame.y) / frame.height;
    const distance = (frame.cameraZ - near[2]) / (far[2] - near[2]);
    if (!(distance < best._distance && isSolidAt(sprite, s, t))) return;
    best._node = sprite;
    best._submesh = 0;
    best._distance = distance;
    best._normal.set([0, 0, 1]);
    best._coordinates.set([s, t, 0, 0]);
  });
}

/** Whether a sprite shows a pixel at a point, where its rectangle runs from (0, 0) to (1, 1). */
function isSolidAt({ _crop: crop, _image: image, _appearance: appearance }: Sprite3D, s: number, t: number): boolean {
  if (!(appearance && s >= 0 && s < 1 && t >= 0 && t < 1 && crop[2] * crop[3] !== 0)) return false;
  const along = (start: number, size: number, share: number): number =>
    start + (size < 0 ? -size - 1 - Math.floor(-size * share) : Math.floor(size * share));
  const x = along(crop[0], crop[2], s);
  const y = along(crop[1], crop[3], t);
  if (x < 0 || y < 0 || x >= image._width || y >= image._height) return false;
  return image._texels[y * image._width + x] >>> 24 >= appearance._compositing()._leastAlpha();
}
