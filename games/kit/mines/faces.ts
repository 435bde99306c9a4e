/** What each cell of a solitary game looks like. The games supply a picture for each face. */
import { COVERED, MINE } from "./field.ts";
import type { Sweep } from "./sweep.ts";

/** A face is a number from 0 to 8, `COVERED`, `MINE` for one that was never found, or one of these. */
export const FLAGGED = 10;
/** The mine that ended the game. */
export const STRUCK = 11;
/** After a loss: a mine that had its flag, and a flag that had no mine. */
export const RIGHT_FLAG = 12;
export const WRONG_FLAG = 13;

export function faceOf({ field, view, flags, outcome }: Sweep, cell: number): number {
  const shown = view.cells[cell];
  if (shown !== COVERED) return shown === MINE ? STRUCK : shown;
  if (outcome !== "lost") return outcome === "won" || flags.has(cell) ? FLAGGED : COVERED;
  if (field?.cells[cell] === MINE) return flags.has(cell) ? RIGHT_FLAG : MINE;
  return flags.has(cell) ? WRONG_FLAG : COVERED;
}
