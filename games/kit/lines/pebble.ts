/** A stone of any size, for logos and posters. */
import type { Graphics } from "candybar";

/** Colours from the rim to the highlight. */
export const SLATE = [0x08080c, 0x1c1c28, 0x343848, 0x606880, 0xd0d8e8];
export const SHELL = [0x584838, 0xc8bca8, 0xe8e0d0, 0xf8f4ec, 0xffffff];

/** How much of the stone's width each band takes off. */
const INSETS = [0, 0, 0.22, 0.5, 0.76];

/** An oval lit from the top left. */
export function pebble(
  g: Graphics,
  ramp: readonly number[],
  x: number,
  y: number,
  width: number,
  height = width,
): void {
  ramp.forEach((colour, band) => {
    const rim = band ? 1 : 0;
    const insetX = Math.round((width - 2) * INSETS[band]);
    const insetY = Math.round((height - 2) * INSETS[band]);
    g.setColor(colour);
    g.fillArc(
      x + rim + (insetX >> 2),
      y + rim + (insetY >> 2),
      width - 2 * rim - insetX,
      height - 2 * rim - insetY,
      0,
      360,
    );
  });
}
