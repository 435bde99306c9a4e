/** Nokia's `DirectUtils`: the way to a `DirectGraphics`, and to mutable images that keep their alpha. */
import { notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import type { Graphics } from "../../midp/lcdui/graphics.ts";
import { blankSurface, Image } from "../../midp/lcdui/image.ts";
import { DirectGraphics } from "./direct-graphics.ts";

/** Games ask for the same one in every frame, or before every sprite. */
const made = /* @__PURE__ */ new WeakMap<Graphics, DirectGraphics>();

/** Static helpers of the Nokia UI API. */
export class DirectUtils extends JavaObject {
  /** The `DirectGraphics` that draws through `g`. */
  static getDirectGraphics(g: Graphics): DirectGraphics {
    if (!made.has(notNull(g, "g"))) made.set(g, new DirectGraphics(g));
    return made.get(g) as DirectGraphics;
  }

  /** A mutable image filled with 0xAARRGGBB, which may be transparent. */
  static createImage(width: number, height: number, argb: number): Image;
  /** Decodes part of an array into a mutable image that keeps its alpha. */
  static createImage(data: Int8Array, offset: number, length: number): Image;
  static createImage(first: number | Int8Array, second: number, third: number): Image {
    if (typeof first === "number") return new Image(blankSurface(first, second, third | 0), true);
    return new Image(Image.createImage(first, second, third)._surface, true);
  }
}
