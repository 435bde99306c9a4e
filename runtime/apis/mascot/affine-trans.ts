/** Mascot Capsule's `AffineTrans`. */

import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { cosine, dot, ONE, rescale, sine } from "./fixed.ts";
import { Vector3D } from "./vector-3d.ts";

type Row = [number, number, number, number];
type Elements = [...Row, ...Row, ...Row];
/** Another matrix, three rows of four, twelve elements of an array, or the twelve themselves. */
type Source =
  | [matrix: AffineTrans]
  | [rows: readonly ArrayLike<number>[]]
  | [elements: ArrayLike<number>, offset?: number]
  | Elements;

const SIZE = 12;

function checkRoom(array: ArrayLike<unknown>, offset: number, size: number): void {
  checkArgument(offset + size <= notNull(array, "array").length && offset >= 0, "the array is too short");
}

/** A matrix of three rows and four columns. In the first three columns 4096 is one; the fourth is a move. */
export class AffineTrans extends JavaObject {
  /** Row 0, column 0. */
  m00 = 0;
  /** Row 0, column 1. */
  m01 = 0;
  /** Row 0, column 2. */
  m02 = 0;
  /** Row 0, column 3: the move along x. */
  m03 = 0;
  /** Row 1, column 0. */
  m10 = 0;
  /** Row 1, column 1. */
  m11 = 0;
  /** Row 1, column 2. */
  m12 = 0;
  /** Row 1, column 3: the move along y. */
  m13 = 0;
  /** Row 2, column 0. */
  m20 = 0;
  /** Row 2, column 1. */
  m21 = 0;
  /** Row 2, column 2. */
  m22 = 0;
  /** Row 2, column 3: the move along z. */
  m23 = 0;

  /** A matrix of zeros, or of whatever `set` takes. */
  constructor(...from: [] | Source) {
    super();
    if (from.length !== 0) this.set(...from);
  }

  /** Takes every element, row by row. */
  set(...from: Source): void {
    const first = notNull(from[0], "matrix");
    if (typeof first === "number") this.$load(from as Elements, 0);
    else if (first instanceof AffineTrans) this.$load(first._store([], 0), 0);
    else if (typeof first[0] === "number") this.$load(first as ArrayLike<number>, from[1] ?? 0);
    else {
      checkRoom(first, 0, 3);
      const rows = (first as ArrayLike<number>[]).slice(0, 3);
      for (const row of rows) checkRoom(row, 0, 4);
      this.$load(
        rows.flatMap((row) => [row[0], row[1], row[2], row[3]]),
        0,
      );
    }
  }

  /** Writes the twelve elements into an array, row by row. */
  get(elements: Int32Array | number[], offset = 0): void {
    checkRoom(elements, offset, SIZE);
    this._store(elements, offset);
  }

  /** Becomes the matrix that changes nothing. */
  setIdentity(): void {
    this.set(ONE, 0, 0, 0, 0, ONE, 0, 0, 0, 0, ONE, 0);
  }

  /** Where a point goes, as a new vector. */
  transform(point: Vector3D): Vector3D {
    const { x, y, z } = notNull(point, "point");
    return new Vector3D(this.$x(x, y, z) + this.m03, this.$y(x, y, z) + this.m13, this.$z(x, y, z) + this.m23);
  }

  /** Becomes this × a, or with two arguments, a × b. The matrix on the right applies first. */
  mul(...factors: [a: AffineTrans] | [a: AffineTrans, b: AffineTrans]): void {
    const a = factors.length === 1 ? this : notNull(factors[0], "matrix");
    const b = notNull(factors[factors.length - 1], "matrix");
    const { m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23 } = b;
    // biome-ignore format: one row of the matrix to a line.
    this.set(
      a.$x(m00, m10, m20), a.$x(m01, m11, m21), a.$x(m02, m12, m22), a.$x(m03, m13, m23) + a.m03,
      a.$y(m00, m10, m20), a.$y(m01, m11, m21), a.$y(m02, m12, m22), a.$y(m03, m13, m23) + a.m13,
      a.$z(m00, m10, m20), a.$z(m01, m11, m21), a.$z(m02, m12, m22), a.$z(m03, m13, m23) + a.m23,
    );
  }

  /** Becomes a turn from y towards z, in 4096ths of a whole one. The fourth column stays. */
  rotationX(angle: number): void {
    this.$turn(ONE, 0, 0, angle);
  }

  /** Becomes a turn from z towards x. The fourth column stays. */
  rotationY(angle: number): void {
    this.$turn(0, ONE, 0, angle);
  }

