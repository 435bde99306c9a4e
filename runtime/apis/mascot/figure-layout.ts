/** Mascot Capsule's `FigureLayout`. */

import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { AffineTrans } from "./affine-trans.ts";
import { Command } from "./draw/codes.ts";
import { ONE } from "./fixed.ts";

const FARTHEST = 32767;

/** Where things are seen from and how they are projected. Of the ways to project, the last one set counts. */
export class FigureLayout extends JavaObject {
  /** @internal What `selectAffineTrans` chooses from. */
  _choices: readonly AffineTrans[] = [];
  /** @internal The projection, as a command list would give it: a command, then its arguments. */
  readonly _projection = new Int32Array(5);
  private $trans!: AffineTrans;
  private $scaleX = 0;
  private $scaleY = 0;
  private $width = 0;
  private $height = 0;
  private $centreX = 0;
  private $centreY = 0;

  /** By default nothing is transformed, and the projection is parallel at an eighth of full size. */
  constructor(trans: AffineTrans | null = null, scaleX = 512, scaleY = 512, centreX = 0, centreY = 0) {
    super();
    this.setAffineTrans(trans);
    this.setScale(scaleX, scaleY);
    this.setCenter(centreX, centreY);
  }

  /** The matrix from a model's coordinates to the eye's. */
  getAffineTrans(): AffineTrans {
    return this.$trans;
  }

  /** Keeps the matrix itself, so later changes to it count. Null changes nothing. An array is for `selectAffineTrans`. */
  setAffineTrans(trans: AffineTrans | readonly AffineTrans[] | null): void {
    if (!trans) {
      this.$trans = new AffineTrans();
      this.$trans.setIdentity();
    } else if (trans instanceof AffineTrans) this.$trans = trans;
    else this.setAffineTransArray(trans);
  }

  /** Sets the matrices that `selectAffineTrans` and command lists choose from. */
  setAffineTransArray(choices: readonly AffineTrans[]): void {
    this._choices = notNull(choices, "array").map((trans) => notNull(trans, "matrix"));
  }

  /** Uses one matrix of the array. */
  selectAffineTrans(index: number): void {
    checkArgument(index in this._choices, "no such matrix");
    this.$trans = this._choices[index];
  }

  /** The last horizontal scale that was set. */
  getScaleX(): number {
    return this.$scaleX;
  }

  /** The last vertical scale that was set. */
  getScaleY(): number {
    return this.$scaleY;
  }

  /** Projects in parallel. At a scale of 4096, one unit is one pixel. */
  setScale(x: number, y: number): void {
    this.$scaleX = x | 0;
    this.$scaleY = y | 0;
    this._projection.set([Command.PARALLEL_SCALE, x, y]);
  }

  /** The last width given to `setParallelSize`. */
  getParallelWidth(): number {
    return this.$width;
  }

  /** The last height given to `setParallelSize`. */
  getParallelHeight(): number {
    return this.$height;
  }

  /** Projects in parallel, so that this many units fill the target. */
  setParallelSize(width: number, height: number): void {
    checkArgument(width >= 0 && height >= 0, "a size is negative");
    this.$width = width | 0;
    this.$height = height | 0;
    this._projection.set([Command.PARALLEL_SIZE, width, height]);
  }

  /** The column at which the line of sight meets the target. */
  getCenterX(): number {
    return this.$centreX;
  }

  /** The row at which the line of sight meets the target. */
  getCenterY(): number {
    return this.$centreY;
  }

  /** Sets the pixel at which the line of sight meets the target. */
  setCenter(x: number, y: number): void {
    this.$centreX = x | 0;
    this.$centreY = y | 0;
  }

  /** Projects in perspective. The target's width spans `angle`, in 4096ths of a turn. */
  setPerspective(near: number, far: number, angle: number): void;
  /** Projects in perspective. The target spans `width` by `height` on the near plane, in 4096ths of a unit. */
  setPerspective(near: number, far: number, width: number, height: number): void;
  setPerspective(near: number, far: number, span: number, height?: number): void {
    checkArgument(near >= 1 && near < far && far <= FARTHEST, `near and far must rise from 1 to at most ${FARTHEST}`);
    if (height === undefined) {
      checkArgument(span > 0 && span < ONE / 2, "the angle must be from 1 to 2047");
      this._projection.set([Command.PERSPECTIVE_FOV, near, far, span]);
    } else {
      checkArgument(span >= 0 && height >= 0, "a size is negative");
      this._projection.set([Command.PERSPECTIVE_WH, near, far, span, height]);
    }
  }
}
