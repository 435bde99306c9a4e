/** Where triangles are drawn. */

import { Clip } from "../clip.ts";

/** The depth of the far plane. It leaves room for an offset within an engine's small integers. */
export const FARTHEST = 1 << 28;

export class Target {
  /** In the order of a `Surface`'s. */
  pixels: Int32Array = new Int32Array(0);
  /** The length of a row. */
  width = 0;
  /** Whether the pixels are opaque and must stay so. */
  opaque = true;
  /** One value from 0 to `FARTHEST` for each pixel, if there is a depth buffer. */
  depths: Int32Array | null = null;
  /** Nothing outside it is touched. It must lie within the pixels. */
  readonly clip = new Clip();
  /** The rectangle that clip space fills, with y = 1 at its top. It does not clip. */
  readonly viewport = new Clip();
  /** The depths, from 0 to 1, of clip space's z = -1 and z = 1. */
  near = 0;
  far = 1;
}
