/** M3G's `Fog`. */

import { animatedColour, COLOR, DENSITY, FAR_DISTANCE, NEAR_DISTANCE } from "../animation/property.ts";
import { oneOf, upTo } from "../checks.ts";
import { Object3D } from "../object-3d.ts";

/** Fades what is far from the camera into a colour. */
export class Fog extends Object3D {
  /** Mode: at a distance z, exp(-density z) of a colour is left. */
  static readonly EXPONENTIAL = 80;
  /** Mode: the fog grows evenly from the near distance to the far one. */
  static readonly LINEAR = 81;

  /** @internal */
  _mode: number = Fog.LINEAR;
  /** @internal */
  _colour = 0;
  /** @internal */
  _density = 1;
  /** @internal */
  _near = 0;
  /** @internal */
  _far = 1;

  /** @internal */
  _blank(): Object3D {
    return new Fog();
  }

  /** @internal */
  override _canAnimate(property: number): boolean {
    return [COLOR, DENSITY, FAR_DISTANCE, NEAR_DISTANCE].includes(property);
  }

  /** @internal */
  override _animate(property: number, value: Float32Array): void {
    if (property === COLOR) this._colour = animatedColour(0, property, value);
    else if (property === DENSITY) this._density = Math.max(0, value[0]);
    else if (property === FAR_DISTANCE) this._far = value[0];
    else this._near = value[0];
  }

  /** Chooses EXPONENTIAL or LINEAR. */
  setMode(mode: number): void {
    this._mode = oneOf(mode, Fog.EXPONENTIAL, Fog.LINEAR, "mode");
  }

  /** Its mode, which starts as LINEAR. */
  getMode(): number {
    return this._mode;
  }

  /** Sets where a linear fog starts, and where it hides everything. */
  setLinear(near: number, far: number): void {
    this._near = near;
    this._far = far;
  }

  /** Where a linear fog starts. */
  getNearDistance(): number {
    return this._near;
  }

  /** Where a linear fog hides everything. */
  getFarDistance(): number {
    return this._far;
  }

  /** Sets how thick an exponential fog is. */
  setDensity(density: number): void {
    this._density = upTo(density, Infinity, "a density");
  }

  /** How thick an exponential fog is. */
  getDensity(): number {
    return this._density;
  }

  /** Sets its colour, as 0xRRGGBB. */
  setColor(rgb: number): void {
    this._colour = rgb & 0xffffff;
  }

  /** Its colour, as 0xRRGGBB. */
  getColor(): number {
    return this._colour;
  }
}
