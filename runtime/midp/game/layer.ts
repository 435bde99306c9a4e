/** MIDP's `Layer`: what a Sprite and a TiledLayer have in common. */
import { JavaObject } from "../../java/lang/object.ts";
import type { Graphics } from "../lcdui/graphics.ts";

/** Something with a position and a size that can paint itself. It starts at (0, 0), and visible. */
export abstract class Layer extends JavaObject {
  /** @internal Subclasses change these directly, because a game may override `move` and `setPosition`. */
  _x = 0;
  /** @internal */
  _y = 0;
  /** @internal */
  _width = 0;
  /** @internal */
  _height = 0;
  private $visible = true;

  /** Puts the top left corner at (x, y). */
  setPosition(x: number, y: number): void {
    this._x = x | 0;
    this._y = y | 0;
  }

  /** Moves right by dx and down by dy. */
  move(dx: number, dy: number): void {
    this._x = (this._x + (dx | 0)) | 0;
    this._y = (this._y + (dy | 0)) | 0;
  }

  /** The left edge. */
  getX(): number {
    return this._x;
  }

  /** The top edge. */
  getY(): number {
    return this._y;
  }

  /** The width in pixels. A sprite's follows its transform. */
  getWidth(): number {
    return this._width;
  }

  /** The height in pixels. A sprite's follows its transform. */
  getHeight(): number {
    return this._height;
  }

  /** A layer that is not visible is not painted, and collides with nothing. */
  setVisible(visible: boolean): void {
    this.$visible = visible;
  }

  /** Whether the layer is painted. */
  isVisible(): boolean {
    return this.$visible;
  }

  /** Paints the layer at its position, if it is visible. */
  abstract paint(g: Graphics): void;
}
