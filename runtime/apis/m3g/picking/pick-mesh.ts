/** Finds where a ray first meets a mesh. */

import { VERTEX_WORK } from "../../../raster/3d/renderer.ts";
import { work } from "../../../raster/work.ts";
import type { Appearance } from "../appearance/appearance.ts";
import { TEXTURE_UNITS } from "../checks.ts";
import { ALL_ROLES, checkSubmesh, SPAN } from "../geometry/attributes.ts";
import { NORMALS, POSITIONS, TEXTURE_COORDINATES } from "../geometry/vertex-buffer.ts";
import { type Matrix, newMatrix, rowTimes, setNormalMatrix, tryInverting } from "../maths/matrix.ts";
import { lengthOf } from "../maths/scalar.ts";
import type { Mesh } from "../scene/mesh.ts";
import type { RayIntersection } from "./ray-intersection.ts";

/** A ray through an edge must not slip between the two triangles that share it. */
const SLACK = 1e-9;

const m = newMatrix();
/** The ray's origin and direction in the mesh's coordinates, where distances along it stay the same. */
const local = new Float64Array(6);
/** Where the ray met the last triangle: how far along, and the shares of the second and third corners. */
const met = { distance: 0, u: 0, v: 0 };
const vertex = new Float64Array(SPAN);

/** Replaces `best` if the mesh is nearer. */
export function pickMesh(mesh: Mesh, toGroup: Matrix, ray: readonly number[], best: RayIntersection): void {
  // A mirror turns each triangle round.
  const handedness = Math.sign(setNormalMatrix(m, toGroup));
  if (!tryInverting(m, toGroup)) return;
  for (let i = 0; i < 3; i++) {
    local[i] = rowTimes(m, i, ray[0], ray[1], ray[2], 1);
    local[3 + i] = rowTimes(m, i, ray[3], ray[4], ray[5], 0);
  }
  for (const [index, submesh] of mesh._submeshes.entries()) {
    const appearance = mesh._appearances[index];
    if (!appearance) continue;
    checkSubmesh(mesh._vertices, submesh);
    const culled = appearance._polygons()._culledTurn() * handedness;
    const corners = submesh._corners;
    const positions = mesh._gather(submesh, 1 << POSITIONS);
    let nearest = -1;
    let u = 0;
    let v = 0;
    for (let i = 0; i < corners.length; i += 3) {
      if (!meets(positions, corners[i] * SPAN, corners[i + 1] * SPAN, corners[i + 2] * SPAN, culled)) continue;
      if (!(met.distance < best._distance)) continue;
      ({ distance: best._distance, u, v } = met);
      nearest = i;
    }
    work.done += (corners.length / 3) * VERTEX_WORK;
    if (nearest < 0) continue;
    const all = mesh._gather(submesh, ALL_ROLES);
    for (let k = 0; k < SPAN; k++) {
      const at = (corner: number): number => all[corners[nearest + corner] * SPAN + k];
      vertex[k] = at(0) * (1 - u - v) + at(1) * u + at(2) * v;
    }
    best._node = mesh;
    best._submesh = index;
    describeVertex(appearance, best);
  }
}

/** Möller and Trumbore's test. */
function meets(p: Float64Array, a: number, b: number, c: number, culled: number): boolean {
  const [bx, by, bz] = [p[b] - p[a], p[b + 1] - p[a + 1], p[b + 2] - p[a + 2]];
  const [cx, cy, cz] = [p[c] - p[a], p[c + 1] - p[a + 1], p[c + 2] - p[a + 2]];
  const px = local[4] * cz - local[5] * cy;
  const py = local[5] * cx - local[3] * cz;
  const pz = local[3] * cy - local[4] * cx;
  const anticlockwise = bx * px + by * py + bz * pz;
  if (anticlockwise === 0 || anticlockwise * culled < 0) return false;
  const [ox, oy, oz] = [local[0] - p[a], local[1] - p[a + 1], local[2] - p[a + 2]];
  met.u = (ox * px + oy * py + oz * pz) / anticlockwise;
  if (met.u < -SLACK) return false;
  const [qx, qy, qz] = [oy * bz - oz * by, oz * bx - ox * bz, ox * by - oy * bx];
  met.v = (local[3] * qx + local[4] * qy + local[5] * qz) / anticlockwise;
  met.distance = (cx * qx + cy * qy + cz * qz) / anticlockwise;
  return met.v >= -SLACK && met.u + met.v <= 1 + SLACK && met.distance >= 0;
}

function describeVertex(appearance: Appearance, hit: RayIntersection): void {
  const [x, y, z] = vertex.subarray(4 * NORMALS);
  const size = lengthOf(x, y, z);
  hit._normal.set(size > 0 ? [x / size, y / size, z / size] : [0, 0, 1]);
  for (let unit = 0; unit < TEXTURE_UNITS; unit++) {
    const [s, t, r] = vertex.subarray(4 * (TEXTURE_COORDINATES + unit));
    const matrix = appearance._textures[unit]?._composite(m);
    const row = (index: number): number => rowTimes(m, index, s, t, r, 1);
    hit._coordinates.set(matrix ? [row(0) / row(3), row(1) / row(3)] : [s, t], 2 * unit);
  }
}