  /** Becomes a turn from x towards y. The fourth column stays. */
  rotationZ(angle: number): void {
    this.$turn(0, 0, ONE, angle);
  }

  /** Becomes a right-handed turn about an axis. The fourth column stays. */
  setRotation(axis: Vector3D, angle: number): void {
    const { x, y, z } = unitOf(axis);
    this.$turn(x, y, z, angle);
  }

  /** Becomes the view of an eye at `position` that faces in the direction `look`: x is right, y down and z ahead. */
  lookAt(position: Vector3D, look: Vector3D, up: Vector3D): void {
    notNull(position, "position");
    const ahead = unitOf(look);
    const right = unitOf(Vector3D.outerProduct(ahead, unitOf(up)));
    const down = unitOf(Vector3D.outerProduct(ahead, right));
    const rows = [right, down, ahead].flatMap((row) => [row.x, row.y, row.z, rescale(-row.innerProduct(position))]);
    this.$load(rows, 0);
  }

  /** The older name of `mul`. */
  multiply(...factors: [a: AffineTrans] | [a: AffineTrans, b: AffineTrans]): void {
    this.mul(...factors);
  }

  /** The older name of `transform`. */
  transPoint(point: Vector3D): Vector3D {
    return this.transform(point);
  }

  /** Another name of `rotationX`. */
  setRotationX(angle: number): void {
    this.rotationX(angle);
  }

  /** Another name of `rotationY`. */
  setRotationY(angle: number): void {
    this.rotationY(angle);
  }

  /** Another name of `rotationZ`. */
  setRotationZ(angle: number): void {
    this.rotationZ(angle);
  }

  /** The older name of `setRotation`. */
  rotationV(axis: Vector3D, angle: number): void {
    this.setRotation(axis, angle);
  }

  /** The older name of `lookAt`. */
  setViewTrans(position: Vector3D, look: Vector3D, up: Vector3D): void {
    this.lookAt(position, look, up);
  }

  /** @internal */
  _store<Elements extends { [index: number]: number }>(into: Elements, at: number): Elements {
    into[at] = this.m00;
    into[at + 1] = this.m01;
    into[at + 2] = this.m02;
    into[at + 3] = this.m03;
    into[at + 4] = this.m10;
    into[at + 5] = this.m11;
    into[at + 6] = this.m12;
    into[at + 7] = this.m13;
    into[at + 8] = this.m20;
    into[at + 9] = this.m21;
    into[at + 10] = this.m22;
    into[at + 11] = this.m23;
    return into;
  }

  private $load(from: ArrayLike<number>, at: number): void {
    checkRoom(from, at, SIZE);
    this.m00 = from[at] | 0;
    this.m01 = from[at + 1] | 0;
    this.m02 = from[at + 2] | 0;
    this.m03 = from[at + 3] | 0;
    this.m10 = from[at + 4] | 0;
    this.m11 = from[at + 5] | 0;
    this.m12 = from[at + 6] | 0;
    this.m13 = from[at + 7] | 0;
    this.m20 = from[at + 8] | 0;
    this.m21 = from[at + 9] | 0;
    this.m22 = from[at + 10] | 0;
    this.m23 = from[at + 11] | 0;
  }

  private $x(x: number, y: number, z: number): number {
    return rescale(dot(this.m00, this.m01, this.m02, x, y, z));
  }

  private $y(x: number, y: number, z: number): number {
    return rescale(dot(this.m10, this.m11, this.m12, x, y, z));
  }

  private $z(x: number, y: number, z: number): number {
    return rescale(dot(this.m20, this.m21, this.m22, x, y, z));
  }

  /** Rodrigues' formula, for an axis of length 4096. */
  private $turn(x: number, y: number, z: number, angle: number): void {
    const cos = cosine(angle);
    const sin = sine(angle);
    const along = (a: number, b: number): number => rescale(rescale(a * b) * (ONE - cos));
    const across = (a: number): number => rescale(a * sin);
    // biome-ignore format: one row of the matrix to a line.
    this.set(
      along(x, x) + cos, along(x, y) - across(z), along(x, z) + across(y), this.m03,
      along(x, y) + across(z), along(y, y) + cos, along(y, z) - across(x), this.m13,
      along(x, z) - across(y), along(y, z) + across(x), along(z, z) + cos, this.m23,
    );
  }
}

function unitOf(vector: Vector3D): Vector3D {
  const copy = new Vector3D(vector);
  copy.unit();
  return copy;
}
