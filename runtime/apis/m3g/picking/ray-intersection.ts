/** M3G's `RayIntersection`. */

import { checkIndex } from "../../../java/lang/check.ts";
import { JavaObject } from "../../../java/lang/object.ts";
import { copyNumbers, type Floats, TEXTURE_UNITS } from "../checks.ts";
import type { Node } from "../scene/node.ts";

/** What `Group.pick` found. */
export class RayIntersection extends JavaObject {
  /** @internal */
  _node: Node | null = null;
  /** @internal */
  _submesh = 0;
  /** @internal */
  _distance = 0;
  /** @internal */
  readonly _ray = Float32Array.of(0, 0, 0, 0, 0, 1);
  /** @internal */
  readonly _normal = Float32Array.of(0, 0, 1);
  /** @internal s and t for each unit. */
  readonly _coordinates = new Float32Array(2 * TEXTURE_UNITS);

  /** The mesh or sprite that was hit. */
  getIntersected(): Node | null {
    return this._node;
  }

  /** The submesh that was hit. */
  getSubmeshIndex(): number {
    return this._submesh;
  }

  /** How far along the ray the hit is, in lengths of its direction. */
  getDistance(): number {
    return Math.fround(this._distance);
  }

  /** Copies out the ray's origin and then its direction, in the group's coordinates. */
  getRay(ray: Floats): void {
    copyNumbers(this._ray, ray, 6);
  }

  /** The x of the unit normal at the hit, in the node's coordinates. */
  getNormalX(): number {
    return this._normal[0];
  }

  /** The y of that normal. */
  getNormalY(): number {
    return this._normal[1];
  }

  /** The z of that normal. */
  getNormalZ(): number {
    return this._normal[2];
  }

  /** A unit's s coordinate at the hit. */
  getTextureS(unit: number): number {
    checkIndex(unit, TEXTURE_UNITS);
    return this._coordinates[2 * unit];
  }

  /** A unit's t coordinate at the hit. */
  getTextureT(unit: number): number {
    checkIndex(unit, TEXTURE_UNITS);
    return this._coordinates[2 * unit + 1];
  }
}
