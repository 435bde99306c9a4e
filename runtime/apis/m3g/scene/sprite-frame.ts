/** Works out where a sprite is in a camera's view, for drawing it and for picking it. */

import { type Matrix, rowTimes } from "../maths/matrix.ts";
import { lengthOf } from "../maths/scalar.ts";

/** The centre, and the size of a scaled sprite, in normalised device coordinates; and the centre's z for the camera. */
export const frame = { x: 0, y: 0, z: 0, width: 0, height: 0, cameraZ: 0 };

const origin = new Float64Array(4);
const moved = new Float64Array(4);

function dehomogenise(out: Float64Array, m: Matrix, x: number, y: number, z: number): void {
  out[3] = rowTimes(m, 3, x, y, z, 1);
  for (let i = 0; i < 3; i++) out[i] = rowTimes(m, i, x, y, z, 1) / out[3];
}

/** How far from `origin` a matrix puts a point. */
function distance(m: Matrix, x: number, y: number, z: number): number {
  dehomogenise(moved, m, x, y, z);
  return lengthOf(moved[0] - origin[0], moved[1] - origin[1], moved[2] - origin[2]);
}

/** Fills in `frame`. Gives false if the sprite is behind the camera, or nearer than its near plane. */
export function findFrame(modelView: Matrix, projection: Matrix): boolean {
  dehomogenise(origin, modelView, 0, 0, 0);
  const x = origin[0];
  const y = origin[1];
  const z = origin[2];
  const width = distance(modelView, 1, 0, 0);
  const height = distance(modelView, 0, 1, 0);
  dehomogenise(origin, projection, x, y, z);
  frame.x = origin[0];
  frame.y = origin[1];
  frame.z = origin[2];
  frame.width = distance(projection, x + width, y, z);
  frame.height = distance(projection, x, y + height, z);
  frame.cameraZ = z;
  return origin[3] > 0 && frame.z >= -1;
}
