/** Gobang: five in a line, in the cells of a 10x10 board. */

import type { InputDevice } from "candybar";
import { controlPages, keyName } from "../kit/controls.ts";
import type { Game } from "../kit/game.ts";
import { POUND, RIGHT_SOFT } from "../kit/keys.ts";
import { LINE_CONTROLS, tacticsHelp } from "../kit/lines/help.ts";
import { Table } from "../kit/lines/table.ts";
import { LINK_HELP } from "../kit/link/lobby.ts";
import type { Page } from "../kit/pages.ts";
import { Shell } from "../kit/shell.ts";
import { createLook } from "./look.ts";
import { COLOUR, GobangScreen } from "./screen.ts";
import { createTheme } from "./theme.ts";

function help(device: InputDevice, table: Table): Page[] {
  const type = keyName(device, POUND);
  return [
    [
      "THE GAME",
      "Take turns to put a stone in an empty cell. Five or more in a line wins: across, down or diagonally. " +
        "A full board is a draw.\n\nWhoever starts chooses black or white before the first stone.",
    ],
    ...controlPages(
      device,
      [...LINE_CONTROLS, ["Colour", RIGHT_SOFT, "Click it", "Tap it"], ["Type", `${type}, row, column`]],
      `\n\nSo ${type} 3 7 plays in row 3, column 7.\nA red mark shows the last stone.`,
    ),
    ...tacticsHelp(table),
    LINK_HELP,
  ];
}

export default class Gobang extends Shell {
  protected game(): Game {
    const table = new Table(createTheme());
    return {
      look: createLook(),
      help: (device) => help(device, table),
      options: [COLOUR],
      play: (app) => new GobangScreen(app, table),
    };
  }
}
