/** A finger on something that scrolls: it is a tap until it has moved far enough to be a drag. */
import type { Viewport } from "./viewport.ts";

const SLOP = 5;

export class Drag {
  private readonly $view: Viewport;
  private readonly $startY: number;
  private readonly $startTop: number;
  private $moved = false;

  constructor(view: Viewport, y: number) {
    this.$view = view;
    this.$startY = y;
    this.$startTop = view.top;
  }

  /** Scrolls with the finger, and says whether this has become a drag. */
  moveTo(y: number): boolean {
    this.$moved ||= Math.abs(y - this.$startY) > SLOP;
    if (this.$moved) this.$view.scrollTo(this.$startTop + this.$startY - y);
    return this.$moved;
  }
}
