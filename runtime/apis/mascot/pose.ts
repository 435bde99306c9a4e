/** Works out where a figure's bones are at a moment of an action. A matrix is three rows of four, in which one is 1. */

import { cos, sin } from "../../java/lang/trigonometry.ts";
import { work } from "../../raster/work.ts";
import { ONE, RADIANS_PER_STEP } from "./fixed.ts";
import type { Bone } from "./formats/mbac.ts";
import type { Motion, Track, Tracks } from "./formats/mtra.ts";

/** The numbers in a matrix. */
export const MATRIX = 12;
/** A frame, in the units of an action's time. */
export const FRAME = 65536;
const BONE_WORK = 512;

const value = new Float64Array(3);
const moved = new Float64Array(MATRIX);

/** Writes a × b at `to`, which may be where `a` is. `a` starts at `aAt`, and `b` at `bAt`. */
export function multiply(into: Float64Array, to: number, a: Float64Array, aAt: number, b: Float64Array, bAt = 0): void {
  for (let row = 0; row < MATRIX; row += 4) {
    const x = a[aAt + row];
    const y = a[aAt + row + 1];
    const z = a[aAt + row + 2];
    const move = a[aAt + row + 3];
    for (let i = 0; i < 4; i++) into[to + row + i] = x * b[bAt + i] + y * b[bAt + 4 + i] + z * b[bAt + 8 + i];
    into[to + row + 3] += move;
  }
}

/** Writes each bone's matrix to the model's coordinates. A bone for which there is no motion stays at rest. */
export function pose(into: Float64Array, bones: readonly Bone[], motions: readonly Motion[], time: number): void {
  for (let i = 0; i < bones.length; i++) {
    const { parent, matrix } = bones[i];
    const motion = motions[i];
    const at = i * MATRIX;
    if (parent < 0) into.set(matrix, at);
    else multiply(into, at, into, parent * MATRIX, matrix);
    if (motion) multiply(into, at, into, at, motion instanceof Float64Array ? motion : matrixAt(motion, time / FRAME));
  }
  work.done += bones.length * BONE_WORK;
}

/** The pattern that an action shows at a time, or null if it has not yet set one. */
export function patternAt(patterns: Int32Array, time: number): number | null {
  for (let at = patterns.length - 2; at >= 0; at -= 2) if (patterns[at] * FRAME <= time) return patterns[at + 1];
  return null;
}

/** Sets `value` by a straight line between two keys. The first and last keys hold beyond the ends. */
function sample(track: Track, size: number, frame: number): void {
  const stride = size + 1;
  let at = 0;
  while (at + stride < track.length && track[at + stride] <= frame) at += stride;
  const next = at + stride < track.length && track[at] < frame ? at + stride : at;
  const share = next === at ? 0 : (frame - track[at]) / (track[next] - track[at]);
  for (let i = 1; i <= size; i++) value[i - 1] = track[at + i] + (track[next + i] - track[at + i]) * share;
}

function matrixAt({ move, scale, aim, roll }: Tracks, frame: number): Float64Array {
  sample(aim, 3, frame);
  aimAt(value[0], value[1], value[2]);
  sample(roll, 1, frame);
  const c = cos(value[0] * RADIANS_PER_STEP);
  const s = sin(value[0] * RADIANS_PER_STEP);
  sample(scale, 3, frame);
  for (let row = 0; row < MATRIX; row += 4) {
    const x = moved[row];
    const y = moved[row + 1];
    moved[row] = ((x * c + y * s) * value[0]) / ONE;
    moved[row + 1] = ((y * c - x * s) * value[1]) / ONE;
    moved[row + 2] *= value[2] / ONE;
  }
  sample(move, 3, frame);
  for (let i = 0; i < 3; i++) moved[i * 4 + 3] = value[i];
  return moved;
}

/** Makes `moved` the shortest turn that takes the z axis to a direction. Straight back is half a turn about x. */
function aimAt(towardsX: number, towardsY: number, towardsZ: number): void {
  const length = Math.sqrt(towardsX * towardsX + towardsY * towardsY + towardsZ * towardsZ);
  const x = length ? towardsX / length : 0;
  const y = length ? towardsY / length : 0;
  const z = length ? towardsZ / length : 1;
  const aside = x * x + y * y;
  const bend = aside ? (1 - z) / aside : 0;
  moved[0] = 1 - bend * x * x;
  moved[1] = moved[4] = -bend * x * y;
  moved[2] = x;
  moved[5] = aside ? 1 - bend * y * y : z;
  moved[6] = y;
  moved[8] = -x;
  moved[9] = -y;
  moved[10] = z;
}
