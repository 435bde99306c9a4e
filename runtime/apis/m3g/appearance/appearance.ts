/** M3G's `Appearance`. */

import { checkIndex } from "../../../java/lang/check.ts";
import { checkBounds, TEXTURE_UNITS } from "../checks.ts";
import { Object3D, type References } from "../object-3d.ts";
import { CompositingMode } from "./compositing-mode.ts";
import type { Fog } from "./fog.ts";
import type { Material } from "./material.ts";
import { PolygonMode } from "./polygon-mode.ts";
import type { Texture2D } from "./texture-2d.ts";

const USUAL_COMPOSITING = new CompositingMode();
const USUAL_POLYGONS = new PolygonMode();

/** All that decides how a submesh or a sprite looks. Each of its parts may be null. */
export class Appearance extends Object3D {
  /** @internal */
  _layer = 0;
  /** @internal */
  _fog: Fog | null = null;
  /** @internal */
  _material: Material | null = null;
  /** @internal */
  readonly _textures: (Texture2D | null)[] = [null, null];
  private $compositing: CompositingMode | null = null;
  private $polygons: PolygonMode | null = null;

  /** @internal */
  _blank(): Object3D {
    return new Appearance();
  }

  /** @internal Its own, or the defaults. */
  _compositing(): CompositingMode {
    return this.$compositing ?? USUAL_COMPOSITING;
  }

  /** @internal Its own, or the defaults. */
  _polygons(): PolygonMode {
    return this.$polygons ?? USUAL_POLYGONS;
  }

  /** @internal */
  override _listReferences(list: References): void {
    list.push(this.$compositing, this.$polygons, this._fog, this._material, ...this._textures);
  }

  /** Sets its place in the order of drawing, from -63 to 63. In a layer, what is blended comes last. */
  setLayer(layer: number): void {
    checkBounds(Math.abs(layer) <= 63, "a layer must be from -63 to 63");
    this._layer = layer | 0;
  }

  /** Its place in the order of drawing. */
  getLayer(): number {
    return this._layer;
  }

  /** Sets its fog. */
  setFog(fog: Fog | null): void {
    this._fog = fog ?? null;
  }

  /** Its fog. */
  getFog(): Fog | null {
    return this._fog;
  }

  /** Sets its culling and shading. Null is the defaults. */
  setPolygonMode(mode: PolygonMode | null): void {
    this.$polygons = mode ?? null;
  }

  /** Its culling and shading. */
  getPolygonMode(): PolygonMode | null {
    return this.$polygons;
  }

  /** Sets its blending and depth test. Null is the defaults. */
  setCompositingMode(mode: CompositingMode | null): void {
    this.$compositing = mode ?? null;
  }

  /** Its blending and depth test. */
  getCompositingMode(): CompositingMode | null {
    return this.$compositing;
  }

  /** Sets its material. Null turns lighting off. */
  setMaterial(material: Material | null): void {
    this._material = material ?? null;
  }

  /** Its material. */
  getMaterial(): Material | null {
    return this._material;
  }

  /** Sets the texture of unit 0 or 1. */
  setTexture(unit: number, texture: Texture2D | null): void {
    checkIndex(unit, TEXTURE_UNITS);
    this._textures[unit] = texture ?? null;
  }

  /** The texture of unit 0 or 1. */
  getTexture(unit: number): Texture2D | null {
    checkIndex(unit, TEXTURE_UNITS);
    return this._textures[unit];
  }
}
