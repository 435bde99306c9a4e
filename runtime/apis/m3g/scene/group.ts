/** M3G's `Group`. */

import { checkArgument, checkIndex, notNull } from "../../../java/lang/check.ts";
import type { Object3D } from "../object-3d.ts";
import { pickAlongRay, pickThroughCamera } from "../picking/pick.ts";
import type { RayIntersection } from "../picking/ray-intersection.ts";
import type { Camera } from "./camera.ts";
import { Node } from "./node.ts";

/** A node that holds others. */
export class Group extends Node {
  /** @internal */
  _blank(): Object3D {
    return new Group();
  }

  /** Adds a node that has no other parent, after the rest. */
  addChild(child: Node): void {
    if (notNull(child, "the child")._parent === this) return;
    checkArgument(!this._isWithin(child), "a group cannot hold itself or its ancestor");
    adopt(this, child);
  }

  /** Removes a node, if it is a child. A skinned mesh's bones cannot be removed. */
  removeChild(child: Node | null): void {
    if (child?._parent !== this) return;
    for (let above = this._parent; above; above = above._parent) {
      checkArgument(!above._hasBoneWithin(child), "a skinned mesh needs the child");
    }
    this._children.splice(this._children.indexOf(child), 1);
    child._parent = null;
  }

  /** The number of its children. */
  getChildCount(): number {
    return this._children.length;
  }

  /** One of its children. */
  getChild(index: number): Node {
    checkIndex(index, this._children.length);
    return this._children[index];
  }

  /** Whether a mesh or a scaled sprite is at a point of the camera's view, from (0, 0) at the top left to (1, 1). */
  pick(scope: number, x: number, y: number, camera: Camera, hit: RayIntersection | null): boolean;
  /** Whether a mesh is on the ray from (x, y, z) along (dx, dy, dz), in this group's coordinates. */
  pick(
    scope: number,
    x: number,
    y: number,
    z: number,
    dx: number,
    dy: number,
    dz: number,
    hit: RayIntersection | null,
  ): boolean;
  pick(scope: number, x: number, y: number, ...rest: unknown[]): boolean {
    const hit = rest.pop() as RayIntersection | null;
    if (rest.length > 1) return pickAlongRay(this, scope, [x, y, ...(rest as number[])], hit);
    return pickThroughCamera(this, scope, x, y, notNull(rest[0] as Camera, "the camera"), hit);
  }
}

/** @internal Makes a node the child of a group or a skinned mesh. */
export function adopt(parent: Node, child: Node): void {
  checkArgument(child._canHaveParent(), "a world cannot have a parent");
  checkArgument(!child._parent, "the node has a parent already");
  parent._children.push(child);
  child._parent = parent;
}
