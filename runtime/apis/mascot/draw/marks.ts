/** Queues points, lines and point sprites. Each becomes a quad on the target, so that it blends as polygons do. */

import { cosine, ONE, sine } from "../fixed.ts";
import { SpriteFlag } from "./codes.ts";
import { CORNER, TEXEL_X, TEXEL_Y, X, Y, Z } from "./corner.ts";
import { corners, cutToView, project } from "./polygons.ts";
import type { Look, Queue } from "./queue.ts";
import { scene } from "./scene.ts";

/** The programming manual has marks painted over every polygon. Depths are 16 bits, so this puts them nearer than all. */
const IN_FRONT = -(1 << 17);

const quad = new Float64Array(4 * CORNER);
/** The signs of a quad's two half sides at each of its corners. */
const ALONG = [-1, 1, 1, -1];
const ACROSS = [-1, -1, 1, 1];

/** Sets the corners of `quad` from its centre, and the vectors from there to the middles of two sides. */
function span(x: number, y: number, alongX: number, alongY: number, acrossX: number, acrossY: number): void {
  for (let i = 0; i < 4; i++) {
    quad[i * CORNER + X] = x + ALONG[i] * alongX + ACROSS[i] * acrossX;
    quad[i * CORNER + Y] = y + ALONG[i] * alongY + ACROSS[i] * acrossY;
    quad[i * CORNER + Z] = 1;
  }
}

/** Queues a line between the first two `corners`, with both of its end pixels, or if there is one corner, a point. */
export function addLine(queue: Queue, ends: number, look: Look): void {
  const depth = (corners[Z] + corners[(ends - 1) * CORNER + Z]) / 2;
  const kept = cutToView(corners, ends);
  if (kept === 0) return;
  project(corners, kept);
  // A line is cut as a polygon that goes there and back, so one end may now be there twice.
  let other = 0;
  for (let at = CORNER; at < kept * CORNER; at += CORNER) {
    if (corners[at + X] !== corners[X] || corners[at + Y] !== corners[Y]) other = at;
  }
  const x = Math.floor(corners[X]);
  const y = Math.floor(corners[Y]);
  const dx = Math.floor(corners[other + X]) - x;
  const dy = Math.floor(corners[other + Y]) - y;
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const reach = steps ? (steps + 1) / (2 * steps) : 0;
  const isSteep = Math.abs(dy) > Math.abs(dx);
  span(x + (dx + 1) / 2, y + (dy + 1) / 2, steps ? dx * reach : 0.5, dy * reach, isSteep ? 0.5 : 0, isSteep ? 0 : 0.5);
  queue.add(quad, 4, depth + IN_FRONT, look);
}

/** Queues a sprite at the first of `corners`. From `at` come its width, height, angle, left, top, right, bottom and flags. */
export function addSprite(queue: Queue, numbers: ArrayLike<number>, at: number, look: Look): void {
  const depth = corners[Z];
  if (cutToView(corners, 1) === 0) return;
  project(corners, 1);
  const flags = numbers[at + 7];
  const nearest = scene.perspective ? scene.near : 1;
  const distance = flags & SpriteFlag.NO_PERSPECTIVE ? nearest : corners[Z];
  const scaleX = (flags & SpriteFlag.PIXEL_SIZE ? nearest : scene.scaleX) / distance;
  const scaleY = (flags & SpriteFlag.PIXEL_SIZE ? nearest : scene.scaleY) / distance;
  const halfWidth = (numbers[at] * scaleX) / 2;
  const halfHeight = (numbers[at + 1] * scaleY) / 2;
  const cos = cosine(numbers[at + 2]) / ONE;
  const sin = sine(numbers[at + 2]) / ONE;
  span(corners[X], corners[Y], halfWidth * cos, halfWidth * sin, -halfHeight * sin, halfHeight * cos);
  for (let i = 0; i < 4; i++) {
    quad[i * CORNER + TEXEL_X] = numbers[at + (ALONG[i] < 0 ? 3 : 5)];
    quad[i * CORNER + TEXEL_Y] = numbers[at + (ACROSS[i] < 0 ? 4 : 6)];
  }
  queue.add(quad, 4, depth + IN_FRONT, look);
}
