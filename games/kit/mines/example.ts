/** The picture in the help of both solitary games: a few cells of a game in progress. */
import type { Graphics, Image } from "candybar";
import { MIDDLE, stamp } from "../paint.ts";
import { FLAGGED } from "./faces.ts";
import { COVERED } from "./field.ts";

const ROWS = [
  [1, FLAGGED, 2, FLAGGED, 2, COVERED, COVERED],
  [1, 1, 2, 1, 2, COVERED, COVERED],
];
const GAP = 6;

export function paintExample(g: Graphics, tileOf: (face: number, place: number) => Image): void {
  ROWS.forEach((faces, row) => {
    faces.forEach((face, column) => {
      const tile = tileOf(face, row * faces.length + column);
      const side = tile.getWidth();
      stamp(g, tile, MIDDLE - ((faces.length * side) >> 1) + column * side, GAP + row * side);
    });
  });
}
