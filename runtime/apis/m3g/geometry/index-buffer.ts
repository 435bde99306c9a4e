/** M3G's `IndexBuffer`, and its one kind, `TriangleStripArray`. */

import { checkArgument, notNull } from "../../../java/lang/check.ts";
import { work } from "../../../raster/work.ts";
import { atLeast, checkBounds, claim, type Ints, MAX_VERTICES } from "../checks.ts";
import { Object3D } from "../object-3d.ts";

/** The triangles of a submesh. */
export abstract class IndexBuffer extends Object3D {
  /** @internal The vertices that it uses, in rising order. Only these are transformed and lit. */
  _vertices: Uint16Array = new Uint16Array(0);
  /** @internal Three places in `_vertices` for each triangle. */
  _corners: Uint16Array = new Uint16Array(0);

  /** Three times the number of triangles. */
  getIndexCount(): number {
    return this._corners.length;
  }

  /** Copies out the three vertices of each triangle. */
  getIndices(indices: Ints): void {
    atLeast(indices, this._corners.length);
    for (let i = 0; i < this._corners.length; i++) indices[i] = this._vertices[this._corners[i]];
    work.done += this._corners.length;
  }
}

/** For each vertex, its place among those that are in use. */
const places = new Uint16Array(MAX_VERTICES + 1);

/** Strips of triangles, in which each vertex after the second makes a triangle with the two before it. */
export class TriangleStripArray extends IndexBuffer {
  /** Strips of these lengths, through the listed vertices or through those that count up from a first one. */
  constructor(indices: Ints | number, stripLengths: Ints) {
    super();
    notNull(indices, "the indices");
    checkArgument(notNull(stripLengths, "the lengths").length > 0, "there are no strips");
    let total = 0;
    for (const length of stripLengths) {
      checkArgument(length >= 3, "a strip needs three vertices");
      total += length;
    }
    const isImplicit = typeof indices === "number";
    if (isImplicit) checkBounds(indices >= 0 && indices + total <= MAX_VERTICES, "an index is out of range");
    else atLeast(indices, total);
    claim(8 * total);
    const strips = new Uint16Array(total).map((_, i) => {
      const index = isImplicit ? indices + i : indices[i];
      checkBounds(index >= 0 && index <= MAX_VERTICES, "an index is out of range");
      return index;
    });
    this._vertices = strips
      .slice()
      .sort()
      .filter((index, i, all) => i === 0 || index !== all[i - 1]);
    for (let i = 0; i < this._vertices.length; i++) places[this._vertices[i]] = i;
    this._corners = new Uint16Array(3 * (total - 2 * stripLengths.length));
    let from = 0;
    let to = 0;
    for (const length of stripLengths) {
      for (let i = 0; i < length - 2; i++) {
        // Every other triangle has its first two corners swapped, so that all of them wind one way.
        this._corners[to++] = places[strips[from + i + (i & 1)]];
        this._corners[to++] = places[strips[from + i + 1 - (i & 1)]];
        this._corners[to++] = places[strips[from + i + 2]];
      }
      from += length;
    }
  }

  /** @internal */
  _blank(): Object3D {
    claim(this._corners.byteLength);
    return new TriangleStripArray(0, [3]);
  }
}
