/** Draws a branch of a scene graph: by layer, and in each layer what is opaque before what is blended. */

import { work } from "../../../raster/work.ts";
import type { Appearance } from "../appearance/appearance.ts";
import { CompositingMode } from "../appearance/compositing-mode.ts";
import { IDENTITY, type Matrix, multiply, newMatrix } from "../maths/matrix.ts";
import { Mesh } from "../scene/mesh.ts";
import type { Node } from "../scene/node.ts";
import { NODE_WORK } from "../scene/paths.ts";
import { Sprite3D } from "../scene/sprite-3d.ts";
import { surface } from "./lighting.ts";
import { drawSprite } from "./sprite.ts";
import { drawSubmesh } from "./submesh.ts";
import { view } from "./view.ts";

/** A node that is enabled, with all that it inherits. These are used again from frame to frame. */
interface Visit {
  node: Node;
  readonly matrix: Matrix;
  alphaFactor: number;
}

const visits: Visit[] = [];
const pending: Node[] = [];
/** For each pending node, the number of its parent's visit. */
const parents: number[] = [];
/** For each place in the order of drawing, the numbers of a visit and a submesh, again and again. */
const passes: number[][] = Array.from({ length: 2 * 127 }, () => []);
let visited = 0;

/** Lists the enabled nodes of a branch, in order, with the transformation of each to the root's coordinates. */
export function traverse(root: Node): void {
  visited = 0;
  if (root._rendering) {
    pending.push(root);
    parents.push(-1);
  }
  for (let node = pending.pop(); node; node = pending.pop(), visited++) {
    const parent = parents.pop() as number;
    visits[visited] ??= { node, matrix: newMatrix(), alphaFactor: 1 };
    const visit = visits[visited];
    visit.node = node;
    visit.alphaFactor = node._alphaFactor * (parent < 0 ? 1 : visits[parent].alphaFactor);
    if (parent < 0) visit.matrix.set(IDENTITY);
    else multiply(visit.matrix, visits[parent].matrix, node._composite(visit.matrix));
    for (let i = node._children.length - 1; i >= 0; i--) {
      if (!node._children[i]._rendering) continue;
      pending.push(node._children[i]);
      parents.push(visited);
    }
  }
  work.done += visited * NODE_WORK;
}

/** Hands each node of the last traversal to a function, with its transformation. */
export function eachVisited(take: (node: Node, toRoot: Matrix) => void): void {
  for (let i = 0; i < visited; i++) take(visits[i].node, visits[i].matrix);
}

function enqueue(appearance: Appearance | null, visit: number, submesh: number): void {
  if (!appearance) return;
  const isBlended = appearance._compositing()._blending !== CompositingMode.REPLACE;
  passes[2 * (appearance._layer + 63) + +isBlended].push(visit, submesh);
}

const modelView = newMatrix();

/** Draws the nodes of the last traversal. */
export function drawVisited(rootToCamera: Matrix): void {
  for (const pass of passes) if (pass.length > 0) pass.length = 0;
  for (let i = 0; i < visited; i++) {
    const { node } = visits[i];
    if (!(node._scope & view.scope)) continue;
    if (node instanceof Sprite3D) enqueue(node._appearance, i, 0);
    else if (node instanceof Mesh)
      for (let k = 0; k < node._appearances.length; k++) enqueue(node._appearances[k], i, k);
  }
  for (const pass of passes) {
    for (let i = 0; i < pass.length; i += 2) {
      const { node, matrix, alphaFactor } = visits[pass[i]];
      const index = pass[i + 1];
      multiply(modelView, rootToCamera, matrix);
      surface.alphaFactor = alphaFactor;
      if (node instanceof Sprite3D) drawSprite(node, node._appearance as Appearance, modelView);
      else if (node instanceof Mesh) {
        const appearance = node._appearances[index] as Appearance;
        drawSubmesh(node._vertices, node._submeshes[index], appearance, modelView, node._scope, node);
      }
    }
  }
}
