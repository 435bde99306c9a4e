/** Mascot Capsule's `Texture`. */

import { JavaObject } from "../../java/lang/object.ts";
import { swapRedAndBlue } from "../../raster/rgba.ts";
import { readKeyedBmp } from "./formats/keyed-bmp.ts";
import { bytesOf, parse } from "./load.ts";

/** A picture for a model's polygons, or a sphere map for an `Effect3D`. */
export class Texture extends JavaObject {
  /** @internal */
  readonly _forModel: boolean;
  /** @internal */
  readonly _width: number;
  /** @internal */
  readonly _height: number;
  /** @internal In the order of a surface's pixels, with an alpha of 0 for the colour key. Null once disposed of. */
  _texels: Int32Array | null;

  /** Reads a BMP from the game's file of this name, or from bytes. For a sphere map, `isForModel` is false. */
  constructor(source: string | Int8Array, isForModel: boolean) {
    super();
    const { width, height, pixels } = parse(readKeyedBmp, bytesOf(source));
    this._forModel = isForModel;
    this._width = width;
    this._height = height;
    this._texels = pixels.map(swapRedAndBlue);
  }

  /** Frees its memory. Polygons that show it are no longer drawn. */
  dispose(): void {
    this._texels = null;
  }
}
