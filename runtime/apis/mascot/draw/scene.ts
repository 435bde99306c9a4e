/** The view, the light and the effects of one call of `Graphics3D`. Nothing here outlives the call. */

import { tan } from "../../../java/lang/trigonometry.ts";
import type { Graphics } from "../../../midp/lcdui/graphics.ts";
import { Clip } from "../../../raster/clip.ts";
import type { AffineTrans } from "../affine-trans.ts";
import { Effect3D } from "../effect-3d.ts";
import type { FigureLayout } from "../figure-layout.ts";
import { ONE, RADIANS_PER_STEP } from "../fixed.ts";
import { MATRIX } from "../pose.ts";
import type { Texture } from "../texture.ts";
import { Command, Effect, Material } from "./codes.ts";
import { LEVEL, SPHERE_X, SPHERE_Y, X, Y, Z } from "./corner.ts";

export const scene = {
  /** From a model's coordinates to the eye's. */
  view: new Float64Array(MATRIX),
  perspective: false,
  near: 0,
  far: 0,
  /** Pixels to a unit: in perspective, at a distance of 1. */
  scaleX: 0,
  scaleY: 0,
  /** The size of the target, and where its `Graphics` has its origin. */
  width: 0,
  height: 0,
  originX: 0,
  originY: 0,
  /** What a layout's centre counts from. */
  offsetX: 0,
  offsetY: 0,
  centreX: 0,
  centreY: 0,
  /** The clip of the `Graphics`, and the part of it that a command list has left. */
  bounds: new Clip(),
  clip: new Clip(),
  /** `Effect` flags. */
  effects: 0,
  /** Towards the light, and as long as the level from 0 to 255 that it gives. */
  lightX: 0,
  lightY: 0,
  lightZ: 0,
  ambient: 0,
  threshold: 0,
  high: 0,
  low: 0,
  sphere: null as Texture | null,
};

export function setScene(graphics: Graphics, x: number, y: number, layout: FigureLayout, effect: Effect3D): void {
  scene.originX = graphics._x(0);
  scene.originY = graphics._y(0);
  scene.offsetX = graphics._x(x);
  scene.offsetY = graphics._y(y);
  scene.clip.copy(scene.bounds.copy(graphics._pen.clip));
  measure(graphics);
  setCentre(layout.getCenterX(), layout.getCenterY());
  setView(layout.getAffineTrans());
  setProjection(layout._projection, 0);

  const light = effect.getLight();
  const direction = light?.getParallelLightDirection();
  setAmbient(light?.getAmbientIntensity() ?? 0);
  setLight(direction?.x ?? 0, direction?.y ?? 0, direction?.z ?? 1, light?.getParallelLightIntensity() ?? ONE);
  setToon(effect.getToonThreshold(), effect.getToonHigh(), effect.getToonLow());
  scene.sphere = effect.getSphereTexture();
  scene.effects =
    (light ? Effect.LIGHTING | Effect.SPHERE_MAP : 0) |
    (effect.getShadingType() === Effect3D.TOON_SHADING ? Effect.TOON : 0) |
    (effect.isTransparency() ? Effect.BLENDING : 0);
}

/** A canvas may be smaller than the screen that it draws on. Its size is that of the largest clip that it allows. */
function measure(graphics: Graphics): void {
  graphics.setClip(-scene.originX, -scene.originY, graphics._surface.width, graphics._surface.height);
  scene.width = graphics.getClipWidth();
  scene.height = graphics.getClipHeight();
  graphics._pen.clip.copy(scene.bounds);
}

export function setCentre(x: number, y: number): void {
  scene.centreX = scene.offsetX + x;
  scene.centreY = scene.offsetY + y;
}

export function setView(trans: AffineTrans): void {
  const view = trans._store(scene.view, 0);
  for (let i = 0; i < MATRIX; i++) if (i % 4 < 3) view[i] /= ONE;
}

