/** What one call of `Graphics3D` draws on and looks through. It is set up afresh for each, so every phone shares it. */

import { FogKind, Style } from "../../../raster/3d/style.ts";
import { Target } from "../../../raster/3d/target.ts";
import { swapRedAndBlue } from "../../../raster/rgba.ts";
import type { Appearance } from "../appearance/appearance.ts";
import { CompositingMode } from "../appearance/compositing-mode.ts";
import { Fog } from "../appearance/fog.ts";
import { type Matrix, newMatrix } from "../maths/matrix.ts";
import type { Light } from "../scene/light.ts";

export const target = new Target();
export const style = new Style();

export const view = {
  projection: newMatrix(),
  worldToCamera: newMatrix(),
  /** The camera's. */
  scope: 0,
  lights: [] as readonly (Light | null)[],
  lightsToWorld: [] as readonly Matrix[],
};

/** A vertex's `FOG` is `base` plus `slope` times its z for the camera. */
export const fogLine = { base: 0, slope: 0 };

/** A linear fog of no depth is a wall, and this stands for its thickness. */
const THINNEST = 1e-9;

/** Sets what meshes and sprites share of `style`: compositing and fog. */
export function useAppearance(appearance: Appearance): void {
  const mode = appearance._compositing();
  style.blend = mode._blending - CompositingMode.ALPHA;
  style.alphaThreshold = mode._leastAlpha();
  style.depthTest = mode._depthTest;
  style.depthWrite = mode._depthWrite;
  style.colourWrite = mode._colourWrite;
  style.alphaWrite = mode._alphaWrite;
  style.offsetFactor = mode._offsetFactor;
  style.offsetUnits = mode._offsetUnits;

  const fog = appearance._fog;
  style.fog = FogKind.NONE;
  if (!fog) return;
  const isLinear = fog._mode === Fog.LINEAR;
  style.fog = isLinear ? FogKind.LINEAR : FogKind.EXPONENTIAL;
  style.fogColour = swapRedAndBlue(fog._colour);
  fogLine.slope = isLinear ? 1 / (fog._far - fog._near || THINNEST) : -fog._density;
  fogLine.base = isLinear ? fog._far * fogLine.slope : 0;
}
