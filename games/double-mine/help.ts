/** Double Mine's help. */
import { LINK_HELP } from "../kit/link/lobby.ts";
import { fieldWith, MINE } from "../kit/mines/field.ts";
import type { Page } from "../kit/pages.ts";
import { stamp } from "../kit/paint.ts";
import { CELL, createTiles, flag, mine } from "./art.ts";

const EXAMPLE = fieldWith({ width: 7, height: 3, mines: 4 }, [0, 9, 14, 16]);

export const HELP: Page[] = [
  [
    "THE HUNT",
    "52 mines lie hidden, and here you want them! The first to dig up 27 wins.\n\n" +
      "Find a mine and you dig again. Miss, and the turn passes.\n\nPlayer1 is blue and starts.",
    (g) => {
      for (const seat of [0, 1]) {
        stamp(g, flag(seat), 26 + seat * 74, 14);
        stamp(g, mine(seat, 2), 52 + seat * 74, 15);
      }
    },
  ],
  [
    "NUMBERS",
    "A miss shows how many of the 8 cells round it are mines.\n\n" +
      "That is a clue for the other player too, and a zero opens a whole clearing.",
    (g) => {
      const { mines, numbers } = createTiles();
      EXAMPLE.cells.forEach((value, cell) => {
        const [x, y] = [cell % EXAMPLE.width, Math.floor(cell / EXAMPLE.width)];
        stamp(g, value === MINE ? mines[cell % 2] : numbers[value], 39 + x * CELL, 16 + y * CELL);
      });
    },
  ],
  [
    "KEYS",
    "Move\tArrows, 2 4 6 8\nDiagonal\t1 3 7 9\nDig\tFire, 5, tap\nScroll\tDrag\nPause\tLeft soft key\n\n" +
      "A coloured corner marks each player's last dig.",
  ],
  LINK_HELP,
];
