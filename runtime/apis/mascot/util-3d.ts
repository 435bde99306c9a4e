/** Mascot Capsule's `Util3D`. */

import { JavaObject } from "../../java/lang/object.ts";
import { cosine, root, sine } from "./fixed.ts";

/** Arithmetic on whole numbers. An angle is in 4096ths of a turn. */
export class Util3D extends JavaObject {
  /** The square root, to the nearest whole number. The argument counts as unsigned. */
  static sqrt(value: number): number {
    return root(value);
  }

  /** The sine, times 4096. */
  static sin(angle: number): number {
    return sine(angle);
  }

  /** The cosine, times 4096. */
  static cos(angle: number): number {
    return cosine(angle);
  }
}
