/** Paints a hint: its marks on the field, and its reason in the place of the counters. */
import type { Graphics } from "candybar";
import type { Board } from "../kit/board.ts";
import { fill, LINE, MIDDLE, WIDTH, wrapText, write } from "../kit/paint.ts";
import type { Hint } from "./hint.ts";

export const HINT_COLOUR = 0x50f070;
export const REASON_HEIGHT = 2 * LINE;

const PROOF_COLOUR = 0xf87800;
const DARK = 0x101828;

/** A ring round the cell, a frame round each number of the proof, and a dot on each mine that they give away. */
export function paintMarks(g: Graphics, board: Board, { cell, numbers, mines }: Hint): void {
  const side = board.layout.cell;
  g.setColor(PROOF_COLOUR);
  for (const [x, y] of numbers.map((at) => board.place(at))) {
    g.drawRect(x - 1, y - 1, side, side);
    if (side > 12) g.drawRect(x, y, side - 2, side - 2);
  }
  for (const [x, y] of mines.map((at) => board.place(at))) {
    fill(g, 0xffffff, x + (side >> 1) - 3, y + (side >> 1) - 3, 6, 6);
    fill(g, 0xe01010, x + (side >> 1) - 2, y + (side >> 1) - 2, 4, 4);
  }
  board.paintCursor(g, HINT_COLOUR, DARK, cell);
}

export function reasonLines(reason: string): string[] {
  return wrapText(reason, WIDTH - 4);
}

export function paintReason(g: Graphics, reason: string): void {
  fill(g, DARK, 0, 0, WIDTH, REASON_HEIGHT);
  reasonLines(reason).forEach((line, row) => {
    write(g, line, MIDDLE, row * (LINE - 1), HINT_COLOUR);
  });
}