/** Takes one of the four commands that project, with its arguments after it. */
export function setProjection(words: ArrayLike<number>, at: number): void {
  const kind = words[at] & (0xff << 24);
  scene.perspective = kind === Command.PERSPECTIVE_FOV || kind === Command.PERSPECTIVE_WH;
  scene.near = Math.max(1, words[at + 1]);
  scene.far = words[at + 2];
  if (kind === Command.PARALLEL_SCALE) {
    scene.scaleX = words[at + 1] / ONE;
    scene.scaleY = words[at + 2] / ONE;
  } else if (kind === Command.PERSPECTIVE_FOV) {
    const angle = Math.min(Math.max(words[at + 3], 1), ONE / 2 - 1);
    scene.scaleX = scene.scaleY = scene.width / 2 / tan((angle * RADIANS_PER_STEP) / 2);
  } else if (kind === Command.PARALLEL_SIZE) spread(words[at + 1], words[at + 2], 1);
  else spread(words[at + 3], words[at + 4], scene.near * ONE);
}

/** Makes a rectangle fill the target. The API allows a side of 0, which here takes the other's scale. */
function spread(width: number, height: number, factor: number): void {
  const x = width ? (scene.width * factor) / width : 0;
  const y = height ? (scene.height * factor) / height : 0;
  scene.scaleX = x || y;
  scene.scaleY = y || x;
}

const levelOf = (intensity: number): number => (Math.max(0, intensity) * 255) / ONE;

export function setAmbient(intensity: number): void {
  scene.ambient = levelOf(intensity);
}

export function setLight(x: number, y: number, z: number, intensity: number): void {
  const scale = -levelOf(intensity) / (Math.sqrt(x * x + y * y + z * z) || 1);
  scene.lightX = x * scale;
  scene.lightY = y * scale;
  scene.lightZ = z * scale;
}

export function setToon(threshold: number, high: number, low: number): void {
  scene.threshold = threshold & 255;
  scene.high = high & 255;
  scene.low = low & 255;
}

/** The `Material` flags that the scene allows. Light and reflections need normals. */
export function allowedMaterials(hasNormals: boolean): number {
  const { effects, sphere } = scene;
  const lit = hasNormals && effects & Effect.LIGHTING ? Material.LIT : 0;
  const shiny = hasNormals && effects & Effect.SPHERE_MAP && sphere?._texels ? Material.SHINY : 0;
  return lit | shiny | (effects & Effect.BLENDING ? Material.SUBTRACT : 0) | Material.KEYED | Material.ONE_SIDED;
}

/** Gives the corner at `to` the place that a matrix takes a vertex to. */
export function locate(into: Float64Array, to: number, m: Float64Array, from: ArrayLike<number>, at: number): void {
  const x = from[at];
  const y = from[at + 1];
  const z = from[at + 2];
  into[to + X] = m[0] * x + m[1] * y + m[2] * z + m[3];
  into[to + Y] = m[4] * x + m[5] * y + m[6] * z + m[7];
  into[to + Z] = m[8] * x + m[9] * y + m[10] * z + m[11];
}

/** Gives the corner at `to` its light and its place on the sphere map, from a normal and the matrix that turns it. */
export function shade(into: Float64Array, to: number, m: Float64Array, from: ArrayLike<number>, at: number): void {
  const x = m[0] * from[at] + m[1] * from[at + 1] + m[2] * from[at + 2];
  const y = m[4] * from[at] + m[5] * from[at + 1] + m[6] * from[at + 2];
  const z = m[8] * from[at] + m[9] * from[at + 1] + m[10] * from[at + 2];
  const length = Math.sqrt(x * x + y * y + z * z) || 1;
  const direct = (x * scene.lightX + y * scene.lightY + z * scene.lightZ) / length;
  into[to + LEVEL] = Math.round(Math.min(255, scene.ambient + Math.max(0, direct)));
  into[to + SPHERE_X] = (1 + x / length) / 2;
  into[to + SPHERE_Y] = (1 + y / length) / 2;
}
