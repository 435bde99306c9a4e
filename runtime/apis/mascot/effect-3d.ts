/** Mascot Capsule's `Effect3D`. */

import { checkArgument } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import type { Light } from "./light.ts";
import type { Texture } from "./texture.ts";

/** How polygons are lit and blended. Each polygon says for itself which of these effects it takes. */
export class Effect3D extends JavaObject {
  /** Light fades smoothly over a polygon. */
  static readonly NORMAL_SHADING = 0;
  /** Light has only the two levels of `setToonParams`. */
  static readonly TOON_SHADING = 1;

  private $light: Light | null;
  private $shading = 0;
  private $blends: boolean;
  private $sphere: Texture | null = null;
  private $threshold = 0;
  private $high = 0;
  private $low = 0;

  /** By default there is no light and no sphere map, and blending is on. */
  constructor(light: Light | null = null, shading = 0, transparency = true, sphere: Texture | null = null) {
    super();
    this.$light = light;
    this.$blends = transparency;
    this.setShadingType(shading);
    this.setSphereTexture(sphere);
  }

  /** The light, or null. */
  getLight(): Light | null {
    return this.$light;
  }

  /** With null, polygons show their own colours. */
  setLight(light: Light | null): void {
    this.$light = light;
  }

  /** `NORMAL_SHADING` or `TOON_SHADING`. */
  getShadingType(): number {
    return this.$shading;
  }

  /** Takes `NORMAL_SHADING` or `TOON_SHADING`. */
  setShadingType(shading: number): void {
    checkArgument(shading === Effect3D.NORMAL_SHADING || shading === Effect3D.TOON_SHADING, "no such shading");
    this.$shading = shading;
  }

  /** The level of light, from 0 to 255, at which toon shading changes. */
  getToonThreshold(): number {
    return this.$threshold;
  }

  /** The level that toon shading shows from the threshold up. */
  getToonHigh(): number {
    return this.$high;
  }

  /** The level that toon shading shows below the threshold. */
  getToonLow(): number {
    return this.$low;
  }

  /** Sets the levels of toon shading, each from 0 to 255. */
  setToonParams(threshold: number, high: number, low: number): void {
    checkArgument(((threshold | high | low) & ~255) === 0, "a level must be from 0 to 255");
    this.$threshold = threshold | 0;
    this.$high = high | 0;
    this.$low = low | 0;
  }

  /** Whether polygons that ask to be blended are. */
  isTransparency(): boolean {
    return this.$blends;
  }

  /** Turns blending on or off. Colour keys work either way. */
  setTransparency(enabled: boolean): void {
    this.$blends = enabled;
  }

  /** The sphere map, or null. */
  getSphereTexture(): Texture | null {
    return this.$sphere;
  }

  /** Sets the picture of a mirror ball that is added to shiny polygons. It must not be a texture for models. */
  setSphereTexture(sphere: Texture | null): void {
    checkArgument(!sphere?._forModel, "the texture is for a model");
    this.$sphere = sphere;
  }

  /** The older name of `getShadingType`. */
  getShading(): number {
    return this.getShadingType();
  }

  /** The older name of `setShadingType`. */
  setShading(shading: number): void {
    this.setShadingType(shading);
  }

  /** The older name of `getToonThreshold`. */
  getThreshold(): number {
    return this.getToonThreshold();
  }

  /** The older name of `getToonHigh`. */
  getThresholdHigh(): number {
    return this.getToonHigh();
  }

  /** The older name of `getToonLow`. */
  getThresholdLow(): number {
    return this.getToonLow();
  }

  /** The older name of `setToonParams`. */
  setThreshold(threshold: number, high: number, low: number): void {
    this.setToonParams(threshold, high, low);
  }

  /** The older name of `isTransparency`. */
  isSemiTransparentEnabled(): boolean {
    return this.isTransparency();
  }

  /** The older name of `setTransparency`. */
  setSemiTransparentEnabled(enabled: boolean): void {
    this.setTransparency(enabled);
  }

  /** The older name of `getSphereTexture`. */
  getSphereMap(): Texture | null {
    return this.getSphereTexture();
  }

  /** The older name of `setSphereTexture`. */
  setSphereMap(sphere: Texture | null): void {
    this.setSphereTexture(sphere);
  }
}
