/** Quaternions, as x, y, z and w. A function's result goes into `out`, which may be one of its inputs. */

import { checkArgument } from "../../../java/lang/check.ts";
import { cos, sin } from "../../../java/lang/trigonometry.ts";
import { angleOf, clamp, lengthOf, RADIANS_PER_DEGREE } from "./scalar.ts";

export type Quaternion = Float64Array;

/** Below this, the sine of the angle between two quaternions or vectors counts as nothing. */
const TINY = 1e-7;

export function newQuaternion(): Quaternion {
  return Float64Array.of(0, 0, 0, 1);
}

export function setQuaternion(out: Quaternion, x: number, y: number, z: number, w: number): Quaternion {
  out[0] = x;
  out[1] = y;
  out[2] = z;
  out[3] = w;
  return out;
}

/** Zero becomes no rotation. */
export function normalise(q: Quaternion): Quaternion {
  const size = Math.sqrt(dot(q, q));
  return size > 0 ? setQuaternion(q, q[0] / size, q[1] / size, q[2] / size, q[3] / size) : setQuaternion(q, 0, 0, 0, 1);
}

export function fromAxis(out: Quaternion, degrees: number, x: number, y: number, z: number): Quaternion {
  const size = lengthOf(x, y, z);
  checkArgument(size !== 0 || degrees === 0, "a rotation needs an axis");
  const half = (degrees * RADIANS_PER_DEGREE) / 2;
  const scale = degrees === 0 ? 0 : sin(half) / size;
  return setQuaternion(out, x * scale, y * scale, z * scale, cos(half));
}

export function product(out: Quaternion, a: Quaternion, b: Quaternion): Quaternion {
  return setQuaternion(
    out,
    a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1],
    a[3] * b[1] - a[0] * b[2] + a[1] * b[3] + a[2] * b[0],
    a[3] * b[2] + a[0] * b[1] - a[1] * b[0] + a[2] * b[3],
    a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2],
  );
}

/** The logarithm of the rotation from `a` to `b`, which are of unit length. `out` is not `b`. */
export function logBetween(out: Quaternion, a: Quaternion, b: Quaternion): Quaternion {
  product(out, setQuaternion(out, -a[0], -a[1], -a[2], a[3]), b);
  const sine = lengthOf(out[0], out[1], out[2]);
  const scale = sine > TINY ? angleOf(sine, out[3]) / sine : 0;
  return setQuaternion(out, out[0] * scale, out[1] * scale, out[2] * scale, 0);
}

/** Replaces a logarithm with its quaternion. */
export function exponential(q: Quaternion): Quaternion {
  const angle = lengthOf(q[0], q[1], q[2]);
  const scale = angle > 0 ? sin(angle) / angle : 0;
  return setQuaternion(q, q[0] * scale, q[1] * scale, q[2] * scale, cos(angle));
}

/** As the specification requires, it does not look for the shorter way round. */
export function slerp(out: Quaternion, share: number, a: Quaternion, b: Quaternion): Quaternion {
  const cosine = clamp(dot(a, b), -1, 1);
  const sine = Math.sqrt(1 - cosine * cosine);
  const angle = angleOf(sine, cosine);
  // Opposite quaternions are the same orientation, and no one circle joins them.
  const from = sine > TINY ? sin((1 - share) * angle) / sine : 1 - share;
  const to = sine > TINY ? sin(share * angle) / sine : share * cosine;
  for (let i = 0; i < 4; i++) out[i] = a[i] * from + b[i] * to;
  return out;
}

/** The shortest rotation that takes the Y axis (1) or the Z axis (2) to a vector. From Y it stays about Z if it can. */
export function turnAxisTo(out: Quaternion, axis: number, x: number, y: number, z: number): Quaternion {
  const size = lengthOf(x, y, z);
  const w = size + (axis === 1 ? y : z);
  if (size > 0 && w <= size * TINY * TINY) return setQuaternion(out, 0, axis - 1, 2 - axis, 0);
  return normalise(axis === 1 ? setQuaternion(out, z, 0, -x, w) : setQuaternion(out, -y, x, 0, w));
}

function dot(a: Quaternion, b: Quaternion): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}
