/** Mascot Capsule's `Light`. */

import { notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { ONE } from "./fixed.ts";
import { Vector3D } from "./vector-3d.ts";

/** A white light from one direction, and a white light from all. An intensity of 4096 is full. */
export class Light extends JavaObject {
  private $direction: Vector3D;
  private $parallel: number;
  private $ambient: number;

  /** By default the light shines at full intensity the way that the eye looks, and there is no ambient light. */
  constructor(direction: Vector3D = new Vector3D(0, 0, ONE), parallelIntensity: number = ONE, ambientIntensity = 0) {
    super();
    this.$direction = notNull(direction, "direction");
    this.$parallel = parallelIntensity | 0;
    this.$ambient = ambientIntensity | 0;
  }

  /** The way that the light travels, in the eye's coordinates. */
  getParallelLightDirection(): Vector3D {
    return this.$direction;
  }

  /** Keeps the vector itself, so later changes to it count. */
  setParallelLightDirection(direction: Vector3D): void {
    this.$direction = notNull(direction, "direction");
  }

  /** The intensity on a face that is turned to the light. */
  getParallelLightIntensity(): number {
    return this.$parallel;
  }

  /** Sets the intensity on a face that is turned to the light. */
  setParallelLightIntensity(intensity: number): void {
    this.$parallel = intensity | 0;
  }

  /** The intensity that every face gets. */
  getAmbientIntensity(): number {
    return this.$ambient;
  }

  /** Sets the intensity that every face gets. */
  setAmbientIntensity(intensity: number): void {
    this.$ambient = intensity | 0;
  }

  /** The older name of `getParallelLightDirection`. */
  getDirection(): Vector3D {
    return this.getParallelLightDirection();
  }

  /** The older name of `setParallelLightDirection`. */
  setDirection(direction: Vector3D): void {
    this.setParallelLightDirection(direction);
  }

  /** The older name of `getParallelLightIntensity`. */
  getDirIntensity(): number {
    return this.getParallelLightIntensity();
  }

  /** The older name of `setParallelLightIntensity`. */
  setDirIntensity(intensity: number): void {
    this.setParallelLightIntensity(intensity);
  }

  /** The older name of `getAmbientIntensity`. */
  getAmbIntensity(): number {
    return this.getAmbientIntensity();
  }

  /** The older name of `setAmbientIntensity`. */
  setAmbIntensity(intensity: number): void {
    this.setAmbientIntensity(intensity);
  }
}
