/** What a `Graphics3D` knows of its target: where it is, the viewport on it, and its depth buffer. */

import { checkArgument, checkState, notNull } from "../../../java/lang/check.ts";
import { IllegalArgumentException } from "../../../java/lang/throwable.ts";
import { Graphics } from "../../../midp/lcdui/graphics.ts";
import { FARTHEST } from "../../../raster/3d/target.ts";
import { Clip } from "../../../raster/clip.ts";
import { Image2D } from "../appearance/image-2d.ts";
import { claim, MAX_VIEWPORT } from "../checks.ts";
import type { Background } from "../scene/background.ts";
import { target } from "./view.ts";

export class Binding {
  bound: Graphics | Image2D | null = null;
  /** The target's origin and clip when it was bound. */
  originX = 0;
  originY = 0;
  readonly clip = new Clip();
  /** From the origin. */
  readonly viewport = new Clip();
  near = 0;
  far = 1;
  hints = 0;
  usesDepth = true;
  /** It outlasts a release, as on phones, where games bind twice in a frame to draw in 2D between. */
  depths: Int32Array = new Int32Array(0);

  bind(to: unknown, usesDepth: boolean, hints: number): void {
    notNull(to, "the target");
    checkState(!this.bound, "a target is bound already");
    const isGraphics = to instanceof Graphics;
    const isImage = to instanceof Image2D && to._isMutable && to._format >= Image2D.RGB;
    if (!isGraphics && !isImage) {
      throw new IllegalArgumentException("the target is neither a Graphics nor a mutable RGB or RGBA Image2D");
    }
    const { left, top, right, bottom } = isGraphics ? to._pen.clip : new Clip().set(0, 0, to._width, to._height);
    checkArgument(Math.max(right - left, bottom - top) <= MAX_VIEWPORT, "the target is too large");
    const pixels = (isGraphics ? to._surface.rgba : to._texels).length;
    if (usesDepth && this.depths.length < pixels) {
      claim(4 * pixels);
      this.depths = new Int32Array(pixels).fill(FARTHEST);
    }
    this.bound = to;
    this.usesDepth = usesDepth;
    this.hints = hints;
    this.originX = isGraphics ? to._x(0) : 0;
    this.originY = isGraphics ? to._y(0) : 0;
    this.clip.set(left, top, right, bottom);
    this.viewport.set(left - this.originX, top - this.originY, right - this.originX, bottom - this.originY);
  }

  /** Points the renderer at the target, which is about to be drawn on. */
  aim(): void {
    const to = this.bound as Graphics | Image2D;
    checkState(to !== null, "no target is bound");
    const isImage = to instanceof Image2D;
    if (isImage) to._texture().changed();
    target.pixels = isImage ? to._texels : to._surface.rgba;
    target.width = isImage ? to._width : to._surface.width;
    target.opaque = !isImage || to._format === Image2D.RGB;
    target.depths = this.usesDepth ? this.depths : null;
    target.near = this.near;
    target.far = this.far;
    const { viewport, originX: x, originY: y } = this;
    const placed = target.viewport.set(viewport.left + x, viewport.top + y, viewport.right + x, viewport.bottom + y);
    target.clip.copy(this.clip).intersect(placed.left, placed.top, placed.right, placed.bottom);
  }

  /** Whether a background has no image, or one in the target's format. */
  suits(background: Background | null): boolean {
    const format = this.bound instanceof Image2D ? this.bound._format : Image2D.RGB;
    return (background?._image?._format ?? format) === format;
  }
}
