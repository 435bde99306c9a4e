/** M3G's `Camera`. */

import { checkArgument } from "../../../java/lang/check.ts";
import { ArithmeticException } from "../../../java/lang/throwable.ts";
import { tan } from "../../../java/lang/trigonometry.ts";
import { FAR_DISTANCE, FIELD_OF_VIEW, NEAR_DISTANCE } from "../animation/property.ts";
import { atLeast, copyNumbers, type Floats } from "../checks.ts";
import { type Matrix, newMatrix } from "../maths/matrix.ts";
import { clamp, RADIANS_PER_DEGREE } from "../maths/scalar.ts";
import type { Object3D } from "../object-3d.ts";
import { matrixOf, Transform } from "../transform.ts";
import { Node } from "./node.ts";

/** The property that animates each of a projection's parameters. The aspect ratio has none. */
const PARAMETERS = [FIELD_OF_VIEW, 0, NEAR_DISTANCE, FAR_DISTANCE];
/** The floats next to 0 and to 180. */
const LEAST_POSITIVE = 1.1754943508222875e-38;
const WIDEST = 179.99998474121094;

/** A viewpoint, which looks along its own negative Z axis. */
export class Camera extends Node {
  /** The projection is any matrix. */
  static readonly GENERIC = 48;
  /** The projection has no perspective. */
  static readonly PARALLEL = 49;
  /** The projection makes far things smaller. */
  static readonly PERSPECTIVE = 50;

  private $type: number = Camera.GENERIC;
  private readonly $parameters = new Float32Array(4);
  private readonly $generic = newMatrix();

  /** @internal */
  _blank(): Object3D {
    return new Camera();
  }

  /** @internal Gives false, and leaves `out` alone, if the view has no depth. */
  _projection(out: Matrix): boolean {
    if (this.$type === Camera.GENERIC) {
      out.set(this.$generic);
      return true;
    }
    const near = this.$parameters[2];
    const far = this.$parameters[3];
    if (near === far) return false;
    const isParallel = this.$type === Camera.PARALLEL;
    const half = this.$parameters[0] / 2;
    out.fill(0);
    out[5] = 1 / (isParallel ? half : tan(half * RADIANS_PER_DEGREE));
    out[0] = out[5] / this.$parameters[1];
    out[10] = (isParallel ? 2 : near + far) / (near - far);
    out[11] = (isParallel ? near + far : 2 * near * far) / (near - far);
    if (isParallel) out[15] = 1;
    else out[14] = -1;
    return true;
  }

  /** @internal */
  override _canAnimate(property: number): boolean {
    return PARAMETERS.includes(property) || super._canAnimate(property);
  }

  /** @internal */
  override _animate(property: number, value: Float32Array, components: number): void {
    const index = PARAMETERS.indexOf(property);
    const inPerspective = this.$type === Camera.PERSPECTIVE;
    const least = inPerspective || index === 0 ? LEAST_POSITIVE : -Infinity;
    if (index < 0) super._animate(property, value, components);
    else this.$parameters[index] = clamp(value[0], least, inPerspective && index === 0 ? WIDEST : Infinity);
  }

  /** Projects without perspective. The aspect ratio is the view's width over its height. */
  setParallel(height: number, aspectRatio: number, near: number, far: number): void {
    checkArgument(!(height <= 0 || aspectRatio <= 0), "a view's height and aspect ratio must be positive");
    this.$type = Camera.PARALLEL;
    this.$parameters.set([height, aspectRatio, near, far]);
  }

  /** Projects in perspective, with a field of view from top to bottom. */
  setPerspective(degrees: number, aspectRatio: number, near: number, far: number): void {
    checkArgument(!(Math.min(degrees, aspectRatio, near, far) <= 0), "a perspective's parameters must be positive");
    checkArgument(!(degrees >= 180), "a field of view must be less than 180 degrees");
    this.$type = Camera.PERSPECTIVE;
    this.$parameters.set([degrees, aspectRatio, near, far]);
  }

  /** Projects by a copy of any matrix. */
  setGeneric(transform: Transform): void {
    this.$generic.set(matrixOf(transform));
    this.$type = Camera.GENERIC;
  }

  /** The type of its projection. A transform is given the matrix, and an array the four parameters, if there are any. */
  getProjection(out: Transform | Floats | null): number {
    if (out instanceof Transform) {
      if (!this._projection(out._matrix)) throw new ArithmeticException("the near and far distances are equal");
    } else if (out) copyNumbers(this.$parameters, atLeast(out, 4), this.$type === Camera.GENERIC ? 0 : 4);
    return this.$type;
  }
}
