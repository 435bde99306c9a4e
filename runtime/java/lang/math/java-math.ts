/** What java.lang.Math has beyond JavaScript's `Math`, or computes otherwise. */
import { cos, sin, tan } from "../trigonometry.ts";

/** Trigonometry that gives the same bits in every engine, which `Math.sin` does not. Use `Math` for the rest. */
export class JavaMath {
  /** The base of natural logarithms. */
  static readonly E = Math.E;
  /** Half a turn, in radians. */
  static readonly PI = Math.PI;
  /** The sine of an angle in radians. */
  static readonly sin = sin;
  /** The cosine of an angle in radians. */
  static readonly cos = cos;
  /** The tangent of an angle in radians. */
  static readonly tan = tan;

  /** An angle in degrees, rounded as CLDC rounds it, which is not as later Javas do. */
  static toDegrees(radians: number): number {
    return (radians * 180) / Math.PI;
  }

  /** An angle in radians, likewise. */
  static toRadians(degrees: number): number {
    return (degrees / 180) * Math.PI;
  }
}
