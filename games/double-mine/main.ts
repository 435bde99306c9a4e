/** Double Mine: two players hunt mines on one field. */
import { Shell } from "../kit/app.ts";
import type { Game } from "../kit/game.ts";
import { LINK_HELP } from "../kit/link/lobby.ts";
import type { Page } from "../kit/pages.ts";
import { createLook } from "./look.ts";
import { HuntScreen } from "./screen.ts";

const HELP: Page[] = [
  [
    "THE HUNT",
    "52 mines lie hidden, and here you want them! The first to dig up 27 wins.\n\n" +
      "Find a mine and you dig again. Miss, and the turn passes.\n\nPlayer1 is blue, and starts.",
  ],
  [
    "NUMBERS",
    "A miss shows how many of the 8 cells round it are mines.\n\n" +
      "It is a clue for your rival too. A zero opens a whole clearing, so beware of digging blind.",
  ],
  [
    "KEYS",
    "Move\tArrows, 2 4 6 8\nDiagonal\t1 3 7 9\nDig\tFire, 5, tap\nScroll\tDrag, tap map\nPause\tLeft soft key\n\n" +
      "A coloured corner marks each player's last dig.",
  ],
  LINK_HELP,
];

export default class DoubleMine extends Shell {
  protected game(): Game {
    return { look: createLook(), help: HELP, play: (app) => new HuntScreen(app) };
  }
}
