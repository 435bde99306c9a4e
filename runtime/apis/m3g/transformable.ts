/** M3G's `Transformable`. */

import { ORIENTATION, SCALE, TRANSLATION } from "./animation/property.ts";
import { atLeast, copyNumbers, type Floats } from "./checks.ts";
import { IDENTITY, type Matrix, multiply, newMatrix, scaleBy, setRotation } from "./maths/matrix.ts";
import { fromAxis, newQuaternion, normalise, product, setQuaternion } from "./maths/quaternion.ts";
import { angleOf, lengthOf, RADIANS_PER_DEGREE } from "./maths/scalar.ts";
import { Object3D } from "./object-3d.ts";
import { matrixOf, type Transform } from "./transform.ts";

const turn = newQuaternion();

function setVector(vector: Float32Array, x: number, y: number, z: number): void {
  vector[0] = x;
  vector[1] = y;
  vector[2] = z;
}

/** A node or a texture. A point goes through its matrix, scale, orientation and translation, in that order. */
export abstract class Transformable extends Object3D {
  /** @internal */
  readonly _translation = new Float32Array(3);
  /** @internal */
  readonly _orientation = newQuaternion();
  private readonly $scale = Float32Array.of(1, 1, 1);
  private $matrix: Matrix | null = null;

  /** @internal */
  _composite(out: Matrix): Matrix {
    scaleBy(setRotation(out, this._orientation), this.$scale[0], this.$scale[1], this.$scale[2]);
    for (let i = 0; i < 3; i++) out[i * 4 + 3] = this._translation[i];
    return this.$matrix ? multiply(out, out, this.$matrix) : out;
  }

  /** @internal */
  override _canAnimate(property: number): boolean {
    return property === ORIENTATION || property === SCALE || property === TRANSLATION;
  }

  /** @internal */
  override _animate(property: number, value: Float32Array, components: number): void {
    if (property === ORIENTATION) normalise(setQuaternion(this._orientation, value[0], value[1], value[2], value[3]));
    else if (components === 1) this.$scale.fill(value[0]);
    else setVector(property === SCALE ? this.$scale : this._translation, value[0], value[1], value[2]);
  }

  /** Sets the orientation to a rotation that is clockwise when looking along the axis. */
  setOrientation(degrees: number, x: number, y: number, z: number): void {
    fromAxis(this._orientation, degrees, x, y, z);
  }

  /** Turns it about an axis of its parent's. */
  preRotate(degrees: number, x: number, y: number, z: number): void {
    normalise(product(this._orientation, fromAxis(turn, degrees, x, y, z), this._orientation));
  }

  /** Turns it about an axis of its own. */
  postRotate(degrees: number, x: number, y: number, z: number): void {
    normalise(product(this._orientation, this._orientation, fromAxis(turn, degrees, x, y, z)));
  }

  /** Copies out the orientation as an angle in degrees, and then an axis. */
  getOrientation(angleAxis: Floats): void {
    const q = this._orientation;
    const sine = lengthOf(q[0], q[1], q[2]);
    atLeast(angleAxis, 4)[0] = sine > 0 ? (2 * angleOf(sine, q[3])) / RADIANS_PER_DEGREE : 0;
    for (let i = 0; i < 3; i++) angleAxis[i + 1] = sine > 0 ? q[i] / sine : 0;
  }

  /** Sets the scale. */
  setScale(x: number, y: number, z: number): void {
    setVector(this.$scale, x, y, z);
  }

  /** Multiplies the scale. */
  scale(x: number, y: number, z: number): void {
    setVector(this.$scale, this.$scale[0] * x, this.$scale[1] * y, this.$scale[2] * z);
  }

  /** Copies out the scale. */
  getScale(xyz: Floats): void {
    copyNumbers(this.$scale, xyz, 3);
  }

  /** Sets the translation. */
  setTranslation(x: number, y: number, z: number): void {
    setVector(this._translation, x, y, z);
  }

  /** Adds to the translation. */
  translate(x: number, y: number, z: number): void {
    setVector(this._translation, this._translation[0] + x, this._translation[1] + y, this._translation[2] + z);
  }

  /** Copies out the translation. */
  getTranslation(xyz: Floats): void {
    copyNumbers(this._translation, xyz, 3);
  }

  /** Copies in the matrix. Null is the identity. A node's must have (0, 0, 0, 1) as its last row. */
  setTransform(transform: Transform | null): void {
    this.$matrix = transform ? (this.$matrix ?? newMatrix()) : null;
    if (transform) this.$matrix?.set(transform._matrix);
  }

  /** Copies out the matrix alone. */
  getTransform(transform: Transform): void {
    matrixOf(transform).set(this.$matrix ?? IDENTITY);
  }

  /** Copies out the product of all four parts. */
  getCompositeTransform(transform: Transform): void {
    this._composite(matrixOf(transform));
  }
}
