/** The window through which a screen shows content that is taller than itself. */
import type { Span } from "./item.ts";

export class Viewport {
  /** The row of the content at the top of the window. */
  top = 0;
  height = 0;
  /** The height of the content. */
  total = 0;

  get bottom(): number {
    return this.top + this.height;
  }

  /** How far a key scrolls: little enough that the eye can follow. */
  get step(): number {
    return Math.ceil(this.height / 3);
  }

  /** Scrolls as near to `top` as the content allows, and says whether anything moved. */
  scrollTo(top: number): boolean {
    const old = this.top;
    this.top = Math.max(0, Math.min(Math.round(top), this.total - this.height));
    return this.top !== old;
  }

  overlaps([top, bottom]: Span): boolean {
    return top < this.bottom && bottom > this.top;
  }

  /** How far a span sticks out of the window: below it for a `sign` of 1, and above it for -1. */
  overhang([top, bottom]: Span, sign: number): number {
    return sign > 0 ? Math.min(bottom, this.total) - this.bottom : this.top - Math.max(top, 0);
  }

  /** Scrolls as little as shows all of a span. Of one that is too tall, it shows the end that is nearer. */
  reveal([top, bottom]: Span): void {
    const [least, most] = [top, bottom - this.height].sort((a, b) => a - b);
    this.scrollTo(Math.max(least, Math.min(this.top, most)));
  }
}
