/** M3G's `PolygonMode`. */

import { oneOf } from "../checks.ts";
import { Object3D } from "../object-3d.ts";

/** Which sides of triangles are drawn, and how they are shaded. */
export class PolygonMode extends Object3D {
  /** Culling: only fronts are drawn. */
  static readonly CULL_BACK = 160;
  /** Culling: only backs are drawn. */
  static readonly CULL_FRONT = 161;
  /** Culling: both sides are drawn. */
  static readonly CULL_NONE = 162;
  /** Shading: a triangle has the colour of its third vertex. */
  static readonly SHADE_FLAT = 164;
  /** Shading: colours are interpolated. */
  static readonly SHADE_SMOOTH = 165;
  /** Winding: from the front, the corners go anticlockwise. */
  static readonly WINDING_CCW = 168;
  /** Winding: from the front, the corners go clockwise. */
  static readonly WINDING_CW = 169;

  /** @internal */
  _culling: number = PolygonMode.CULL_BACK;
  /** @internal */
  _shading: number = PolygonMode.SHADE_SMOOTH;
  /** @internal */
  _winding: number = PolygonMode.WINDING_CCW;
  /** @internal */
  _isTwoSided = false;
  /** @internal */
  _hasLocalCamera = false;
  private $correctsPerspective = false;

  /** @internal */
  _blank(): Object3D {
    return new PolygonMode();
  }

  /** @internal 1 if a back's corners go clockwise, and otherwise -1: the renderer's `Cull` for backs. */
  _backTurn(): number {
    return this._winding === PolygonMode.WINDING_CCW ? 1 : -1;
  }

  /** @internal The same for the side that is culled, or 0 for none. */
  _culledTurn(): number {
    if (this._culling === PolygonMode.CULL_NONE) return 0;
    return this._culling === PolygonMode.CULL_BACK ? this._backTurn() : -this._backTurn();
  }

  /** Chooses the side that is left out. */
  setCulling(mode: number): void {
    this._culling = oneOf(mode, PolygonMode.CULL_BACK, PolygonMode.CULL_NONE, "culling");
  }

  /** The culling, which starts as CULL_BACK. */
  getCulling(): number {
    return this._culling;
  }

  /** Chooses which side is the front. */
  setWinding(mode: number): void {
    this._winding = oneOf(mode, PolygonMode.WINDING_CCW, PolygonMode.WINDING_CW, "winding");
  }

  /** The winding, which starts as WINDING_CCW. */
  getWinding(): number {
    return this._winding;
  }

  /** Chooses the shading. */
  setShading(mode: number): void {
    this._shading = oneOf(mode, PolygonMode.SHADE_FLAT, PolygonMode.SHADE_SMOOTH, "shading");
  }

  /** The shading, which starts as SHADE_SMOOTH. */
  getShading(): number {
    return this._shading;
  }

  /** Says whether backs are lit with their normals reversed. */
  setTwoSidedLightingEnable(enable: boolean): void {
    this._isTwoSided = enable;
  }

  /** Whether backs are lit with their normals reversed. */
  isTwoSidedLightingEnabled(): boolean {
    return this._isTwoSided;
  }

  /** Says whether highlights go by where the camera is, and not only by its direction. */
  setLocalCameraLightingEnable(enable: boolean): void {
    this._hasLocalCamera = enable;
  }

  /** Whether highlights go by where the camera is. */
  isLocalCameraLightingEnabled(): boolean {
    return this._hasLocalCamera;
  }

  /** Sets a hint that changes nothing here, where perspective is always corrected. */
  setPerspectiveCorrectionEnable(enable: boolean): void {
    this.$correctsPerspective = enable;
  }

  /** The hint as it was set. */
  isPerspectiveCorrectionEnabled(): boolean {
    return this.$correctsPerspective;
  }
}
