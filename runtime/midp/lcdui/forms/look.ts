/** The pieces that items are drawn from, in the phone's theme: fields, buttons, marks and arrows. */
import { Font } from "../font.ts";
import type { Graphics } from "../graphics.ts";
import { COLORS, fillGradient, fillHighlight, padding, textFont } from "../theme.ts";

/** Behind the item that has the focus. */
const FOCUS_FILL = 0xdbe9fc;
const FOCUS_EDGE = 0x9fc2f2;

/** Between a field's edge and its text. */
export const FIELD_INSET = 4;
export const MARK_SIZE = 11;

/** Above and below each row of a form. */
export function rowGap(): number {
  return 2 + padding();
}

export function labelFont(): Font {
  const small = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_SMALL);
  // On a small handset the small font has no room for heavier strokes.
  return padding() === 2 ? small : textFont();
}

/** Outlines a box inside its edges, with the corner pixels left out. */
export function outline(g: Graphics, color: number, x: number, y: number, width: number, height: number): void {
  g.setColor(color);
  for (const row of [y, y + height - 1]) g.fillRect(x + 1, row, width - 2, 1);
  for (const column of [x, x + width - 1]) g.fillRect(column, y + 1, 1, height - 2);
}

export function drawFocus(g: Graphics, x: number, y: number, width: number, height: number): void {
  g.setColor(FOCUS_FILL);
  g.fillRect(x + 1, y + 1, width - 2, height - 2);
  outline(g, FOCUS_EDGE, x, y, width, height);
}

/** Draws an empty field, and leaves the colour set for its text. */
export function drawField(g: Graphics, width: number, height: number, focused: boolean): void {
  g.setColor(COLORS.paper);
  g.fillRect(1, 1, width - 2, height - 2);
  outline(g, focused ? COLORS.highlight : COLORS.border, 0, 0, width, height);
  g.setColor(COLORS.foreground);
}

/** Draws the face of a button, and leaves the colour set for its text. */
export function drawButton(g: Graphics, width: number, height: number, focused: boolean): void {
  if (focused) fillHighlight(g, 1, 1, width - 2, height - 2);
  else fillGradient(g, COLORS.paper, COLORS.track, 1, 1, width - 2, height - 2);
  outline(g, focused ? COLORS.bar : COLORS.border, 0, 0, width, height);
  g.setColor(focused ? COLORS.highlightText : COLORS.foreground);
}

/** Draws a radio button if `round`, and otherwise a check box. */
export function drawMark(g: Graphics, x: number, y: number, round: boolean, selected: boolean): void {
  const fillShape = (color: number, inset: number): void => {
    const size = MARK_SIZE - 2 * inset;
    g.setColor(color);
    if (round) g.fillArc(x + inset, y + inset, size, size, 0, 360);
    else g.fillRect(x + inset, y + inset, size, size);
  };
  fillShape(selected ? COLORS.bar : COLORS.muted, 0);
  fillShape(COLORS.paper, 1);
  if (!selected) return;
  if (round) {
    fillShape(COLORS.highlight, 3);
  } else {
    // A tick, column by column: the top of each stroke of three pixels.
    g.setColor(COLORS.highlight);
    for (const [column, top] of [4, 5, 6, 5, 4, 3, 2].entries()) g.fillRect(x + 2 + column, y + top, 1, 3);
  }
}

/** Draws a small arrowhead about (x, y), in the present colour. It points up for -1 and down for 1. */
export function drawArrow(g: Graphics, x: number, y: number, direction: number): void {
  for (let row = 0; row < 4; row++) g.fillRect(x - 3 + row, y + direction * (row - 1), 7 - 2 * row, 1);
}
