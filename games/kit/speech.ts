/** Puts a board into words, for a screen reader. */
import type { Board } from "./board.ts";

const VERTICAL = ["up", "", "down"];
const HORIZONTAL = ["left", "", "right"];

/** Such as "Row 3, column 7". `first` is the number of the first row and column. */
export function placeOf(cell: number, columns: number, first = 1): string {
  return `Row ${Math.floor(cell / columns) + first}, column ${(cell % columns) + first}`;
}

/** Such as "up left: covered, up: 2, ...", in reading order. `describe` gets the cells that run in each direction. */
export function surroundings(board: Board, describe: (ray: readonly number[]) => string): string {
  const phrases = VERTICAL.flatMap((vertical, y) =>
    HORIZONTAL.flatMap((horizontal, x) => {
      const name = `${vertical} ${horizontal}`.trim();
      const ray = name ? board.ray(x - 1, y - 1) : [];
      return ray.length > 0 ? `${name}: ${describe(ray)}` : [];
    }),
  );
  return phrases.join("; ");
}
