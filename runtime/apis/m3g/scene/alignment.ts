/** Turns a node so that its axes point where its alignment says. */

import { checkState } from "../../../java/lang/check.ts";
import { newMatrix, setRotation } from "../maths/matrix.ts";
import { newQuaternion, product, turnAxisTo } from "../maths/quaternion.ts";
import type { Node } from "./node.ts";
import { transformBetween } from "./paths.ts";

export const NONE = 144;
export const ORIGIN = 145;
export const X_AXIS = 146;
export const Y_AXIS = 147;
export const Z_AXIS = 148;

const m = newMatrix();
const aim = new Float64Array(3);
const zTurn = newQuaternion();
const yTurn = newQuaternion();

/** Sets `aim` to a target as the node sees it when only its translation counts. */
function findAim(node: Node, reference: Node, target: number): void {
  checkState(!reference._isWithin(node), "a node is aligned to itself or to its descendant");
  const isJoined = node._parent !== null && transformBetween(m, reference, node._parent);
  checkState(isJoined, "a node is aligned to one in another scene graph");
  for (let i = 0; i < 3; i++) {
    aim[i] = target === ORIGIN ? m[i * 4 + 3] - node._translation[i] : m[i * 4 + target - X_AXIS];
  }
}

export function align(node: Node, common: Node): void {
  if (node._zTarget !== NONE) {
    findAim(node, node._zReference ?? common, node._zTarget);
    turnAxisTo(zTurn, 2, aim[0], aim[1], aim[2]);
    if (node._yTarget !== NONE) {
      findAim(node, node._yReference ?? common, node._yTarget);
      setRotation(m, zTurn);
      const x = m[0] * aim[0] + m[4] * aim[1] + m[8] * aim[2];
      const y = m[1] * aim[0] + m[5] * aim[1] + m[9] * aim[2];
      product(zTurn, zTurn, turnAxisTo(yTurn, 1, x, y, 0));
    }
    node._orientation.set(zTurn);
  } else if (node._yTarget !== NONE) {
    findAim(node, node._yReference ?? common, node._yTarget);
    turnAxisTo(node._orientation, 1, aim[0], aim[1], aim[2]);
  }
}
