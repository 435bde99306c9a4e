/**
 * Draws triangles. It keeps nothing that matters between batches, so every phone shares one. For each batch:
 *
 * 1. Write vertices into the array from `reserve`, as vertex.ts lays them out.
 * 2. Call `begin` with a target and a style. Call it again if either changes.
 * 3. Call `project` if the vertices are in clip space, or `place` if they are in pixels.
 * 4. Call `triangle` for each triangle. Pixels are written at once, and counted in `work`.
 */

import { work } from "../work.ts";
import { type Filler, fillerFor } from "./filler.ts";
import type { Style } from "./style.ts";
import { FARTHEST, type Target } from "./target.ts";
import { DEPTH, FOG, INVERSE_W, OUTSIDE, SCREEN_X, SCREEN_Y, STRIDE, W, X, Y, Z } from "./vertex.ts";

/** What a vertex, a triangle and a covered pixel count for in `work`: ten million pixels a second, as a good phone drew. */
export const VERTEX_WORK = 256;
const TRIANGLE_WORK = 128;
const PIXEL_WORK = 16;

/** The bits of `OUTSIDE`. Only these two planes cut triangles: the sides are left to the target's clip. */
const NEAR = 1;
const FAR = 2;
/** Each plane can add two vertices. */
const SPARE_VERTICES = 4;
/** Corners move to the nearest sixteenth of a pixel, which makes a triangle's area exact. */
const SUBPIXELS = 16;

let vertices = new Float64Array(256 * STRIDE);
let target: Target;
let style: Style;
let fill: Filler;
/** The corners of a triangle that is being cut, before and after a plane, and the offset for the next new one. */
const uncut = new Int32Array(5);
const halfCut = new Int32Array(5);
let spare = 0;

/** Gives the array of vertices, with room for `count`. If it has to grow, what it held is lost. */
export function reserve(count: number): Float64Array {
  const size = (count + SPARE_VERTICES) * STRIDE;
  if (size > vertices.length) vertices = new Float64Array(Math.max(size, vertices.length * 2));
  return vertices;
}

export function begin(newTarget: Target, newStyle: Style): void {
  target = newTarget;
  style = newStyle;
  fill = fillerFor(style, target);
}

/** Readies the vertices from `first` up to `end`, which are in OpenGL's clip space. */
export function project(first: number, end: number): void {
  const p = vertices;
  for (let at = first * STRIDE; at < end * STRIDE; at += STRIDE) {
    const x = p[at + X];
    const y = p[at + Y];
    const z = p[at + Z];
    const w = p[at + W];
    const sides = (x < -w ? 4 : 0) | (x > w ? 8 : 0) | (y < -w ? 16 : 0) | (y > w ? 32 : 0);
    p[at + OUTSIDE] = (z < -w ? NEAR : 0) | (z > w ? FAR : 0) | sides;
    toScreen(at);
  }
  work.done += (end - first) * VERTEX_WORK;
}

/**
 * Readies vertices whose `X` and `Y` are on the target already, where (0.5, 0.5) is the centre of the first pixel. `Z` is
 * the depth from 0 to 1. `W` is the distance from the eye, or 1 for no perspective correction.
 */
export function place(first: number, end: number): void {
  const p = vertices;
  for (let at = first * STRIDE; at < end * STRIDE; at += STRIDE) {
    p[at + SCREEN_X] = Math.floor(p[at + X] * SUBPIXELS + 0.5) / SUBPIXELS;
    p[at + SCREEN_Y] = Math.floor(p[at + Y] * SUBPIXELS + 0.5) / SUBPIXELS;
    p[at + DEPTH] = p[at + Z] * FARTHEST;
    p[at + INVERSE_W] = 1 / p[at + W];
    p[at + OUTSIDE] = 0;
  }
  work.done += (end - first) * VERTEX_WORK;
}

/** Draws the triangle between the vertices of these numbers. */
export function triangle(first: number, second: number, third: number): void {
  const a = first * STRIDE;
  const b = second * STRIDE;
  const c = third * STRIDE;
  const outsideA = vertices[a + OUTSIDE] | 0;
  const outsideB = vertices[b + OUTSIDE] | 0;
  const outsideC = vertices[c + OUTSIDE] | 0;
  work.done += TRIANGLE_WORK;
  if (outsideA & outsideB & outsideC) return;
  if ((outsideA | outsideB | outsideC) & (NEAR | FAR)) drawCut(a, b, c);
  else draw(a, b, c, c);
}

function toScreen(at: number): void {
  const p = vertices;
  const { viewport, near, far } = target;
  const inverse = 1 / p[at + W];
  const x = viewport.left + ((1 + p[at + X] * inverse) * (viewport.right - viewport.left)) / 2;
  const y = viewport.top + ((1 - p[at + Y] * inverse) * (viewport.bottom - viewport.top)) / 2;
  p[at + SCREEN_X] = Math.floor(x * SUBPIXELS + 0.5) / SUBPIXELS;
  p[at + SCREEN_Y] = Math.floor(y * SUBPIXELS + 0.5) / SUBPIXELS;
  p[at + DEPTH] = (near + ((1 + p[at + Z] * inverse) * (far - near)) / 2) * FARTHEST;
  p[at + INVERSE_W] = inverse;
}

function draw(a: number, b: number, c: number, flat: number): void {
  const p = vertices;
  const x = p[a + SCREEN_X];
  const yA = p[a + SCREEN_Y];
  const yB = p[b + SCREEN_Y];
  const yC = p[c + SCREEN_Y];
  const clockwise = (p[b + SCREEN_X] - x) * (yC - yA) - (p[c + SCREEN_X] - x) * (yB - yA);
  // This also leaves out a triangle with a corner that is not a number.
  if (!(clockwise > 0 || clockwise < 0) || clockwise * style.cull > 0) return;
  const top = yA <= yB && yA <= yC ? a : yB <= yC ? b : c;
  const bottom = yC >= yA && yC >= yB ? c : yB >= yA ? b : a;
  work.done += PIXEL_WORK * fill(p, top, a + b + c - top - bottom, bottom, flat, style, target);
}

function drawCut(a: number, b: number, c: number): void {
  uncut[0] = a;
  uncut[1] = b;
  uncut[2] = c;
  spare = vertices.length - SPARE_VERTICES * STRIDE;
  const corners = cut(halfCut, cut(uncut, 3, halfCut, 1), uncut, -1);
  for (let i = 2; i < corners; i++) draw(uncut[0], uncut[i - 1], uncut[i], c);
}

/** Keeps the part of a polygon where w + sign * z is not negative, and gives its number of corners. */
function cut(polygon: Int32Array, corners: number, result: Int32Array, sign: number): number {
  const p = vertices;
  let kept = 0;
  for (let i = 0; i < corners; i++) {
    const here = polygon[i];
    const next = polygon[(i + 1) % corners];
    const isInside = p[here + W] + sign * p[here + Z] >= 0;
    if (isInside) result[kept++] = here;
    if (isInside === p[next + W] + sign * p[next + Z] >= 0 || spare === p.length) continue;
    // Working from the inner end gives the same point for both triangles that share the edge.
    const inner = isInside ? here : next;
    const outer = isInside ? next : here;
    const distance = p[inner + W] + sign * p[inner + Z];
    const share = distance / (distance - (p[outer + W] + sign * p[outer + Z]));
    for (let k = 0; k <= FOG; k++) p[spare + k] = p[inner + k] + (p[outer + k] - p[inner + k]) * share;
    toScreen(spare);
    result[kept++] = spare;
    spare += STRIDE;
  }
  return Math.min(kept, result.length);
}
