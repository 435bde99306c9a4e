/** Gobang: five in a line, in the cells of a 10x10 board. */

import type { Game } from "../kit/game.ts";
import { KEY_ROWS, tacticsHelp } from "../kit/lines/help.ts";
import { Table } from "../kit/lines/table.ts";
import { LINK_HELP } from "../kit/link/lobby.ts";
import type { Page } from "../kit/pages.ts";
import { Shell } from "../kit/shell.ts";
import { createLook } from "./look.ts";
import { COLOUR, GobangScreen } from "./screen.ts";
import { createTheme } from "./theme.ts";

const RULES_HELP: Page = [
  "THE GAME",
  "Take turns to put a stone in an empty cell. Five or more in a line wins: across, down or diagonally. " +
    "A full board is a draw.\n\nWhoever starts chooses black or white with the right soft key, before the first stone.",
];

const KEYS_HELP: Page = [
  "KEYS",
  `${KEY_ROWS}\nType\t#, row, column\n\nSo # 3 7 plays in row 3, column 7.\nA red mark shows the last stone.`,
];

export default class Gobang extends Shell {
  protected game(): Game {
    const table = new Table(createTheme());
    const help = [RULES_HELP, KEYS_HELP, ...tacticsHelp(table), LINK_HELP];
    return { look: createLook(), help, options: [COLOUR], play: (app) => new GobangScreen(app, table) };
  }
}
