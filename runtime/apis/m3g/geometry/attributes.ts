/** Gathers the vertices that a submesh uses into one array, in the mesh's coordinates, for drawing or for picking. */

import { checkState } from "../../../java/lang/check.ts";
import type { IndexBuffer } from "./index-buffer.ts";
import type { VertexArray } from "./vertex-array.ts";
import { COLOURS, POSITIONS, ROLES, type VertexBuffer } from "./vertex-buffer.ts";

/** A gathered vertex has four numbers for each role. Colours are from 0 to 255. */
export const SPAN = 4 * ROLES;
/** Sets of roles have a bit for each. */
export const ALL_ROLES = (1 << ROLES) - 1;

/** The morph targets of a mesh, with their weights. */
export interface Morph {
  readonly _targets: readonly VertexBuffer[];
  readonly _weights: Float32Array;
}

let gathered = new Float64Array(256 * SPAN);

/** Throws what M3G puts off until a submesh is used, and gives its positions. */
export function checkSubmesh(buffer: VertexBuffer, { _vertices: used }: IndexBuffer): VertexArray {
  const positions = buffer._arrays[POSITIONS] as VertexArray;
  checkState(positions !== null, "the vertex buffer has no positions");
  checkState(used[used.length - 1] < positions._count, "an index is beyond the vertex buffer");
  return positions;
}

/** The result holds the roles that were asked for, until the next call. Where an array is missing they are zero. */
export function gather(buffer: VertexBuffer, submesh: IndexBuffer, roles: number, morph: Morph | null): Float64Array {
  const used = submesh._vertices;
  if (used.length * SPAN > gathered.length) gathered = new Float64Array(2 * used.length * SPAN);
  for (let role = 0; role < ROLES; role++) {
    if (!(roles & (1 << role))) continue;
    const array = buffer._arrays[role];
    if (array) read(array, used, role, buffer._scaleAndBias);
    else if (role !== COLOURS) for (let i = 0; i < 3; i++) fill(used.length, 4 * role + i, 0);
    else for (let i = 0; i < 4; i++) fill(used.length, 4 * role + i, defaultLevel(buffer, morph, i));
    if (!array || !morph?._targets[0]._arrays[role]) continue;
    for (let i = 0; i < morph._targets.length; i++) {
      const weight = morph._weights[i] * buffer._scaleAndBias[4 * role];
      if (weight !== 0) addDifference(array, morph._targets[i]._arrays[role] as VertexArray, used, role, weight);
    }
  }
  return gathered;
}

function fill(count: number, place: number, value: number): void {
  for (let at = place; at < count * SPAN; at += SPAN) gathered[at] = value;
}

/** The red, green, blue or alpha of the default colour, which is morphed too. */
function defaultLevel(buffer: VertexBuffer, morph: Morph | null, channel: number): number {
  const shift = channel === 3 ? 24 : 16 - 8 * channel;
  const base = (buffer._colour >> shift) & 255;
  let level = base;
  for (let i = 0; morph && i < morph._targets.length; i++) {
    level += morph._weights[i] * (((morph._targets[i]._colour >> shift) & 255) - base);
  }
  return level;
}

function read(array: VertexArray, used: Uint16Array, role: number, scaleAndBias: Float32Array): void {
  const { _values: values, _components: size } = array;
  const out = gathered;
  const mask = role === COLOURS ? 255 : -1;
  const scale = scaleAndBias[4 * role];
  const x = scaleAndBias[4 * role + 1];
  const y = scaleAndBias[4 * role + 2];
  const z = scaleAndBias[4 * role + 3];
  for (let i = 0, at = 4 * role; i < used.length; i++, at += SPAN) {
    const from = used[i] * size;
    out[at] = (values[from] & mask) * scale + x;
    out[at + 1] = (values[from + 1] & mask) * scale + y;
    out[at + 2] = size > 2 ? (values[from + 2] & mask) * scale + z : 0;
    out[at + 3] = size > 3 ? values[from + 3] & mask : 255;
  }
}

function addDifference(base: VertexArray, target: VertexArray, used: Uint16Array, role: number, weight: number): void {
  const size = base._components;
  const mask = role === COLOURS ? 255 : -1;
  for (let i = 0, at = 4 * role; i < used.length; i++, at += SPAN) {
    for (let k = 0, from = used[i] * size; k < size; k++, from++) {
      gathered[at + k] += weight * ((target._values[from] & mask) - (base._values[from] & mask));
    }
  }
}
