/** M3G's `VertexArray`. */

import { checkArgument, checkState, notNull } from "../../../java/lang/check.ts";
import { work } from "../../../raster/work.ts";
import { atLeast, checkBounds, claim, MAX_VERTICES, oneOf } from "../checks.ts";
import { Object3D } from "../object-3d.ts";

/** Whole numbers for each vertex: its position, normal, colour or texture coordinates. */
export class VertexArray extends Object3D {
  /** @internal */
  readonly _count: number;
  /** @internal */
  readonly _components: number;
  /** @internal */
  readonly _componentSize: number;
  /** @internal Bytes are kept here too, with their signs. */
  readonly _values: Int16Array;
  private $box: Int16Array | null = null;

  /** Zeros for up to 65,535 vertices, each with 2 to 4 components of 1 or 2 bytes. */
  constructor(vertices: number, components: number, componentSize: number) {
    super();
    this._count = oneOf(vertices, 1, MAX_VERTICES, "number of vertices");
    this._components = oneOf(components, 2, 4, "number of components");
    this._componentSize = oneOf(componentSize, 1, 2, "component size");
    claim(2 * vertices * components);
    this._values = new Int16Array(vertices * components);
  }

  /** @internal */
  _blank(): Object3D {
    return new VertexArray(this._count, this._components, this._componentSize);
  }

  /** @internal For positions, the least x, y and z, and then the greatest. */
  _box(): Int16Array {
    if (this.$box) return this.$box;
    const values = this._values;
    const box = new Int16Array(6).map((_, i) => values[i % 3]);
    for (let i = 0; i < values.length; i++) {
      if (values[i] < box[i % 3]) box[i % 3] = values[i];
      else if (values[i] > box[3 + (i % 3)]) box[3 + (i % 3)] = values[i];
    }
    this.$box = box;
    return box;
  }

  /** Copies in some vertices, from an array of its own component size. */
  set(first: number, count: number, values: Int8Array | Int16Array): void {
    const length = this.$check(first, count, values);
    this._values.set(values.subarray(0, length), first * this._components);
    this.$box = null;
  }

  /** Copies out some vertices, into an array of its own component size. */
  get(first: number, count: number, values: Int8Array | Int16Array): void {
    const length = this.$check(first, count, values);
    values.set(this._values.subarray(first * this._components, first * this._components + length));
  }

  /** The number of vertices. */
  getVertexCount(): number {
    return this._count;
  }

  /** The number of components for each vertex. */
  getComponentCount(): number {
    return this._components;
  }

  /** The number of bytes in a component. */
  getComponentType(): number {
    return this._componentSize;
  }

  /** Gives the number of components to copy. */
  private $check(first: number, count: number, values: Int8Array | Int16Array): number {
    checkState(notNull(values, "values").BYTES_PER_ELEMENT === this._componentSize, "the components are another size");
    checkArgument(count >= 0, "the number of vertices is negative");
    const length = count * this._components;
    atLeast(values, length);
    checkBounds(first >= 0 && first + count <= this._count, "the vertices are outside the array");
    work.done += length;
    return length;
  }
}
