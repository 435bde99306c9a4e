/** Everything that decides how a triangle's pixels are coloured. Colours are in the order of a `Surface`'s pixels. */

import type { Texture } from "./texture.ts";

/** How a fragment `s` with alpha `a` joins the pixel `d` that is there. */
export const Blend = {
  /** s a + d (1 - a) */
  ALPHA: 0,
  /** s a + d */
  ALPHA_ADD: 1,
  /** s d */
  MODULATE: 2,
  /** 2 s d */
  MODULATE_X2: 3,
  /** s */
  REPLACE: 4,
  /** d + s */
  ADD: 5,
  /** d - s */
  SUBTRACT: 6,
  /** (d + s) / 2 */
  HALF: 7,
} as const;

/** How a texel joins the fragment: OpenGL's texture functions. */
export const Combine = { ADD: 0, BLEND: 1, DECAL: 2, MODULATE: 3, REPLACE: 4 } as const;

/** How mipmaps are used: not at all, by mixing the two nearest levels, or by taking the nearest. */
export const Mipmap = { NONE: 0, LINEAR: 1, NEAREST: 2 } as const;

/** A vertex's `FOG` is f for `LINEAR` and -ln f for `EXPONENTIAL`, where f is the share of its colour that is kept. */
export const FogKind = { NONE: 0, LINEAR: 1, EXPONENTIAL: 2 } as const;

/** Which triangles are left out, by the way that their corners turn as seen on the target. */
export const Cull = { NONE: 0, CLOCKWISE: 1, ANTICLOCKWISE: -1 } as const;

export class TextureUnit {
  /** Without one the unit is off. */
  texture: Texture | null = null;
  combine: number = Combine.MODULATE;
  /** The colour for `Combine.BLEND`. */
  colour = 0;
  /** Whether the edge texels go on for ever. Otherwise the texture repeats. */
  clampS = false;
  clampT = false;
  /** Whether the four nearest texels are mixed. */
  linear = false;
  mipmap: number = Mipmap.NONE;
}

export class Style {
  /** Whether colours are interpolated. Otherwise a triangle has the colour of its third vertex. */
  smooth = true;
  cull: number = Cull.NONE;
  /** Applied in order. The first uses `S0` and `T0`, and the second `S1` and `T1`. */
  readonly units = [new TextureUnit(), new TextureUnit()] as const;
  fog: number = FogKind.NONE;
  fogColour = 0;
  /** Fragments whose alpha is below this, from 0 to 255, are dropped. A colour key is texels of alpha 0, and 1 here. */
  alphaThreshold = 0;
  blend: number = Blend.REPLACE;
  /** The test passes a fragment that is no further than what is there. Both need the target to have a depth buffer. */
  depthTest = false;
  depthWrite = false;
  /** OpenGL's polygon offset, with the units of a 16-bit buffer. */
  offsetFactor = 0;
  offsetUnits = 0;
  colourWrite = true;
  alphaWrite = true;
}
