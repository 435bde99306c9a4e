/** The bars below and beside a field that is larger than its window. A press or a drag on one scrolls. */
import type { Graphics } from "candybar";
import type { Board } from "../kit/board.ts";
import { FOOT, fill } from "../kit/paint.ts";

export type Bar = "across" | "down";

const TRACK = 0x060c18;
const THICKNESS = 3;

export function paintScrollBars(g: Graphics, board: Board, colour: number): void {
  const { x, y, cell, columns, rows } = board.layout;
  const [width, height] = [board.across * cell, board.down * cell];
  const along = (cells: number, of: number, length: number): number => Math.round((cells / of) * length);
  if (board.across < columns) {
    fill(g, TRACK, x, y + height + 1, width, THICKNESS);
    fill(
      g,
      colour,
      x + along(board.left, columns, width),
      y + height + 1,
      along(board.across, columns, width),
      THICKNESS,
    );
  }
  if (board.down < rows) {
    fill(g, TRACK, x + width + 1, y, THICKNESS, height);
    fill(g, colour, x + width + 1, y + along(board.top, rows, height), THICKNESS, along(board.down, rows, height));
  }
}

/** The bar that a press at a point takes hold of. Each has the whole margin on its side of the field. */
export function barAt({ layout, across, down }: Board, x: number, y: number): Bar | null {
  if (y < layout.y || y >= FOOT) return null;
  if (across < layout.columns && y >= layout.y + down * layout.cell) return "across";
  return down < layout.rows && x >= layout.x + across * layout.cell ? "down" : null;
}

/** Scrolls so that the middle of a bar's thumb is level with a point. */
export function dragBar(board: Board, bar: Bar, x: number, y: number): void {
  const { layout, across, down, left, top } = board;
  const first = (pixels: number, shown: number, all: number): number =>
    Math.round((pixels / (shown * layout.cell)) * all - shown / 2);
  if (bar === "across") board.scrollTo(first(x - layout.x, across, layout.columns), top);
  else board.scrollTo(left, first(y - layout.y, down, layout.rows));
}
