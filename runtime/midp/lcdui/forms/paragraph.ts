/** Wrapped text that remembers its lines, so that a long form is not wrapped again at every change. */
import type { Font } from "../font.ts";
import type { Graphics } from "../graphics.ts";
import { wrap } from "../wrap.ts";

/** An item is measured at the form's width and then at its own, so that many widths are worth remembering. */
const WIDTHS_KEPT = 3;

export class Paragraph {
  readonly text: string;
  readonly font: Font;
  private readonly $lines = new Map<number, string[]>();

  constructor(text: string, font: Font) {
    this.text = text;
    this.font = font;
  }

  /** No lines at all if the text is empty. */
  lines(room: number): string[] {
    let lines = this.$lines.get(room);
    if (!lines) {
      if (this.$lines.size === WIDTHS_KEPT) this.$lines.clear();
      lines = this.text ? wrap(this.text, this.font, room) : [];
      this.$lines.set(room, lines);
    }
    return lines;
  }

  /** The width that it takes in `room`: all of it, if a line has to be broken. */
  width(room: number): number {
    const widest = this.text.split("\n").reduce((width, line) => Math.max(width, this.font.stringWidth(line)), 0);
    return Math.min(widest, room);
  }

  height(room: number): number {
    return this.lines(room).length * this.font.getHeight();
  }

  /** Draws the lines that the clip shows, in the present colour. `share` is the part of the slack to leave on the left. */
  paint(g: Graphics, x: number, y: number, room: number, share = 0): void {
    const { font } = this;
    const lines = this.lines(room);
    const step = font.getHeight();
    const end = Math.min(lines.length, (g.getClipY() + g.getClipHeight() - y) / step);
    g.setFont(font);
    for (let i = Math.max(0, Math.floor((g.getClipY() - y) / step)); i < end; i++) {
      g.drawString(lines[i], x + Math.floor((room - font.stringWidth(lines[i])) * share), y + i * step, 0);
    }
  }
}
