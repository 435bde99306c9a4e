/** M3G's `CompositingMode`. */

import { oneOf, upTo } from "../checks.ts";
import { Object3D } from "../object-3d.ts";

/** How what is drawn joins the pixels and depths that are there. */
export class CompositingMode extends Object3D {
  /** Blending: laid over them, by its alpha. */
  static readonly ALPHA = 64;
  /** Blending: added to them, by its alpha. */
  static readonly ALPHA_ADD = 65;
  /** Blending: multiplied with them. */
  static readonly MODULATE = 66;
  /** Blending: multiplied with them, and doubled. */
  static readonly MODULATE_X2 = 67;
  /** Blending: in their place. */
  static readonly REPLACE = 68;

  /** @internal */
  _blending: number = CompositingMode.REPLACE;
  /** @internal */
  _alphaThreshold = 0;
  /** @internal */
  _offsetFactor = 0;
  /** @internal */
  _offsetUnits = 0;
  /** @internal */
  _depthTest = true;
  /** @internal */
  _depthWrite = true;
  /** @internal */
  _colourWrite = true;
  /** @internal */
  _alphaWrite = true;

  /** @internal */
  _blank(): Object3D {
    return new CompositingMode();
  }

  /** @internal The lowest alpha, from 0 to 255, that is drawn. A threshold of n / 255 is only nearly that as a float. */
  _leastAlpha(): number {
    return Math.ceil(this._alphaThreshold * 255 - 1e-4) | 0;
  }

  /** Chooses the blending. */
  setBlending(mode: number): void {
    this._blending = oneOf(mode, CompositingMode.ALPHA, CompositingMode.REPLACE, "blending");
  }

  /** The blending, which starts as REPLACE. */
  getBlending(): number {
    return this._blending;
  }

  /** Leaves out pixels whose alpha is below this, from 0 to 1. */
  setAlphaThreshold(threshold: number): void {
    this._alphaThreshold = upTo(threshold, 1, "an alpha threshold");
  }

  /** The alpha below which pixels are left out. */
  getAlphaThreshold(): number {
    return this._alphaThreshold;
  }

  /** Says whether an RGBA target's alpha is written. */
  setAlphaWriteEnable(enable: boolean): void {
    this._alphaWrite = enable;
  }

  /** Whether an RGBA target's alpha is written. */
  isAlphaWriteEnabled(): boolean {
    return this._alphaWrite;
  }

  /** Says whether colours are written. */
  setColorWriteEnable(enable: boolean): void {
    this._colourWrite = enable;
  }

  /** Whether colours are written. */
  isColorWriteEnabled(): boolean {
    return this._colourWrite;
  }

  /** Says whether depths are written. */
  setDepthWriteEnable(enable: boolean): void {
    this._depthWrite = enable;
  }

  /** Whether depths are written. */
  isDepthWriteEnabled(): boolean {
    return this._depthWrite;
  }

  /** Says whether nearer things hide it. */
  setDepthTestEnable(enable: boolean): void {
    this._depthTest = enable;
  }

  /** Whether nearer things hide it. */
  isDepthTestEnabled(): boolean {
    return this._depthTest;
  }

  /** Moves depths back by `factor` times a triangle's slope, plus `units` steps of a 16-bit depth buffer. */
  setDepthOffset(factor: number, units: number): void {
    this._offsetFactor = factor;
    this._offsetUnits = units;
  }

  /** The first value of `setDepthOffset`. */
  getDepthOffsetFactor(): number {
    return this._offsetFactor;
  }

  /** The second value of `setDepthOffset`. */
  getDepthOffsetUnits(): number {
    return this._offsetUnits;
  }
}
