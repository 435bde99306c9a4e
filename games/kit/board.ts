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
  /** How many columns and rows the picture still is from the window, while it glides there. */
  lag: Pair = [0, 0];
  #grip: { x: number; y: number; left: number; top: number; cell: number; dragged: boolean } | null = null;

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

  /** The first column and row that are seen. */
  get #seen(): Pair {
    return [
      clamp(this.left + this.lag[0], 0, this.layout.columns - this.across),
      clamp(this.top + this.lag[1], 0, this.layout.rows - this.down),
    ];
  }

  /** Where a cell's top left corner is on the screen. */
  place(cell: number): Pair {
    const [column, row] = this.#split(cell);
    const { x, y, cell: side } = this.layout;
    const [left, top] = this.#seen;
    return [x + column * side - Math.round(left * side), y + row * side - Math.round(top * side)];
  }

  /** The cell at a point of the screen, or -1. */
  cellAt(x: number, y: number): number {
    const { layout } = this;
    const column = (x - layout.x) / layout.cell;
    const row = (y - layout.y) / layout.cell;
    if (column < 0 || row < 0 || column >= this.across || row >= this.down) return -1;
    const [left, top] = this.#seen;
    return Math.floor(row + top) * layout.columns + Math.floor(column + left);
  }

  /** The cells from the cursor to the edge in one direction, nearest first. */
  ray(dx: number, dy: number): number[] {
    const { columns, rows } = this.layout;
    const cells: number[] = [];
    for (let [x, y] = this.#split(this.cursor); ; cells.push(y * columns + x)) {
      [x, y] = [x + dx, y + dy];
      if (x < 0 || y < 0 || x >= columns || y >= rows) return cells;
    }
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
   * that is larger than its window. On any other board it aims if it `mayAim`, and otherwise comes to nothing.
   */
  touch(touch: Touch, x: number, y: number, mayAim: boolean): boolean {
    const { cell: side, columns, rows } = this.layout;
    const grip = this.#grip;
    const aims = mayAim && this.across === columns && this.down === rows;
    if (grip && touch === "drag" && !aims) {
      grip.dragged ||= Math.max(Math.abs(x - grip.x), Math.abs(y - grip.y)) >= DRAG_PIXELS;
      if (grip.dragged) this.scrollTo(grip.left + (grip.x - x) / side, grip.top + (grip.y - y) / side);
      return false;
    }
    if (touch !== "drag" && touch !== "move") this.letGo();
    // However a finger has drifted, it means the cell that it came down on.
    const cell = grip && !aims && touch !== "press" ? grip.cell : this.cellAt(x, y);
    if (cell < 0 || touch === "cancel" || (touch === "release" && grip?.dragged !== false)) return false;
    this.cursor = cell;
    if (touch === "press") this.#grip = { x, y, left: this.left, top: this.top, cell, dragged: false };
    return touch === "release" || touch === "secondary";
  }

  /** Scrolls by whole cells. A wheel that turns only one way also serves a board that scrolls only the other. */
  scrollBy(dx: number, dy: number): void {
    this.scrollTo(this.left + dx + (this.down < this.layout.rows ? 0 : dy), this.top + dy);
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
    const [left, top] = this.#seen;
    for (let row = Math.floor(top); row < top + this.down; row++) {
      for (let column = Math.floor(left); column < left + this.across; column++) {
        paintCell(row * columns + column, ...this.place(row * columns + column));
      }
    }
    paintOver?.();
    g.setClip(0, 0, WIDTH, HEIGHT);
  }

  /** Paints the cursor as a rounded rectangle, with a rim that shows it on any ground. */
  paintCursor(g: Graphics, colour: number, rim = 0xffffff, cell = this.cursor): void {
    const [x, y] = this.place(cell);
    const side = this.layout.cell;
    // A gliding window has yet to reach its cursor.
    if (this.cellAt(x + 2, y + 2) < 0 || this.cellAt(x + side - 2, y + side - 2) < 0) return;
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
