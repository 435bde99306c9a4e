/** Takes triangles from the eye's coordinates to the queue: it cuts them, projects them and leaves out their backs. */

import { work } from "../../../raster/work.ts";
import { Effect, Material } from "./codes.ts";
import { CORNER, copyCorner, LEVEL, MOST_CORNERS, X, Y, Z } from "./corner.ts";
import type { Look, Queue } from "./queue.ts";
import { scene } from "./scene.ts";

const TRIANGLE_WORK = 32;

const buffer = (): Float64Array => new Float64Array(MOST_CORNERS * CORNER);
/** The caller writes a polygon's corners here, in order round its edge. */
export const corners = buffer();
const triangle = buffer();
const spare = buffer();

/** Queues the three or four `corners`. A quad's halves share its depth, so nothing comes between them. */
export function addPolygon(queue: Queue, sides: number, look: Look): void {
  let depth = 0;
  for (let i = 0; i < sides; i++) depth += corners[i * CORNER + Z];
  for (let i = 2; i < sides; i++) {
    copyCorner(triangle, 0, corners, 0);
    copyCorner(triangle, CORNER, corners, (i - 1) * CORNER);
    copyCorner(triangle, 2 * CORNER, corners, i * CORNER);
    addTriangle(queue, depth / sides, look);
  }
}

function addTriangle(queue: Queue, depth: number, look: Look): void {
  work.done += TRIANGLE_WORK;
  if (look.material & Material.ONE_SIDED && !facesEye(triangle)) return;
  const sides = cutToView(triangle, 3);
  if (!(look.material & Material.LIT && scene.effects & Effect.TOON)) {
    if (sides > 2) queue.add(project(triangle, sides), sides, depth, look);
    return;
  }
  // Toon shading is a cut along the line where the light passes the threshold, with one level on each side.
  for (let side = -1; side <= 1; side += 2) {
    const kept = cut(spare, triangle, sides, LEVEL, scene.threshold - 0.5, side);
    for (let i = 0; i < kept; i++) spare[i * CORNER + LEVEL] = side > 0 ? scene.high : scene.low;
    if (kept > 2) queue.add(project(spare, kept), kept, depth, look);
  }
}

/** The front of a figure's polygon is the side from which its corners run clockwise. */
function facesEye(p: Float64Array): boolean {
  const ax = p[CORNER + X] - p[X];
  const ay = p[CORNER + Y] - p[Y];
  const az = p[CORNER + Z] - p[Z];
  const bx = p[2 * CORNER + X] - p[X];
  const by = p[2 * CORNER + Y] - p[Y];
  const bz = p[2 * CORNER + Z] - p[Z];
  const flat = ax * by - ay * bx;
  const turn = scene.perspective ? (ay * bz - az * by) * p[X] + (az * bx - ax * bz) * p[Y] + flat * p[Z] : flat;
  return turn * scene.scaleX * scene.scaleY > 0;
}

/** Keeps the part between the near and far planes, and gives its number of corners. A parallel view has neither. */
export function cutToView(p: Float64Array, sides: number): number {
  if (!scene.perspective) return sides;
  const { near, far } = scene;
  for (let at = Z; at < sides * CORNER; at += CORNER) {
    if (p[at] < near || p[at] > far) return cut(p, spare, cut(spare, p, sides, Z, near, 1), Z, far, -1);
  }
  return sides;
}

/** Keeps the part where one of the corners' numbers is on this `side` of a limit, and gives its number of corners. */
function cut(into: Float64Array, p: Float64Array, sides: number, field: number, limit: number, side: number): number {
  let to = 0;
  for (let i = 0; i < sides && to < into.length; i++) {
    const here = i * CORNER;
    const next = ((i + 1) % sides) * CORNER;
    const isKept = (p[here + field] - limit) * side >= 0;
    if (isKept) {
      copyCorner(into, to, p, here);
      to += CORNER;
    }
    if (isKept === (p[next + field] - limit) * side >= 0 || to === into.length) continue;
    // Working from the lesser end gives the same point to every polygon that shares the edge.
    const from = p[here + field] < p[next + field] ? here : next;
    const towards = here + next - from;
    const share = (limit - p[from + field]) / (p[towards + field] - p[from + field]);
    for (let k = 0; k < CORNER; k++) into[to + k] = p[from + k] + (p[towards + k] - p[from + k]) * share;
    into[to + field] = limit;
    to += CORNER;
  }
  return to / CORNER;
}

/** Moves corners from the eye's coordinates to the target's, in place. */
export function project(p: Float64Array, sides: number): Float64Array {
  for (let at = 0; at < sides * CORNER; at += CORNER) {
    if (!scene.perspective) p[at + Z] = 1;
    p[at + X] = scene.centreX + (p[at + X] * scene.scaleX) / p[at + Z];
    p[at + Y] = scene.centreY + (p[at + Y] * scene.scaleY) / p[at + Z];
  }
  return p;
}
