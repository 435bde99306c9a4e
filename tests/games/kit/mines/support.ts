/** Minefields written as pictures, and ways to play the solitary games. */
import { startMidlet } from "candybar/testing";
import { COVERED, cellsWith, fieldWith, MINE } from "../../../../games/kit/mines/field.ts";
import { LAY, SWEEP } from "../../../../games/kit/mines/sweep.ts";
import { keysBetween, saved, storeOf } from "../../../support/games.ts";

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

/** The position that a phone has saved. */
export function savedSweep(phone) {
  const { setup, moves } = saved(phone);
  return moves.reduce(SWEEP.play, SWEEP.start(setup));
}

/** The moves that lay a field's mines. */
export const laying = (field) => cellsWith(field, MINE).map((cell) => LAY + cell);

/** A phone that has taken up a saved round on `field`, with `moves` made and the cursor on cell 0. */
export function resumed(Game, field, moves, stores = []) {
  const setup = [1, field.width, field.height, field.mines];
  const game = storeOf("game", { setup, moves: [...laying(field), ...moves], notes: {}, view: [0, 0, 0, 0] });
  return startMidlet(Game, { stores: [game, ...stores] }).keys("fire fire");
}

/** Opens every safe cell that is still covered, with the keys. The cursor must not have moved since the last move. */
export function openTheRest(phone) {
  for (let sweep = savedSweep(phone); !sweep.outcome; sweep = savedSweep(phone)) {
    const { width, height, cells } = sweep.field;
    const cell = cells.findIndex((value, at) => value !== MINE && sweep.view.cells[at] === COVERED);
    phone.keys([...keysBetween(saved(phone).view[0], cell, width, height), "fire"].join(" "));
  }
  return phone;
}

/** The pixels of a box on the screen. */
export function pixelsOf(phone, x, y, width, height = width) {
  return Array.from({ length: width * height }, (_, at) => phone.pixel(x + (at % width), y + Math.floor(at / width)));
}
