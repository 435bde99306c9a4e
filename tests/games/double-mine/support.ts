/** Whole games of Double Mine, planned with a look at the hidden field. */
import { RULES, SIDE } from "../../../games/double-mine/rules.ts";
import { cellsWith, MINE } from "../../../games/kit/mines/field.ts";
import { keysBetween } from "../../support/games.ts";

export const START = 8 * SIDE + 8;

/** The mines of a setup's field, and cells that are misses and open nothing else. */
export function survey(setup) {
  const { field } = RULES.start(setup);
  return { field, mines: cellsWith(field, MINE), misses: [1, 2, 3].flatMap((count) => cellsWith(field, count)) };
}

/** The keys that dig these cells in turn. */
export function digKeys(cells, from = START) {
  return cells.flatMap((cell, at) => [...keysBetween(cells[at - 1] ?? from, cell, SIDE), "fire"]);
}

/** Digs by touch: the minimap brings each cell into the window, wherever the cursor is. */
export function tapCell(phone, cell) {
  const [column, row] = [cell % SIDE, Math.floor(cell / SIDE)];
  const [left, top] = [column < 10 ? 0 : 6, row < 12 ? 0 : 4];
  return phone.keys(
    `tap:${left ? 169 : 146},${top ? 147 : 124} tap:${11 + (column - left) * 14},${27 + (row - top) * 14}`,
  );
}

/** Player 1's score, the mines left and player 2's score, as the panel shows them. */
export const panel = (phone) =>
  phone
    .text()
    .filter((line) => /^\d+$/.test(line))
    .map(Number);
