/** M3G's `Background`. */

import { checkArgument } from "../../../java/lang/check.ts";
import { ALPHA, animateCrop, animatedColour, COLOR, CROP } from "../animation/property.ts";
import { Image2D } from "../appearance/image-2d.ts";
import { oneOf } from "../checks.ts";
import { Object3D, type References } from "../object-3d.ts";

/** How the viewport is cleared: to a colour, or to part of an image, which is stretched to fill it. */
export class Background extends Object3D {
  /** Image mode: beyond the image is the colour. */
  static readonly BORDER = 32;
  /** Image mode: the image repeats. */
  static readonly REPEAT = 33;

  /** @internal */
  _colour = 0;
  /** @internal */
  _image: Image2D | null = null;
  /** @internal */
  _modeX: number = Background.BORDER;
  /** @internal */
  _modeY: number = Background.BORDER;
  /** @internal */
  readonly _crop = new Int32Array(4);
  /** @internal */
  _clearsColour = true;
  /** @internal */
  _clearsDepth = true;

  /** @internal */
  _blank(): Object3D {
    return new Background();
  }

  /** @internal */
  override _listReferences(list: References): void {
    super._listReferences(list);
    list.push(this._image);
  }

  /** @internal */
  override _canAnimate(property: number): boolean {
    return property === ALPHA || property === COLOR || property === CROP;
  }

  /** @internal */
  override _animate(property: number, value: Float32Array, components: number): void {
    if (property === CROP) animateCrop(this._crop, value, components, 0, 0x7fffffff);
    else this._colour = animatedColour(this._colour, property, value);
  }

  /** Says whether the pixels are cleared. */
  setColorClearEnable(enable: boolean): void {
    this._clearsColour = enable;
  }

  /** Whether the pixels are cleared. */
  isColorClearEnabled(): boolean {
    return this._clearsColour;
  }

  /** Says whether the depth buffer is cleared. */
  setDepthClearEnable(enable: boolean): void {
    this._clearsDepth = enable;
  }

  /** Whether the depth buffer is cleared. */
  isDepthClearEnabled(): boolean {
    return this._clearsDepth;
  }

  /** Sets its colour, as 0xAARRGGBB. */
  setColor(argb: number): void {
    this._colour = argb | 0;
  }

  /** Its colour, as 0xAARRGGBB. */
  getColor(): number {
    return this._colour;
  }

  /** Sets an image in the target's format, which is RGB for a `Graphics`. The crop becomes all of it. */
  setImage(image: Image2D | null): void {
    checkArgument(!image || image._format >= Image2D.RGB, "a background image must be RGB or RGBA");
    this._image = image ?? null;
    if (image) this._crop.set([0, 0, image._width, image._height]);
  }

  /** Its image. */
  getImage(): Image2D | null {
    return this._image;
  }

  /** Chooses BORDER or REPEAT for each direction. */
  setImageMode(modeX: number, modeY: number): void {
    oneOf(modeY, Background.BORDER, Background.REPEAT, "image mode");
    this._modeX = oneOf(modeX, Background.BORDER, Background.REPEAT, "image mode");
    this._modeY = modeY;
  }

  /** What is left and right of the image. */
  getImageModeX(): number {
    return this._modeX;
  }

  /** What is above and below the image. */
  getImageModeY(): number {
    return this._modeY;
  }

  /** Chooses the part of the image that fills the viewport. It may reach outside the image. */
  setCrop(x: number, y: number, width: number, height: number): void {
    checkArgument(width >= 0 && height >= 0, "a background's crop has a negative size");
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

  /** The crop's width. */
  getCropWidth(): number {
    return this._crop[2];
  }

  /** The crop's height. */
  getCropHeight(): number {
    return this._crop[3];
  }
}
