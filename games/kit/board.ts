/** A cursor on a grid of cells, seen through a window that scrolls. Cells are numbered row by row from 0. */
import type { Graphics } from "candybar";
import { clamp, wrap } from "./numbers.ts";
import { HEIGHT, WIDTH } from "./paint.ts";
import type { Touch } from "./scene.ts";

type Pair = readonly [x: number, y: number];

export interface Layout {
  /** The window's top left corner on the screen, and a cell's side, in pixels. */
  readonly x: number;
  readonly y: number;
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
  /** How many columns and rows the window shows. All of them, unless this says otherwise. */
  readonly window?: Pair;
  /** Where the cursor and the window start. In the middle, unless these say otherwise. */
  readonly cursor?: Pair;
  readonly corner?: Pair;
}

/** A pointer that has come this many pixels from where it went down is dragging. */
const DRAG_PIXELS = 6;

export class Board {
  readonly layout: Layout;
  /** The window's size in cells. */
  readonly across: number;
  readonly down: number;
  /** The cell under the cursor. */
  cursor: number;
  /** The window's first column and row. They have fractions only during a drag. */
  left = 0;
  top = 0;
  #grip: { x: number; y: number; left: number; top: number; dragged: boolean } | null = null;

  constructor(layout: Layout) {
    const { columns, rows, window = [columns, rows], cursor = [columns >> 1, rows >> 1] } = layout;
    this.layout = layout;
    this.across = Math.min(columns, window[0]);
    this.down = Math.min(rows, window[1]);
    this.cursor = cursor[1] * columns + cursor[0];
    this.scrollTo(...(layout.corner ?? [(columns - this.across + 1) >> 1, (rows - this.down + 1) >> 1]));
  }

  /** Whether the pointer is down on the cursor's cell, and would act on it if lifted. */
  get isPressed(): boolean {
    return this.#grip?.dragged === false;
  }

  /** Where a cell's top left corner is on the screen. */
  place(cell: number): Pair {
    const [column, row] = this.#split(cell);
    const { x, y, cell: side } = this.layout;
    return [x + column * side - Math.round(this.left * side), y + row * side - Math.round(this.top * side)];
  }

  /** The cell at a point of the screen, or -1. */
  cellAt(x: number, y: number): number {
    const { layout } = this;
    const column = (x - layout.x) / layout.cell;
    const row = (y - layout.y) / layout.cell;
    if (column < 0 || row < 0 || column >= this.across || row >= this.down) return -1;
    return Math.floor(row + this.top) * layout.columns + Math.floor(column + this.left);
  }

  /** Moves the cursor, wrapping round at the edges. */
  step(dx: number, dy: number): void {
    const { columns, rows } = this.layout;
    const [column, row] = this.#split(this.cursor);
    this.moveTo(wrap(row + dy, rows) * columns + wrap(column + dx, columns));
  }

  /** Puts the cursor on a cell. The window scrolls only as far as it must. */
  moveTo(cell: number): void {
    const [column, row] = this.#split(cell);
    this.cursor = cell;
    this.left = clamp(this.left, column + 1 - this.across, column);
    this.top = clamp(this.top, row + 1 - this.down, row);
  }

  /** Moves the window. The cursor moves only as far as it must to stay in it. */
  scrollTo(left: number, top: number): void {
    const { columns, rows } = this.layout;
    const [column, row] = this.#split(this.cursor);
    const inside = (at: number, first: number, count: number): number =>
      clamp(at, Math.ceil(first), Math.floor(first) + count - 1);
    this.left = clamp(left, 0, columns - this.across);
    this.top = clamp(top, 0, rows - this.down);
    this.cursor = inside(row, this.top, this.down) * columns + inside(column, this.left, this.across);
  }

  /**
   * Follows the pointer, and answers whether it has tapped or right-clicked the cursor's cell. A drag scrolls a board
   * that is larger than its window, and on any other board it aims.
   */
  touch(touch: Touch, x: number, y: number): boolean {
    const { cell: side, columns, rows } = this.layout;
    const grip = this.#grip;
    const scrolls = this.across < columns || this.down < rows;
    if (grip && touch === "drag" && scrolls) {
      grip.dragged ||= Math.max(Math.abs(x - grip.x), Math.abs(y - grip.y)) >= DRAG_PIXELS;
      if (grip.dragged) this.scrollTo(grip.left + (grip.x - x) / side, grip.top + (grip.y - y) / side);
      return false;
    }
    if (touch !== "drag" && touch !== "move") this.letGo();
    const cell = this.cellAt(x, y);
    if (cell < 0) return false;
    if (touch === "release") return grip?.dragged === false;
    this.cursor = cell;
    if (touch === "press") this.#grip = { x, y, left: this.left, top: this.top, dragged: false };
    return touch === "secondary";
  }

  /** Ends a gesture, and lets the window settle on whole cells. */
  letGo(): void {
    this.#grip = null;
    this.scrollTo(Math.round(this.left), Math.round(this.top));
  }

  /** Calls `paintCell` for each cell in the window and then `paintOver`, all clipped to the window. */
  paint(g: Graphics, paintCell: (cell: number, x: number, y: number) => void, paintOver?: () => void): void {
    const { x, y, cell: side, columns } = this.layout;
    g.setClip(x, y, this.across * side, this.down * side);
    for (let row = Math.floor(this.top); row < this.top + this.down; row++) {
      for (let column = Math.floor(this.left); column < this.left + this.across; column++) {
        paintCell(row * columns + column, ...this.place(row * columns + column));
      }
    }
    paintOver?.();
    g.setClip(0, 0, WIDTH, HEIGHT);
  }

  /** Paints the cursor as a rounded rectangle, with a rim that shows it on any ground. */
  paintCursor(g: Graphics, colour: number, rim = 0xffffff): void {
    const [x, y] = this.place(this.cursor);
    const side = this.layout.cell;
    [rim, colour, colour].forEach((ring, inset) => {
      g.setColor(ring);
      g.drawRoundRect(x - 2 + inset, y - 2 + inset, side + 3 - 2 * inset, side + 3 - 2 * inset, 6 - inset, 6 - inset);
    });
  }

  #split(cell: number): Pair {
    const { columns } = this.layout;
    return [cell % columns, Math.floor(cell / columns)];
  }
}
