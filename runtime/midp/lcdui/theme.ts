/** The look of everything that the phone draws for itself: colours, fonts, bars, highlights and scroll bars. */

import { isCompact } from "../../kernel/setup.ts";
import { currentSetup } from "./current-setup.ts";
import { Font, SIZE_COMPACT } from "./font.ts";
import { Graphics } from "./graphics.ts";

export const COLORS = {
  background: 0xf4f8fd,
  foreground: 0x10233f,
  /** Labels, hints and other quiet text. */
  muted: 0x56708f,
  /** The inside of a field or a menu. */
  paper: 0xffffff,
  border: 0x8fa9c9,
  track: 0xd3e0f0,
  highlight: 0x1f62c4,
  highlightTop: 0x4f93ea,
  highlightText: 0xffffff,
  bar: 0x0f2f63,
  barTop: 0x2c5da6,
  barText: 0xffffff,
} as const;

const SHADE = 0x70081830;
/** Dark enough for white labels over a white game. */
const SHEER_BAR = 0x98081830;

export const SCROLL_BAR_WIDTH = 4;
/** The space between text and the edge of the screen. */
export const MARGIN = 4;

/** How much air goes around text: 2 where there is room, 1 on a small handset, and 0 on a compact screen. */
export function padding(): number {
  const setup = currentSetup();
  return isCompact(setup) ? 0 : setup.handset.width < 176 ? 1 : 2;
}

export function textFont(): Font {
  return padding() ? Font.getDefaultFont() : Font._of(Font.FACE_SYSTEM, Font.STYLE_PLAIN, SIZE_COMPACT);
}

/** A compact screen has no room for heavier strokes. */
export function boldFont(): Font {
  return padding() ? Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_MEDIUM) : textFont();
}

export function titleHeight(): number {
  return textFont().getHeight() + 1 + 3 * padding();
}

export function softBarHeight(): number {
  return textFont().getHeight() + 1 + padding();
}

/** Of a menu's row, or a field with one line of text in it. */
export function rowHeight(): number {
  return textFont().getHeight() + 2 + padding();
}

export function fillGradient(
  g: Graphics,
  top: number,
  bottom: number,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  for (let row = 0; row < height; row++) {
    const mix = (shift: number): number =>
      ((((top >> shift) & 255) * (height - row) + ((bottom >> shift) & 255) * row) / height) << shift;
    g.setColor(mix(16) | mix(8) | mix(0));
    g.fillRect(x, y + row, width, 1);
  }
}

/** Fills the background of a selected row, and leaves the colour set for its text. */
export function fillHighlight(g: Graphics, x: number, y: number, width: number, height: number): void {
  fillGradient(g, COLORS.highlightTop, COLORS.highlight, x, y, width, height);
  g.setColor(COLORS.highlightText);
}

/** Dims whole rows. */
function shade(g: Graphics, argb: number, y: number, width: number, height: number): void {
  g.drawRGB(new Int32Array(width).fill(argb), 0, 0, 0, y, width, height, true);
}

/** Fills a title or soft-key bar, and leaves the colour and font set for its text. */
export function fillBar(g: Graphics, y: number, width: number, height: number, isSheer = false): void {
  if (isSheer) shade(g, SHEER_BAR, y, width, height);
  else fillGradient(g, COLORS.barTop, COLORS.bar, 0, y, width, height);
  g.setColor(COLORS.barText);
  g.setFont(boldFont());
}

/** Draws one line in the middle of a row's height, cut short with dots if it is wider than `room`. */
export function drawLabel(
  g: Graphics,
  text: string,
  x: number,
  y: number,
  room: number,
  height: number,
  align: number = Graphics.LEFT,
): void {
  const font = g.getFont();
  let line = text.replace(/\s+/g, " ").trim();
  if (font.stringWidth(line) > room) {
    // No character is narrower than a pixel, which bounds the work for a very long text.
    line = line.slice(0, room);
    while (line && font.stringWidth(`${line}..`) > room) line = line.slice(0, -1);
    line += "..";
  }
  g.drawString(line, x, y + ((height - font.getHeight() + 1) >> 1), Graphics.TOP | align);
}

/** Draws a scroll bar that ends at `right`, if `total` pixels of content do not fit in `height`. */
export function drawScrollBar(g: Graphics, right: number, y: number, height: number, top: number, total: number): void {
  if (total <= height) return;
  const thumb = Math.max(8, Math.floor((height * height) / total));
  const x = right - SCROLL_BAR_WIDTH;
  g.setColor(COLORS.track);
  g.fillRect(x, y, SCROLL_BAR_WIDTH, height);
  g.setColor(COLORS.highlight);
  g.fillRect(x, y + Math.floor(((height - thumb) * top) / (total - height)), SCROLL_BAR_WIDTH, thumb);
}

/** Dims a screen of this size, and draws an empty panel between its margins. */
export function drawPanel(g: Graphics, y: number, panelHeight: number, width: number, height: number): void {
  const inner = width - 2 * MARGIN;
  shade(g, SHADE, 0, width, height);
  g.setColor(COLORS.bar);
  g.fillRoundRect(MARGIN - 2, y - 2, inner + 4, panelHeight + 4, 4, 4);
  g.setColor(COLORS.paper);
  g.fillRect(MARGIN - 1, y - 1, inner + 2, panelHeight + 2);
}
