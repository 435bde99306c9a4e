/** M3G's `Material`. */

import { checkArgument } from "../../../java/lang/check.ts";
import {
  ALPHA,
  AMBIENT_COLOR,
  animatedColour,
  DIFFUSE_COLOR,
  EMISSIVE_COLOR,
  SHININESS,
  SPECULAR_COLOR,
} from "../animation/property.ts";
import { upTo } from "../checks.ts";
import { clamp } from "../maths/scalar.ts";
import { Object3D } from "../object-3d.ts";

/** The colours in the order that they are kept: as targets of `setColor`, and as animated properties. */
const TARGETS = [1024, 2048, 4096, 8192];
const PROPERTIES = [AMBIENT_COLOR, DIFFUSE_COLOR, EMISSIVE_COLOR, SPECULAR_COLOR];
const ALL_TARGETS = 15360;

/** How a surface answers light. A mesh without one is not lit. */
export class Material extends Object3D {
  /** The colour that ambient light shows. */
  static readonly AMBIENT = 1024;
  /** The colour that other lights show. Its alpha is the surface's. */
  static readonly DIFFUSE = 2048;
  /** The colour that needs no light. */
  static readonly EMISSIVE = 4096;
  /** The colour of highlights. */
  static readonly SPECULAR = 8192;

  /** @internal Ambient, diffuse, emissive and specular. */
  readonly _colours = Int32Array.of(0x333333, 0xffcccccc, 0, 0);
  /** @internal */
  _shininess = 0;
  /** @internal */
  _tracksVertices = false;

  /** @internal */
  _blank(): Object3D {
    return new Material();
  }

  /** @internal */
  override _canAnimate(property: number): boolean {
    return property === ALPHA || property === SHININESS || PROPERTIES.includes(property);
  }

  /** @internal */
  override _animate(property: number, value: Float32Array): void {
    const index = PROPERTIES.indexOf(property === ALPHA ? DIFFUSE_COLOR : property);
    if (index < 0) this._shininess = clamp(value[0], 0, 128);
    else this._colours[index] = animatedColour(this._colours[index], property, value);
  }

  /** Sets one colour, or several joined by `|`, to 0xAARRGGBB. */
  setColor(targets: number, argb: number): void {
    checkArgument(targets !== 0 && (targets & ~ALL_TARGETS) === 0, "the target is not one of a material's colours");
    for (const [i, target] of TARGETS.entries()) {
      if (targets & target) this._colours[i] = target === Material.DIFFUSE ? argb : argb & 0xffffff;
    }
  }

  /** One colour, as 0xAARRGGBB. Only DIFFUSE has an alpha. */
  getColor(target: number): number {
    checkArgument(TARGETS.includes(target), "the target is not one of a material's colours");
    return this._colours[TARGETS.indexOf(target)];
  }

  /** Sets how small its highlights are, up to 128. */
  setShininess(shininess: number): void {
    this._shininess = upTo(shininess, 128, "a shininess");
  }

  /** How small its highlights are. */
  getShininess(): number {
    return this._shininess;
  }

  /** Says whether each vertex's colour takes the place of the ambient and diffuse ones. */
  setVertexColorTrackingEnable(enable: boolean): void {
    this._tracksVertices = enable;
  }

  /** Whether each vertex's colour takes the place of the ambient and diffuse ones. */
  isVertexColorTrackingEnabled(): boolean {
    return this._tracksVertices;
  }
}
