/** Which bones move each vertex of a skinned mesh, and moving the vertices by them. */

import { MAX_BONES_PER_VERTEX as SLOTS } from "../checks.ts";
import type { Matrix } from "../maths/matrix.ts";
import { SPAN } from "./attributes.ts";
import { NORMALS, type POSITIONS } from "./vertex-buffer.ts";

/** Each vertex has `SLOTS` of these, the heaviest first. Its weights add up to 1, or are all 0. */
export interface Influences {
  readonly bones: Int32Array;
  readonly weights: Float64Array;
  /** One more than the last vertex that has a bone. */
  readonly count: number;
}

/** `ranges` has a list for each bone, of a weight, a first vertex and an end, again and again. */
export function influencesOf(ranges: readonly (readonly number[])[]): Influences {
  let count = 0;
  for (const list of ranges) for (let i = 2; i < list.length; i += 3) count = Math.max(count, list[i]);
  const bones = new Int32Array(count * SLOTS);
  const weights = new Float64Array(count * SLOTS);
  const totals = new Float64Array(count);
  for (const [bone, list] of ranges.entries()) {
    const eachVertex = (visit: (vertex: number, weight: number) => void): void => {
      for (let i = 0; i < list.length; i += 3) for (let at = list[i + 1]; at < list[i + 2]; at++) visit(at, list[i]);
    };
    eachVertex((vertex, weight) => {
      totals[vertex] += weight;
    });
    eachVertex((vertex) => {
      const end = (vertex + 1) * SLOTS;
      let slot = vertex * SLOTS;
      while (slot < end && weights[slot] >= totals[vertex]) slot++;
      if (slot < end) {
        bones.copyWithin(slot + 1, slot, end - 1)[slot] = bone;
        weights.copyWithin(slot + 1, slot, end - 1)[slot] = totals[vertex];
      }
      totals[vertex] = 0;
    });
  }
  for (let first = 0; first < weights.length; first += SLOTS) {
    let sum = 0;
    for (let i = 0; i < SLOTS; i++) sum += weights[first + i];
    for (let i = 0; i < SLOTS && sum > 0; i++) weights[first + i] /= sum;
  }
  return { bones, weights, count };
}

/** Moves the gathered positions, or the normals, by a matrix for each bone. */
export function skin(
  gathered: Float64Array,
  used: Uint16Array,
  role: typeof POSITIONS | typeof NORMALS,
  { bones, weights, count }: Influences,
  matrices: readonly Matrix[],
): void {
  const w = role === NORMALS ? 0 : 1;
  for (let i = 0, at = 4 * role; i < used.length && used[i] < count; i++, at += SPAN) {
    const first = used[i] * SLOTS;
    if (weights[first] === 0) continue;
    const x = gathered[at];
    const y = gathered[at + 1];
    const z = gathered[at + 2];
    gathered[at] = gathered[at + 1] = gathered[at + 2] = 0;
    for (let slot = first; slot < first + SLOTS && weights[slot] > 0; slot++) {
      const m = matrices[bones[slot]];
      gathered[at] += weights[slot] * (m[0] * x + m[1] * y + m[2] * z + m[3] * w);
      gathered[at + 1] += weights[slot] * (m[4] * x + m[5] * y + m[6] * z + m[7] * w);
      gathered[at + 2] += weights[slot] * (m[8] * x + m[9] * y + m[10] * z + m[11] * w);
    }
  }
}
