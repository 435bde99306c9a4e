/** Five in a Row: gomoku on the points of a 15x15 board. */
import { Shell } from "../kit/app.ts";
import type { Game } from "../kit/game.ts";
import { KEY_ROWS, TACTICS_HELP } from "../kit/lines/help.ts";
import { LINK_HELP } from "../kit/link/lobby.ts";
import type { Page } from "../kit/pages.ts";
import { createLook } from "./look.ts";
import { EXACT, FiveScreen } from "./screen.ts";

const HELP: Page[] = [
  [
    "THE GAME",
    "Take turns to put a stone where two lines cross. Black starts.\n\n" +
      "Five in a row wins: across, down or diagonally. A full board is a draw.\n\n" +
      "Six or more win too, unless OPTIONS says EXACTLY 5.",
  ],
  TACTICS_HELP,
  ["KEYS", `${KEY_ROWS}\n\nIn a review, left and right step through the moves.\n\nA red mark shows the last stone.`],
  LINK_HELP,
];

export default class FiveInARow extends Shell {
  protected game(): Game {
    return { look: createLook(), help: HELP, options: [EXACT], play: (app) => new FiveScreen(app) };
  }
}
