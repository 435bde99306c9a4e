/** M3G's `Mesh`. */

import { checkArgument, checkIndex, notNull } from "../../../java/lang/check.ts";
import type { Appearance } from "../appearance/appearance.ts";
import { atLeast } from "../checks.ts";
import { gather } from "../geometry/attributes.ts";
import type { IndexBuffer } from "../geometry/index-buffer.ts";
import type { VertexBuffer } from "../geometry/vertex-buffer.ts";
import type { Object3D, References } from "../object-3d.ts";
import { Node } from "./node.ts";

/** One submesh, or several. */
export type Submeshes = IndexBuffer | readonly IndexBuffer[];
/** The appearance of one submesh, or of each. A submesh without one is neither drawn nor picked. */
export type Appearances = Appearance | readonly (Appearance | null)[] | null;

/** A shape: one set of vertices, and submeshes of triangles that each have an appearance. */
export class Mesh extends Node {
  /** @internal */
  readonly _vertices: VertexBuffer;
  /** @internal */
  readonly _submeshes: readonly IndexBuffer[];
  /** @internal */
  readonly _appearances: (Appearance | null)[];

  /** A mesh of one submesh, or of an array of them. */
  constructor(vertices: VertexBuffer, submeshes: Submeshes, appearances: Appearances) {
    super();
    this._vertices = notNull(vertices, "the vertex buffer");
    this._submeshes = [submeshes].flat().map((submesh) => notNull(submesh, "a submesh"));
    checkArgument(this._submeshes.length > 0, "a mesh needs a submesh");
    const given = appearances ? atLeast([appearances].flat(), this._submeshes.length) : [];
    this._appearances = this._submeshes.map((_, i) => given[i] ?? null);
  }

  /** @internal */
  _blank(): Object3D {
    return new Mesh(this._vertices, this._submeshes, null);
  }

  /** @internal Whether its vertices are just those of its buffer. */
  _isRigid(): boolean {
    return true;
  }

  /** @internal The vertices of a submesh as they now are. */
  _gather(submesh: IndexBuffer, roles: number): Float64Array {
    return gather(this._vertices, submesh, roles, null);
  }

  /** @internal */
  override _listReferences(list: References): void {
    super._listReferences(list);
    list.push(this._vertices);
    for (let i = 0; i < this._submeshes.length; i++) list.push(this._submeshes[i], this._appearances[i]);
  }

  /** Sets a submesh's appearance. Null hides it. */
  setAppearance(index: number, appearance: Appearance | null): void {
    checkIndex(index, this._submeshes.length);
    this._appearances[index] = appearance ?? null;
  }

  /** A submesh's appearance. */
  getAppearance(index: number): Appearance | null {
    checkIndex(index, this._submeshes.length);
    return this._appearances[index];
  }

  /** A submesh's triangles. */
  getIndexBuffer(index: number): IndexBuffer {
    checkIndex(index, this._submeshes.length);
    return this._submeshes[index];
  }

  /** The number of submeshes. */
  getSubmeshCount(): number {
    return this._submeshes.length;
  }

  /** Its vertices, before any morphing or skinning. */
  getVertexBuffer(): VertexBuffer {
    return this._vertices;
  }
}
