/** M3G's `Light`. */

import { checkArgument } from "../../../java/lang/check.ts";
import { animatedColour, COLOR, INTENSITY, SPOT_ANGLE, SPOT_EXPONENT } from "../animation/property.ts";
import { oneOf, upTo } from "../checks.ts";
import { clamp } from "../maths/scalar.ts";
import type { Object3D } from "../object-3d.ts";
import { Node } from "./node.ts";

/** A source of light for the meshes that have a material. It shines along its own negative Z axis. */
export class Light extends Node {
  /** Mode: from everywhere. */
  static readonly AMBIENT = 128;
  /** Mode: from one direction, like the sun. */
  static readonly DIRECTIONAL = 129;
  /** Mode: from a point. */
  static readonly OMNI = 130;
  /** Mode: from a point, in a cone. */
  static readonly SPOT = 131;

  /** @internal */
  _mode: number = Light.DIRECTIONAL;
  /** @internal */
  _colour = 0xffffff;
  /** @internal */
  _intensity = 1;
  /** @internal */
  _spotAngle = 45;
  /** @internal */
  _spotExponent = 0;
  /** @internal */
  readonly _attenuation = Float32Array.of(1, 0, 0);

  /** @internal */
  _blank(): Object3D {
    return new Light();
  }

  /** @internal */
  override _canAnimate(property: number): boolean {
    return [COLOR, INTENSITY, SPOT_ANGLE, SPOT_EXPONENT].includes(property) || super._canAnimate(property);
  }

  /** @internal */
  override _animate(property: number, value: Float32Array, components: number): void {
    if (property === COLOR) this._colour = animatedColour(0, property, value);
    else if (property === INTENSITY) this._intensity = value[0];
    else if (property === SPOT_ANGLE) this._spotAngle = clamp(value[0], 0, 90);
    else if (property === SPOT_EXPONENT) this._spotExponent = clamp(value[0], 0, 128);
    else super._animate(property, value, components);
  }

  /** Chooses AMBIENT, DIRECTIONAL, OMNI or SPOT. */
  setMode(mode: number): void {
    this._mode = oneOf(mode, Light.AMBIENT, Light.SPOT, "mode");
  }

  /** Its mode, which starts as DIRECTIONAL. */
  getMode(): number {
    return this._mode;
  }

  /** Sets what its colour is multiplied by. A negative light darkens. */
  setIntensity(intensity: number): void {
    this._intensity = intensity;
  }

  /** What its colour is multiplied by. */
  getIntensity(): number {
    return this._intensity;
  }

  /** Sets its colour, as 0xRRGGBB. */
  setColor(rgb: number): void {
    this._colour = rgb & 0xffffff;
  }

  /** Its colour, as 0xRRGGBB. */
  getColor(): number {
    return this._colour;
  }

  /** Sets the angle from the cone's axis to its edge, up to 90. */
  setSpotAngle(degrees: number): void {
    this._spotAngle = upTo(degrees, 90, "a spot angle");
  }

  /** The angle from the cone's axis to its edge. */
  getSpotAngle(): number {
    return this._spotAngle;
  }

  /** Sets how much the light gathers at the cone's axis, up to 128. */
  setSpotExponent(exponent: number): void {
    this._spotExponent = upTo(exponent, 128, "a spot exponent");
  }

  /** How much the light gathers at the cone's axis. */
  getSpotExponent(): number {
    return this._spotExponent;
  }

  /** Makes the light from a point fade: at a distance d it is divided by constant + linear d + quadratic d². */
  setAttenuation(constant: number, linear: number, quadratic: number): void {
    upTo(Math.min(constant, linear, quadratic), Infinity, "an attenuation");
    checkArgument(constant + linear + quadratic !== 0, "the attenuations are all zero");
    this._attenuation.set([constant, linear, quadratic]);
  }

  /** The first term of `setAttenuation`. */
  getConstantAttenuation(): number {
    return this._attenuation[0];
  }

  /** The second term of `setAttenuation`. */
  getLinearAttenuation(): number {
    return this._attenuation[1];
  }

  /** The third term of `setAttenuation`. */
  getQuadraticAttenuation(): number {
    return this._attenuation[2];
  }
}
