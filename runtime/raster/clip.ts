/** A rectangle that is changed in place, so that clipping allocates nothing. `right` and `bottom` are outside it. */
export class Clip {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  get empty(): boolean {
    return this.left >= this.right || this.top >= this.bottom;
  }

  set(left: number, top: number, right: number, bottom: number): this {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    return this;
  }

  copy(other: Clip): this {
    return this.set(other.left, other.top, other.right, other.bottom);
  }

  /** Shrinks to the part inside the given edges, however far off they are. Its size never becomes negative. */
  intersect(left: number, top: number, right: number, bottom: number): this {
    // "| 0" keeps the fields small integers for the engine, even when an edge was computed as a double.
    if (left > this.left) this.left = Math.min(left, this.right) | 0;
    if (top > this.top) this.top = Math.min(top, this.bottom) | 0;
    if (right < this.right) this.right = Math.max(right, this.left) | 0;
    if (bottom < this.bottom) this.bottom = Math.max(bottom, this.top) | 0;
    return this;
  }
}
