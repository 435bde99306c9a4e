/** Five in a Row: gomoku on the points of a 15x15 board. */

import type { InputDevice } from "candybar";
import { controlPages } from "../kit/controls.ts";
import type { Game } from "../kit/game.ts";
import { LINE_CONTROLS, tacticsHelp } from "../kit/lines/help.ts";
import { Table } from "../kit/lines/table.ts";
import { LINK_HELP } from "../kit/link/lobby.ts";
import type { Page } from "../kit/pages.ts";
import { Shell } from "../kit/shell.ts";
import { createLook } from "./look.ts";
import { AIM_FIRST, EXACT, FiveScreen } from "./screen.ts";
import { createTheme } from "./theme.ts";

const RULES_HELP: Page = [
  "THE GAME",
  "Take turns to put a stone where two lines cross. Black starts.\n\n" +
    "Five in a row wins: across, down or diagonally. A full board is a draw.\n\n" +
    "Six or more win too, unless OPTIONS says EXACTLY 5.",
];

const AIM_HELP: Page = [
  "AIMING",
  "A finger can slide over the board to aim, and slide off it to play nothing.\n\n" +
    "With AIM FIRST in OPTIONS, a tap only aims. Tap the same point again, or Place, to play it. It is on in a link " +
    "match, where there is no undo.",
];

function help(device: InputDevice, table: Table): Page[] {
  const note = "\n\nIn a review, left and right step through the moves.\n\nA red mark shows the last stone.";
  return [RULES_HELP, ...controlPages(device, LINE_CONTROLS, note), AIM_HELP, ...tacticsHelp(table), LINK_HELP];
}

export default class FiveInARow extends Shell {
  protected game(): Game {
    const table = new Table(createTheme());
    return {
      look: createLook(),
      help: (device) => help(device, table),
      options: [EXACT, AIM_FIRST],
      play: (app) => new FiveScreen(app, table),
    };
  }
}
