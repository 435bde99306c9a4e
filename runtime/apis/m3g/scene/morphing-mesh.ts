/** M3G's `MorphingMesh`. */

import { checkArgument, checkIndex, checkState, notNull } from "../../../java/lang/check.ts";
import { SLOW_STEP, work } from "../../../raster/work.ts";
import { MORPH_WEIGHTS } from "../animation/property.ts";
import { copyNumbers, type Floats } from "../checks.ts";
import { gather } from "../geometry/attributes.ts";
import type { IndexBuffer } from "../geometry/index-buffer.ts";
import type { VertexArray } from "../geometry/vertex-array.ts";
import { ROLES, type VertexBuffer } from "../geometry/vertex-buffer.ts";
import type { Object3D, References } from "../object-3d.ts";
import { type Appearances, Mesh, type Submeshes } from "./mesh.ts";

function areAlike(a: VertexArray | null, b: VertexArray | null): boolean {
  return a?._count === b?._count && a?._components === b?._components && a?._componentSize === b?._componentSize;
}

/** A mesh whose vertices move from their base toward each of some targets, by that target's weight. */
export class MorphingMesh extends Mesh {
  /** @internal */
  readonly _targets: readonly VertexBuffer[];
  /** @internal */
  readonly _weights: Float32Array;

  /** The targets must all have the same kinds of array, and the base must have those too. */
  constructor(base: VertexBuffer, targets: readonly VertexBuffer[], submeshes: Submeshes, appearances: Appearances) {
    super(base, submeshes, appearances);
    this._targets = notNull(targets, "the targets").map((target) => notNull(target, "a target"));
    checkArgument(targets.length > 0, "a morphing mesh needs a target");
    this._weights = new Float32Array(targets.length);
  }

  /** @internal */
  override _blank(): Object3D {
    return new MorphingMesh(this._vertices, this._targets, this._submeshes, null);
  }

  /** @internal */
  override _isRigid(): boolean {
    return false;
  }

  /** @internal */
  override _gather(submesh: IndexBuffer, roles: number): Float64Array {
    for (let role = 0; role < ROLES; role++) {
      const model = this._targets[0]._arrays[role] && this._vertices._arrays[role];
      for (const target of this._targets) {
        checkState(
          areAlike(target._arrays[role], model),
          "the morph targets' arrays differ from each other or the base",
        );
      }
    }
    work.done += submesh._vertices.length * this._targets.length * SLOW_STEP;
    return gather(this._vertices, submesh, roles, this);
  }

  /** @internal */
  override _listReferences(list: References): void {
    super._listReferences(list);
    for (const target of this._targets) list.push(target);
  }

  /** @internal */
  override _canAnimate(property: number): boolean {
    return property === MORPH_WEIGHTS || super._canAnimate(property);
  }

  /** @internal */
  override _animate(property: number, value: Float32Array, components: number): void {
    if (property !== MORPH_WEIGHTS) super._animate(property, value, components);
    else for (let i = 0; i < this._weights.length; i++) this._weights[i] = i < components ? value[i] : 0;
  }

  /** One of its targets. */
  getMorphTarget(index: number): VertexBuffer {
    checkIndex(index, this._targets.length);
    return this._targets[index];
  }

  /** The number of its targets. */
  getMorphTargetCount(): number {
    return this._targets.length;
  }

  /** Copies in a weight for each target. */
  setWeights(weights: Floats): void {
    copyNumbers(weights, this._weights, this._weights.length);
  }

  /** Copies out the weight of each target. */
  getWeights(weights: Floats): void {
    copyNumbers(this._weights, weights, this._weights.length);
  }
}
