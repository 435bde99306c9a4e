/** M3G's `SkinnedMesh`. */

import { checkArgument, checkState, notNull } from "../../../java/lang/check.ts";
import { VERTEX_WORK } from "../../../raster/3d/renderer.ts";
import { work } from "../../../raster/work.ts";
import { atLeast, checkBounds, claim, type Floats, type Ints, MAX_BONES_PER_VERTEX, MAX_VERTICES } from "../checks.ts";
import type { IndexBuffer } from "../geometry/index-buffer.ts";
import { type Influences, influencesOf, skin } from "../geometry/skin.ts";
import { NORMALS, POSITIONS, type VertexBuffer } from "../geometry/vertex-buffer.ts";
import { IDENTITY, invert, type Matrix, multiply, newMatrix, setNormalMatrix } from "../maths/matrix.ts";
import type { Object3D } from "../object-3d.ts";
import { matrixOf, type Transform } from "../transform.ts";
import { adopt, Group } from "./group.ts";
import { type Appearances, Mesh, type Submeshes } from "./mesh.ts";
import type { Node } from "./node.ts";
import { transformUp } from "./paths.ts";

/** These can be worked out again, so they are kept apart from what a save state holds. */
const influences = new WeakMap<SkinnedMesh, Influences>();
const poses: Matrix[] = [];
const normalPoses: Matrix[] = [];
/** What a vertex with a bone counts for in the heap. */
const INFLUENCE_BYTES = 48;

/** A mesh whose vertices follow the nodes of a skeleton. */
export class SkinnedMesh extends Mesh {
  private $bones: Node[] = [];
  /** For each bone, the transformation from the mesh to it when it was last added. */
  private readonly $rests: Matrix[] = [];
  /** For each bone, what `influencesOf` takes. */
  private $ranges: number[][] = [];

  /** The skeleton must have no parent, and becomes the mesh's child. */
  constructor(vertices: VertexBuffer, submeshes: Submeshes, appearances: Appearances, skeleton: Group) {
    super(vertices, submeshes, appearances);
    adopt(this, notNull(skeleton, "the skeleton"));
  }

  /** @internal */
  override _blank(): Object3D {
    return new SkinnedMesh(this._vertices, this._submeshes, null, new Group());
  }

  /** @internal */
  override _isRigid(): boolean {
    return false;
  }

  /** @internal */
  override _hasBoneWithin(branch: Node): boolean {
    return this.$bones.some((bone) => bone._isWithin(branch));
  }

  /** @internal */
  override _relink(copyOf: <Kind extends Node | null>(node: Kind) => Kind): void {
    super._relink(copyOf);
    this.$bones = this.$bones.map(copyOf);
    this.$ranges = this.$ranges.map((list) => list.slice());
  }

  /** @internal */
  override _gather(submesh: IndexBuffer, roles: number): Float64Array {
    const table = this.$influences();
    checkState(table.count <= this._vertices.getVertexCount(), "a bone's vertices are beyond the vertex buffer");
    for (let i = 0; i < this.$bones.length; i++) {
      poses[i] ??= newMatrix();
      normalPoses[i] ??= newMatrix();
      multiply(poses[i], transformUp(poses[i], this.$bones[i], this), this.$rests[i]);
      setNormalMatrix(normalPoses[i], poses[i]);
    }
    const gathered = super._gather(submesh, roles);
    skin(gathered, submesh._vertices, POSITIONS, table, poses);
    if (roles & (1 << NORMALS)) skin(gathered, submesh._vertices, NORMALS, table, normalPoses);
    work.done += submesh._vertices.length * VERTEX_WORK;
    return gathered;
  }

  /** The group that holds its bones. */
  getSkeleton(): Group {
    return this._children[0] as Group;
  }

  /** Makes some vertices follow a node of the skeleton from where it now is. A vertex follows its four heaviest. */
  addTransform(bone: Node, weight: number, first: number, count: number): void {
    const known = this.$indexOf(bone);
    checkArgument(weight > 0 && count > 0, "a bone's weight and number of vertices must be positive");
    checkBounds(first >= 0 && first + count <= MAX_VERTICES, "a bone's vertices are out of range");
    const rest = transformUp(newMatrix(), bone, this);
    invert(rest, rest);
    claim(count * INFLUENCE_BYTES);
    const index = known < 0 ? this.$bones.push(bone) - 1 : known;
    this.$rests[index] = rest;
    this.$ranges[index] ??= [];
    this.$ranges[index].push(weight, first | 0, (first | 0) + (count | 0));
    influences.delete(this);
  }

  /** Copies out the transformation from the mesh to a bone, as it was when the bone was added. */
  getBoneTransform(bone: Node, transform: Transform): void {
    matrixOf(transform).set(this.$rests[this.$indexOf(bone)] ?? IDENTITY);
  }

  /** The number of vertices that follow a bone. They and its share of each are put in the arrays, if both are given. */
  getBoneVertices(bone: Node, indices: Ints | null, weights: Floats | null): number {
    const index = this.$indexOf(bone);
    const table = this.$influences();
    const slots = [...table.bones.keys()].filter((slot) => table.bones[slot] === index && table.weights[slot] > 0);
    work.done += table.bones.length;
    if (indices && weights) {
      atLeast(indices, slots.length);
      atLeast(weights, slots.length);
      for (const [i, slot] of slots.entries()) {
        indices[i] = Math.floor(slot / MAX_BONES_PER_VERTEX);
        weights[i] = table.weights[slot];
      }
    }
    return slots.length;
  }

  /** Gives -1 for a node of the skeleton that moves no vertex. */
  private $indexOf(bone: Node): number {
    checkArgument(notNull(bone, "the bone")._isWithin(this._children[0]), "the bone is not in the skeleton");
    return this.$bones.indexOf(bone);
  }

  private $influences(): Influences {
    if (!influences.has(this)) influences.set(this, influencesOf(this.$ranges));
    return influences.get(this) as Influences;
  }
}
