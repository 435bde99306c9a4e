/** M3G's `Texture2D`. */

import { checkArgument, notNull } from "../../../java/lang/check.ts";
import { animatedColour, COLOR } from "../animation/property.ts";
import { MAX_TEXTURE, oneOf } from "../checks.ts";
import type { Object3D, References } from "../object-3d.ts";
import { Transformable } from "../transformable.ts";
import type { Image2D } from "./image-2d.ts";

function checked(image: Image2D): Image2D {
  const { _width: width, _height: height } = notNull(image, "the image");
  checkArgument(((width & (width - 1)) | (height & (height - 1))) === 0, "a texture's sides must be powers of two");
  checkArgument(Math.max(width, height) <= MAX_TEXTURE, "the texture is too large");
  return image;
}

/** An image, and how it is laid on a mesh. Its transformation applies to the texture coordinates. */
export class Texture2D extends Transformable {
  /** Level filter: no mipmaps. */
  static readonly FILTER_BASE_LEVEL = 208;
  /** Filter: mixes the nearest texels, or the nearest mipmaps. */
  static readonly FILTER_LINEAR = 209;
  /** Filter: takes the nearest texel, or the nearest mipmap. */
  static readonly FILTER_NEAREST = 210;
  /** Blending: adds the texel to the colour. */
  static readonly FUNC_ADD = 224;
  /** Blending: the texel says how much of the blend colour to take. */
  static readonly FUNC_BLEND = 225;
  /** Blending: lays the texel over the colour, by its alpha. */
  static readonly FUNC_DECAL = 226;
  /** Blending: multiplies the colour by the texel. */
  static readonly FUNC_MODULATE = 227;
  /** Blending: takes the texel alone. */
  static readonly FUNC_REPLACE = 228;
  /** Wrapping: the edge goes on for ever. */
  static readonly WRAP_CLAMP = 240;
  /** Wrapping: the image repeats. */
  static readonly WRAP_REPEAT = 241;

  /** @internal */
  _image: Image2D;
  /** @internal */
  _levelFilter: number = Texture2D.FILTER_BASE_LEVEL;
  /** @internal */
  _imageFilter: number = Texture2D.FILTER_NEAREST;
  /** @internal */
  _wrapS: number = Texture2D.WRAP_REPEAT;
  /** @internal */
  _wrapT: number = Texture2D.WRAP_REPEAT;
  /** @internal */
  _blending: number = Texture2D.FUNC_MODULATE;
  /** @internal */
  _colour = 0;

  /** The image's sides must be powers of two, up to 1024. */
  constructor(image: Image2D) {
    super();
    this._image = checked(image);
  }

  /** @internal */
  _blank(): Object3D {
    return new Texture2D(this._image);
  }

  /** @internal */
  override _listReferences(list: References): void {
    super._listReferences(list);
    list.push(this._image);
  }

  /** @internal */
  override _canAnimate(property: number): boolean {
    return property === COLOR || super._canAnimate(property);
  }

  /** @internal */
  override _animate(property: number, value: Float32Array, components: number): void {
    if (property === COLOR) this._colour = animatedColour(0, property, value);
    else super._animate(property, value, components);
  }

  /** Sets an image whose sides are powers of two, up to 1024. */
  setImage(image: Image2D): void {
    this._image = checked(image);
  }

  /** Its image. */
  getImage(): Image2D {
    return this._image;
  }

  /** Chooses the filter between mipmaps, and the filter within one. */
  setFiltering(levelFilter: number, imageFilter: number): void {
    oneOf(levelFilter, Texture2D.FILTER_BASE_LEVEL, Texture2D.FILTER_NEAREST, "level filter");
    this._imageFilter = oneOf(imageFilter, Texture2D.FILTER_LINEAR, Texture2D.FILTER_NEAREST, "image filter");
    this._levelFilter = levelFilter;
  }

  /** The filter between mipmaps. */
  getLevelFilter(): number {
    return this._levelFilter;
  }

  /** The filter within a mipmap. */
  getImageFilter(): number {
    return this._imageFilter;
  }

  /** Chooses WRAP_CLAMP or WRAP_REPEAT for each coordinate. */
  setWrapping(wrapS: number, wrapT: number): void {
    oneOf(wrapT, Texture2D.WRAP_CLAMP, Texture2D.WRAP_REPEAT, "wrapping");
    this._wrapS = oneOf(wrapS, Texture2D.WRAP_CLAMP, Texture2D.WRAP_REPEAT, "wrapping");
    this._wrapT = wrapT;
  }

  /** What is left and right of the image. */
  getWrappingS(): number {
    return this._wrapS;
  }

  /** What is above and below the image. */
  getWrappingT(): number {
    return this._wrapT;
  }

  /** Chooses one of the `FUNC_` constants. */
  setBlending(func: number): void {
    this._blending = oneOf(func, Texture2D.FUNC_ADD, Texture2D.FUNC_REPLACE, "blending");
  }

  /** Its `FUNC_` constant, which starts as FUNC_MODULATE. */
  getBlending(): number {
    return this._blending;
  }

  /** Sets the colour for FUNC_BLEND, as 0xRRGGBB. */
  setBlendColor(rgb: number): void {
    this._colour = rgb & 0xffffff;
  }

  /** The colour for FUNC_BLEND. */
  getBlendColor(): number {
    return this._colour;
  }
}
