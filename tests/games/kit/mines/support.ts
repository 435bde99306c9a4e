/** Minefields written as pictures. */
import { COVERED, fieldWith, MINE } from "../../../../games/kit/mines/field.ts";

/** A field from rows of `*` (a mine) and `.`. */
export function fieldOf(...rows) {
  const mines = [...rows.join("")].flatMap((mark, cell) => (mark === "*" ? [cell] : []));
  return fieldWith({ width: rows[0].length, height: rows.length, mines: mines.length }, mines);
}

/** A view from rows of `.` (covered), `*` (a found mine) and digits. */
export function viewOf(mines, ...rows) {
  const cells = [...rows.join("")].map((mark) => (mark === "." ? COVERED : mark === "*" ? MINE : Number(mark)));
  return { width: rows[0].length, height: rows.length, mines, cells };
}

/** The rows that `viewOf` reads. */
export function rowsOf({ width, cells }) {
  const marks = cells.map((value) => (value === COVERED ? "." : value === MINE ? "*" : value)).join("");
  return marks.match(new RegExp(`.{${width}}`, "g"));
}
