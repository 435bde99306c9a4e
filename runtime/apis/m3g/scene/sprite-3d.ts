/** M3G's `Sprite3D`. */

import { checkArgument, notNull } from "../../../java/lang/check.ts";
import { animateCrop, CROP } from "../animation/property.ts";
import type { Appearance } from "../appearance/appearance.ts";
import type { Image2D } from "../appearance/image-2d.ts";
import { MAX_TEXTURE } from "../checks.ts";
import type { Object3D, References } from "../object-3d.ts";
import { Node } from "./node.ts";

/** A flat image that always faces the screen, centred on the node's origin. */
export class Sprite3D extends Node {
  /** @internal */
  readonly _isScaled: boolean;
  /** @internal */
  _image: Image2D;
  /** @internal */
  _appearance: Appearance | null;
  /** @internal */
  readonly _crop = new Int32Array(4);

  /** A scaled sprite is one unit wide and high in the scene. Any other is drawn pixel for pixel. */
  constructor(scaled: boolean, image: Image2D, appearance: Appearance | null) {
    super();
    this._isScaled = scaled;
    this._appearance = appearance ?? null;
    this._image = this.$cropToAll(image);
  }

  /** @internal */
  _blank(): Object3D {
    return new Sprite3D(false, this._image, null);
  }

  /** @internal */
  override _listReferences(list: References): void {
    super._listReferences(list);
    list.push(this._image, this._appearance);
  }

  /** @internal */
  override _canAnimate(property: number): boolean {
    return property === CROP || super._canAnimate(property);
  }

  /** @internal */
  override _animate(property: number, value: Float32Array, components: number): void {
    if (property === CROP) animateCrop(this._crop, value, components, -MAX_TEXTURE, MAX_TEXTURE);
    else super._animate(property, value, components);
  }

  /** Whether it grows and shrinks with the scene. */
  isScaled(): boolean {
    return this._isScaled;
  }

  /** Sets its layer, compositing and fog. Null hides it. */
  setAppearance(appearance: Appearance | null): void {
    this._appearance = appearance ?? null;
  }

  /** Its appearance. */
  getAppearance(): Appearance | null {
    return this._appearance;
  }

  /** Sets its image. The crop becomes all of it. */
  setImage(image: Image2D): void {
    this._image = this.$cropToAll(image);
  }

  /** Its image. */
  getImage(): Image2D {
    return this._image;
  }

  /** Chooses the part of the image to show. A negative width or height mirrors it. */
  setCrop(x: number, y: number, width: number, height: number): void {
    checkArgument(Math.max(Math.abs(width), Math.abs(height)) <= MAX_TEXTURE, "a sprite's crop is too large");
    this._crop.set([x, y, width, height]);
  }

  /** The crop's left edge. */
  getCropX(): number {
    return this._crop[0];
  }

  /** The crop's top edge. */
  getCropY(): number {
    return this._crop[1];
  }

  /** The crop's width, which is negative if it is mirrored. */
  getCropWidth(): number {
    return this._crop[2];
  }

  /** The crop's height, which is negative if it is upside down. */
  getCropHeight(): number {
    return this._crop[3];
  }

  private $cropToAll(image: Image2D): Image2D {
    const { _width: width, _height: height } = notNull(image, "the image");
    this._crop.set([0, 0, Math.min(width, MAX_TEXTURE), Math.min(height, MAX_TEXTURE)]);
    return image;
  }
}
