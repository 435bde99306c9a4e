/** Finds the way from one node of a scene graph to another. */

import { work } from "../../../raster/work.ts";
import { IDENTITY, invert, type Matrix, multiply, newMatrix } from "../maths/matrix.ts";
import type { Node } from "./node.ts";

/** What a step from one node to the next counts for in `work`. */
export const NODE_WORK = 256;

const step = newMatrix();
const down = newMatrix();

function depthOf(node: Node): number {
  let depth = 0;
  for (let above = node._parent; above; above = above._parent) depth++;
  return depth;
}

export function commonAncestor(first: Node, second: Node): Node | null {
  let a: Node | null = first;
  let b: Node | null = second;
  for (let deeper = depthOf(first) - depthOf(second); a && b && a !== b; deeper -= Math.sign(deeper)) {
    if (deeper >= 0) a = a._parent;
    if (deeper <= 0) b = b._parent;
  }
  return a === b ? a : null;
}

/** The transformation from a node's coordinates to those of itself or an ancestor. */
export function transformUp(out: Matrix, from: Node, ancestor: Node): Matrix {
  out.set(IDENTITY);
  for (let node = from; node !== ancestor; node = node._parent as Node) {
    multiply(out, node._composite(step), out);
    work.done += NODE_WORK;
  }
  return out;
}

/** Gives false, and leaves `out` alone, if the nodes are in different graphs. */
export function transformBetween(out: Matrix, from: Node, to: Node): boolean {
  const ancestor = commonAncestor(from, to);
  if (!ancestor) return false;
  invert(down, transformUp(down, to, ancestor));
  multiply(out, down, transformUp(out, from, ancestor));
  return true;
}
