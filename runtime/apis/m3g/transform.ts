/** M3G's `Transform`. */

import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { SLOW_STEP, work } from "../../raster/work.ts";
import { atLeast, copyNumbers, type Floats } from "./checks.ts";
import type { VertexArray } from "./geometry/vertex-array.ts";
import { IDENTITY, invert, type Matrix, multiply, newMatrix, rowTimes, scaleBy, setRotation } from "./maths/matrix.ts";
import { fromAxis, newQuaternion, normalise, setQuaternion } from "./maths/quaternion.ts";

const rotation = newMatrix();
const turn = newQuaternion();

/** A 4x4 matrix. Each `post` method multiplies it from the right, so that the last one acts on a vertex first. */
export class Transform extends JavaObject {
  /** @internal */
  readonly _matrix = newMatrix();

  /** The identity, or a copy of another. */
  constructor(transform?: Transform) {
    super();
    if (transform !== undefined) this.set(transform);
  }

  /** Makes it the identity. */
  setIdentity(): void {
    this._matrix.set(IDENTITY);
  }

  /** Copies another transform, or 16 numbers row by row. */
  set(source: Transform | Floats): void {
    copyNumbers(source instanceof Transform ? source._matrix : source, this._matrix, 16);
  }

  /** Copies out its 16 numbers, row by row. */
  get(matrix: Floats): void {
    copyNumbers(this._matrix, matrix, 16);
  }

  /** Inverts it, or throws ArithmeticException. */
  invert(): void {
    invert(this._matrix, this._matrix);
  }

  /** Swaps its rows with its columns. */
  transpose(): void {
    rotation.set(this._matrix);
    for (let i = 0; i < 16; i++) this._matrix[i] = rotation[(i & 3) * 4 + (i >> 2)];
  }

  /** Multiplies it by another. */
  postMultiply(transform: Transform): void {
    multiply(this._matrix, this._matrix, matrixOf(transform));
  }

  /** Multiplies it by a scale. */
  postScale(x: number, y: number, z: number): void {
    scaleBy(this._matrix, x, y, z);
  }

  /** Multiplies it by a rotation, which is clockwise when looking along the axis. */
  postRotate(degrees: number, x: number, y: number, z: number): void {
    multiply(this._matrix, this._matrix, setRotation(rotation, fromAxis(turn, degrees, x, y, z)));
  }

  /** Multiplies it by the rotation of a quaternion, of any length but zero. */
  postRotateQuat(x: number, y: number, z: number, w: number): void {
    checkArgument(x !== 0 || y !== 0 || z !== 0 || w !== 0, "the quaternion is zero");
    multiply(this._matrix, this._matrix, setRotation(rotation, normalise(setQuaternion(turn, x, y, z, w))));
  }

  /** Multiplies it by a translation. */
  postTranslate(x: number, y: number, z: number): void {
    for (let row = 0; row < 4; row++) this._matrix[row * 4 + 3] = rowTimes(this._matrix, row, x, y, z, 1);
  }

  /** Transforms vectors of four numbers in place. */
  transform(vectors: Floats): void;
  /** Transforms each vertex into four numbers of `out`. Its w is 1 if `asPoints`, and otherwise 0. */
  transform(vertices: VertexArray, out: Floats, asPoints: boolean): void;
  transform(source: Floats | VertexArray, out?: Floats, asPoints?: boolean): void {
    notNull(source, "the input");
    if (out === undefined) {
      const vectors = source as Floats;
      checkArgument(vectors.length % 4 === 0, "the array's length is not a multiple of 4");
      for (let at = 0; at < vectors.length; at += 4) {
        this.$apply(vectors, at, vectors[at], vectors[at + 1], vectors[at + 2], vectors[at + 3]);
      }
      return;
    }
    const { _values: values, _components: size, _count: count } = source as VertexArray;
    atLeast(out, 4 * count);
    checkArgument(size < 4, "the vertices have four components");
    for (let i = 0, at = 0; i < count; i++, at += size) {
      this.$apply(out, 4 * i, values[at], values[at + 1], size > 2 ? values[at + 2] : 0, asPoints ? 1 : 0);
    }
  }

  private $apply(out: Floats, at: number, x: number, y: number, z: number, w: number): void {
    for (let row = 0; row < 4; row++) out[at + row] = rowTimes(this._matrix, row, x, y, z, w);
    work.done += 4 * SLOW_STEP;
  }
}

/** @internal The matrix of a transform that must not be null. */
export function matrixOf(transform: Transform): Matrix {
  return notNull(transform, "the transform")._matrix;
}
