/** Minesweeper: open every cell that holds no mine. */

import type { Game } from "../kit/game.ts";
import { paintExample } from "../kit/mines/example.ts";
import type { Page } from "../kit/pages.ts";
import { Shell } from "../kit/shell.ts";
import { look } from "./look.ts";
import { NO_GUESS, SIZE, ZOOM } from "./options.ts";
import { MinesweeperScreen } from "./screen.ts";
import { Tiles } from "./tiles.ts";

const HELP: readonly Page[] = [
  [
    "THE MISSION",
    "Open every cell that holds no mine. The first one is always safe.\n\n" +
      "A number counts the mines in the 8 cells round it. Flag a mine when you are sure: a flagged cell cannot be opened.",
    (g) => paintExample(g, (face) => new Tiles(16).get(face)),
  ],
  [
    "KEYS",
    "Move\tArrows, 2 4 6 8\nDiagonals\t1 3 7 9\nOpen\tFire, 5\nFlag\t#\nBig cells\t0\nRestart\t*\n\n" +
      "Tap to open. Right-click or press long to flag. Drag to scroll a large field.",
  ],
  [
    "GOING FASTER",
    "Fire on a number that has all its flags to open the rest round it.\n\n" +
      "3BV is the fewest openings that clear a field, so 3BV per second compares your speed on easy and hard ones.",
  ],
  [
    "STUCK?",
    "Hint shows a cell that must be safe, or else the safest and its odds. A hinted game sets no record.\n\n" +
      "With NO GUESS on, logic alone clears every field.",
  ],
];

export default class Minesweeper extends Shell {
  protected game(): Game {
    return { look: look(), help: HELP, options: [SIZE, NO_GUESS, ZOOM], play: (app) => new MinesweeperScreen(app) };
  }
}
