/** Mascot Capsule's `Vector3D`. */

import { notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { dot, ONE, root } from "./fixed.ts";

/** `unit` first brings the largest component to this many bits, the most whose squares can be summed in 32. */
const UNIT_BITS = 15;

/** A point or a direction, of three ints. */
export class Vector3D extends JavaObject {
  /** The first component. */
  x = 0;
  /** The second component. */
  y = 0;
  /** The third component. */
  z = 0;

  /** The zero vector, a copy, or the given components. */
  constructor(...from: [] | [vector: Vector3D] | [x: number, y: number, z: number]) {
    super();
    if (from.length !== 0) this.set(...from);
  }

  /** a·b. It is not divided by 4096. */
  static innerProduct(a: Vector3D, b: Vector3D): number {
    return notNull(a, "vector").innerProduct(b);
  }

  /** a×b, as a new vector. It is not divided by 4096. */
  static outerProduct(a: Vector3D, b: Vector3D): Vector3D {
    const product = new Vector3D(a);
    product.outerProduct(b);
    return product;
  }

  /** Copies another vector, or takes the given components. */
  set(...from: [vector: Vector3D] | [x: number, y: number, z: number]): void {
    if (from.length === 1) {
      const { x, y, z } = notNull(from[0], "vector");
      this.set(x, y, z);
    } else {
      this.x = from[0] | 0;
      this.y = from[1] | 0;
      this.z = from[2] | 0;
    }
  }

  /** Gives `x`. */
  getX(): number {
    return this.x;
  }

  /** Gives `y`. */
  getY(): number {
    return this.y;
  }

  /** Gives `z`. */
  getZ(): number {
    return this.z;
  }

  /** Sets `x`. */
  setX(x: number): void {
    this.x = x | 0;
  }

  /** Sets `y`. */
  setY(y: number): void {
    this.y = y | 0;
  }

  /** Sets `z`. */
  setZ(z: number): void {
    this.z = z | 0;
  }

  /** Makes the length 4096. The zero vector stays as it is. */
  unit(): void {
    const bits = 32 - Math.clz32(Math.abs(this.x) | Math.abs(this.y) | Math.abs(this.z));
    if (bits === 0) return;
    const shift = (value: number): number =>
      bits > UNIT_BITS ? value >> (bits - UNIT_BITS) : value << (UNIT_BITS - bits);
    const x = shift(this.x);
    const y = shift(this.y);
    const z = shift(this.z);
    const length = root(dot(x, y, z, x, y, z));
    this.set((x * ONE) / length, (y * ONE) / length, (z * ONE) / length);
  }

  /** this·other. It is not divided by 4096. */
  innerProduct(other: Vector3D): number {
    const { x, y, z } = notNull(other, "vector");
    return dot(this.x, this.y, this.z, x, y, z);
  }

  /** Becomes this×other. It is not divided by 4096. */
  outerProduct(other: Vector3D): void {
    const { x, y, z } = notNull(other, "vector");
    this.set(
      Math.imul(this.y, z) - Math.imul(this.z, y),
      Math.imul(this.z, x) - Math.imul(this.x, z),
      Math.imul(this.x, y) - Math.imul(this.y, x),
    );
  }
}
