/** Interpolates between keyframes. They are counted from the first valid one, and in a loop they go on both ways. */

import { checkState } from "../../../java/lang/check.ts";
import { exponential, logBetween, newQuaternion, product, type Quaternion, slerp } from "../maths/quaternion.ts";
import type { KeyframeSequence } from "./keyframe-sequence.ts";

export const LINEAR = 176;
export const SLERP = 177;
export const SPLINE = 178;
export const SQUAD = 179;
export const STEP = 180;
export const CONSTANT = 192;
export const LOOP = 193;

const [from, to, neighbour, segment, leaving, arriving] = Array.from({ length: 6 }, newQuaternion);

function validCount({ _first: first, _last: last, _times: times }: KeyframeSequence): number {
  return last - first + 1 + (last < first ? times.length : 0);
}

function indexOf(sequence: KeyframeSequence, key: number): number {
  const count = validCount(sequence);
  return (sequence._first + ((key + 2 * count) % count)) % sequence._times.length;
}

function timeOf(sequence: KeyframeSequence, key: number): number {
  return sequence._times[indexOf(sequence, key)] + Math.floor(key / validCount(sequence)) * sequence._duration;
}

function load(out: Quaternion, sequence: KeyframeSequence, key: number): Quaternion {
  const at = indexOf(sequence, key) * 4;
  for (let i = 0; i < 4; i++) out[i] = sequence._values[at + i];
  return out;
}

function check(sequence: KeyframeSequence, count: number): void {
  checkState(sequence._duration > 0, "a keyframe sequence has no duration");
  checkState(timeOf(sequence, count - 1) <= sequence._duration, "a keyframe is after its sequence's duration");
  for (let key = 1; key < count; key++) {
    checkState(timeOf(sequence, key - 1) <= timeOf(sequence, key), "keyframes are out of order");
  }
  sequence._isChecked = true;
}

/** Puts the value at a sequence time into `out`, and gives the time for which it will stay so. */
export function sampleSequence(sequence: KeyframeSequence, position: number, out: Float64Array): number {
  const { _values: values, _components: size, _duration: duration, _interpolation: interpolation } = sequence;
  const count = validCount(sequence);
  if (!sequence._isChecked) check(sequence, count);
  const loops = sequence._repeatMode === LOOP;
  const time = (loops ? ((position % duration) + duration) % duration : position) || 0;
  let key = -1;
  for (let after = count; after - key > 1; ) {
    const middle = (key + after) >> 1;
    if (timeOf(sequence, middle) <= time) key = middle;
    else after = middle;
  }
  const isBefore = !loops && key < 0;
  const isAfter = !loops && key === count - 1;
  const a = indexOf(sequence, isBefore ? 0 : key) * size;
  const end = timeOf(sequence, key + 1);
  if (isBefore || isAfter || interpolation === STEP) {
    for (let i = 0; i < size; i++) out[i] = values[a + i];
    return isAfter ? Infinity : end - time;
  }

  const start = timeOf(sequence, key);
  const s = (time - start) / (end - start);
  const b = indexOf(sequence, key + 1) * size;
  // The tangents' scales make up for uneven times, and include the halving of a centred difference.
  const outgoing = loops || key > 0 ? (end - start) / (end - timeOf(sequence, key - 1)) : 0;
  const incoming = loops || key < count - 2 ? (end - start) / (timeOf(sequence, key + 2) - start) : 0;
  if (interpolation === LINEAR) {
    for (let i = 0; i < size; i++) out[i] = values[a + i] * (1 - s) + values[b + i] * s;
  } else if (interpolation === SPLINE) {
    const before = indexOf(sequence, key - 1) * size;
    const after = indexOf(sequence, key + 2) * size;
    for (let i = 0; i < size; i++) {
      const leaves = outgoing * (values[b + i] - values[before + i]);
      const arrives = incoming * (values[after + i] - values[a + i]);
      const rise = values[b + i] - values[a + i];
      out[i] = values[a + i] + s * s * (3 - 2 * s) * rise + s * (s - 1) * ((s - 1) * leaves + s * arrives);
    }
  } else {
    slerp(out, s, load(from, sequence, key), load(to, sequence, key + 1));
    if (interpolation === SLERP) return 0;
    logBetween(segment, from, to);
    logBetween(leaving, load(neighbour, sequence, key - 1), from);
    logBetween(arriving, to, load(neighbour, sequence, key + 2));
    for (let i = 0; i < 3; i++) {
      leaving[i] = (outgoing * (segment[i] + leaving[i]) - segment[i]) / 2;
      arriving[i] = (segment[i] - incoming * (segment[i] + arriving[i])) / 2;
    }
    product(leaving, from, exponential(leaving));
    product(arriving, to, exponential(arriving));
    slerp(out, 2 * s * (1 - s), out, slerp(leaving, s, leaving, arriving));
  }
  return 0;
}
