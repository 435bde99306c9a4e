/** Lays a form's items out in rows, by their sizes and layout flags. */
import { isRevised } from "../current-setup.ts";
import { Item } from "./item.ts";

/** Where an item lies in its form. Its content starts `header` pixels down. */
export interface Box {
  readonly item: Item;
  readonly row: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly header: number;
  readonly alignment: number;
}

/** An item while its row is being filled. */
interface Cell {
  readonly item: Item;
  readonly flow: number;
  readonly preferred: number;
  /** The space before it. */
  readonly gap: number;
  width: number;
}

/** Beside an item that can have the focus, so that buttons do not touch. Images and words lie edge to edge. */
const FOCUS_GAP = 5;

/** The part of a row's spare width that goes before its items, for each horizontal alignment. */
export function leftShare(layout: number): number {
  return [0, 0, 1, 0.5][layout & Item.LAYOUT_CENTER];
}

/** The same for a row's spare height. Items stand on the bottom of a row unless they ask otherwise. */
function topShare(layout: number): number {
  return [1, 0, 1, 0.5][(layout & Item.LAYOUT_VCENTER) >> 4];
}

/** Boxes for items in a column that starts at `left` and is `room` wide, with `rowGap` above each row. */
export function layOut(items: readonly Item[], left: number, room: number, rowGap: number): Box[] {
  const boxes: Box[] = [];
  let y = rowGap;
  breakRows(items, room).forEach((cells, row) => {
    widen(cells, room, (cell) => cell.preferred - cell.width);
    widen(cells, room, (cell) => (cell.flow & Item.LAYOUT_EXPAND ? room : 0));
    // What rounding has left over.
    const stretched = cells.find((cell) => cell.flow & Item.LAYOUT_EXPAND);
    if (stretched && isRevised()) stretched.width += spare(cells, room);
    const heights = cells.map(({ item, width }) => item._height(width));
    const firmHeights = cells.map(({ item, flow, width }, i) =>
      flow & Item.LAYOUT_VSHRINK ? item._headerHeight(width) + item._minContentHeight(width) : heights[i],
    );
    const rowHeight = firmHeights.reduce((a, b) => Math.max(a, b));
    let x = left + Math.floor(spare(cells, room) * leftShare(cells[0].flow));
    cells.forEach(({ item, flow, width }, i) => {
      const height = flow & Item.LAYOUT_VEXPAND ? rowHeight : Math.min(heights[i], rowHeight);
      const top = y + Math.floor((rowHeight - height) * topShare(flow));
      x += cells[i].gap;
      const alignment = flow & Item.LAYOUT_CENTER;
      boxes.push({ item, row, x, y: top, width, height, header: item._headerHeight(width), alignment });
      x += width;
    });
    if (rowHeight > 0) y += rowHeight + rowGap;
  });
  return boxes;
}

function breakRows(items: readonly Item[], room: number): Cell[][] {
  const rows: Cell[][] = [];
  let row: Cell[] = [];
  let alignment = 0;
  for (const item of items) {
    const ownAlignment = item._layout & Item.LAYOUT_CENTER;
    if (ownAlignment && item._alignsRest() && isRevised()) alignment = ownAlignment;
    const flow = item._flow() | (ownAlignment || alignment);
    const preferred = Math.min(item._width(room), room);
    const width = flow & Item.LAYOUT_SHRINK ? Math.min(item._minWidth(), preferred) : preferred;
    const last = row[row.length - 1];
    const gap = item._isFocusable() || last?.item._isFocusable() ? FOCUS_GAP : 0;
    const joins =
      last &&
      !(flow & Item.LAYOUT_NEWLINE_BEFORE) &&
      !(last.flow & Item.LAYOUT_NEWLINE_AFTER) &&
      (!ownAlignment || leftShare(flow) === leftShare(row[0].flow)) &&
      gap + width <= spare(row, room);
    if (!joins) {
      row = [];
      rows.push(row);
    }
    row.push({ item, flow, preferred, gap: joins ? gap : 0, width });
  }
  return rows;
}

function spare(cells: readonly Cell[], room: number): number {
  return cells.reduce((left, cell) => left - cell.gap - cell.width, room);
}

/** Shares a row's spare width in proportion to what each cell wants, and gives none more than that. */
function widen(cells: readonly Cell[], room: number, wants: (cell: Cell) => number): void {
  const wanted = cells.reduce((sum, cell) => sum + wants(cell), 0);
  const given = Math.min(spare(cells, room), wanted);
  if (given > 0) for (const cell of cells) cell.width += Math.floor((wants(cell) * given) / wanted);
}
