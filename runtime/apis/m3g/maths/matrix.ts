/** 4x4 matrices, row by row. A function's result goes into `out`, which may be one of its inputs. */

import { ArithmeticException } from "../../../java/lang/throwable.ts";
import type { Quaternion } from "./quaternion.ts";

export type Matrix = Float64Array;

export const IDENTITY: Matrix = Float64Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
const spare = newMatrix();

export function newMatrix(): Matrix {
  return IDENTITY.slice();
}

export function multiply(out: Matrix, a: Matrix, b: Matrix): Matrix {
  for (let row = 0; row < 16; row += 4) {
    for (let i = 0; i < 4; i++) {
      spare[row + i] = a[row] * b[i] + a[row + 1] * b[4 + i] + a[row + 2] * b[8 + i] + a[row + 3] * b[12 + i];
    }
  }
  out.set(spare);
  return out;
}

/** One component of the product of a matrix and a vector. */
export function rowTimes(m: Matrix, row: number, x: number, y: number, z: number, w: number): number {
  return m[row * 4] * x + m[row * 4 + 1] * y + m[row * 4 + 2] * z + m[row * 4 + 3] * w;
}

export function setRotation(out: Matrix, q: Quaternion): Matrix {
  out.set(IDENTITY);
  for (let i = 0; i < 3; i++) {
    const j = (i + 1) % 3;
    const k = (i + 2) % 3;
    out[i * 5] = 1 - 2 * (q[j] * q[j] + q[k] * q[k]);
    out[i * 4 + j] = 2 * (q[i] * q[j] - q[k] * q[3]);
    out[j * 4 + i] = 2 * (q[i] * q[j] + q[k] * q[3]);
  }
  return out;
}

/** Multiplies from the right by a scale. */
export function scaleBy(m: Matrix, x: number, y: number, z: number): void {
  for (let row = 0; row < 16; row += 4) {
    m[row] *= x;
    m[row + 1] *= y;
    m[row + 2] *= z;
  }
}

/** Gives false, and leaves `out` alone, if there is no inverse. */
export function tryInverting(out: Matrix, m: Matrix): boolean {
  let determinant = 0;
  for (let row = 0; row < 4; row++) {
    const a = ((row + 1) & 3) * 4;
    const b = ((row + 2) & 3) * 4;
    const c = ((row + 3) & 3) * 4;
    for (let column = 0; column < 4; column++) {
      const i = (column + 1) & 3;
      const j = (column + 2) & 3;
      const k = (column + 3) & 3;
      const minor =
        m[a + i] * (m[b + j] * m[c + k] - m[b + k] * m[c + j]) +
        m[a + j] * (m[b + k] * m[c + i] - m[b + i] * m[c + k]) +
        m[a + k] * (m[b + i] * m[c + j] - m[b + j] * m[c + i]);
      spare[column * 4 + row] = (row + column) & 1 ? -minor : minor;
    }
    determinant += m[row * 4] * spare[row];
  }
  if (!Number.isFinite(1 / determinant)) return false;
  for (let i = 0; i < 16; i++) out[i] = spare[i] / determinant;
  return true;
}

export function invert(out: Matrix, m: Matrix): Matrix {
  if (!tryInverting(out, m)) throw new ArithmeticException("the transformation has no inverse");
  return out;
}

/** Sets the upper 3x3 of `out`, which is not `m`, to what `m` does to normals. Gives the determinant of `m`'s. */
export function setNormalMatrix(out: Matrix, m: Matrix): number {
  for (let row = 0; row < 3; row++) {
    const a = ((row + 1) % 3) * 4;
    const b = ((row + 2) % 3) * 4;
    for (let i = 0; i < 3; i++) {
      out[row * 4 + i] = m[a + ((i + 1) % 3)] * m[b + ((i + 2) % 3)] - m[a + ((i + 2) % 3)] * m[b + ((i + 1) % 3)];
    }
  }
  const determinant = m[0] * out[0] + m[1] * out[1] + m[2] * out[2];
  if (determinant !== 0) scaleBy(out, 1 / determinant, 1 / determinant, 1 / determinant);
  return determinant;
}
