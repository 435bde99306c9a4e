// biome-ignore-all lint/complexity/useMathMinMax: without a JIT, `Math.min` and `Math.max` are dear calls.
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
    if (left > this.left) this.left = left < this.right ? left | 0 : this.right;
    if (top > this.top) this.top = top < this.bottom ? top | 0 : this.bottom;
    if (right < this.right) this.right = right > this.left ? right | 0 : this.left;
    if (bottom < this.bottom) this.bottom = bottom > this.top ? bottom | 0 : this.top;
    return this;
  }
}
