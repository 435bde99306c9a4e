/** Five in a Row: gomoku on the points of a 15x15 board. */

import type { Game } from "../kit/game.ts";
import { KEY_ROWS, tacticsHelp } from "../kit/lines/help.ts";
import { Table } from "../kit/lines/table.ts";
import { LINK_HELP } from "../kit/link/lobby.ts";
import type { Page } from "../kit/pages.ts";
import { Shell } from "../kit/shell.ts";
import { createLook } from "./look.ts";
import { EXACT, FiveScreen } from "./screen.ts";
import { createTheme } from "./theme.ts";

const RULES_HELP: Page = [
  "THE GAME",
  "Take turns to put a stone where two lines cross. Black starts.\n\n" +
    "Five in a row wins: across, down or diagonally. A full board is a draw.\n\n" +
    "Six or more win too, unless OPTIONS says EXACTLY 5.",
];

const KEYS_HELP: Page = [
  "KEYS",
  `${KEY_ROWS}\n\nIn a review, left and right step through the moves.\n\nA red mark shows the last stone.`,
];

export default class FiveInARow extends Shell {
  protected game(): Game {
    const table = new Table(createTheme());
    const help = [RULES_HELP, KEYS_HELP, ...tacticsHelp(table), LINK_HELP];
    return { look: createLook(), help, options: [EXACT], play: (app) => new FiveScreen(app, table) };
  }
}
